// The board on screen. The canvas is only as big as what is in sight, and is painted for the
// scroll position, so a board of 1,000 rows costs no more than one of 20.

import { paintColumnValues, paintLabel, paintPreview, paintRulers } from "../draw/guides.js";
import { focusOf } from "../draw/marks.js";
import { Painter, newContext } from "../draw/painter.js";
import { paletteFor } from "../draw/palette.js";
import { bare, paintStep } from "../draw/step.js";
import { previewOfAim } from "../state/aim.js";
import { gameOf, infoOf, isSameCell } from "../state/puzzle.js";
import { state, update } from "../state/state.js";
import { lastIndex, momentAt, motion, paintOnMotion, reducedMotion } from "../state/timeline.js";
import { isInGame, visit } from "../state/visit.js";
import { words } from "../wording/words.js";
import { PAIR_GAP, layOut, layOutPair } from "./board-layout.js";
import { h, whenChanged } from "./dom.js";
import { focusBoard } from "./focus.js";
import { overview } from "./overview.js";

/** @import { Cell } from "../engine/engine.js" */
/** @import { Picture } from "../draw/step.js" */
/** @import { Mode } from "../modes/mode.js" */

/** @param {() => Mode} mode */
export function boardView(mode) {
  const ctx = newContext(1, 1);
  const { canvas } = ctx;
  const extent = h("div", {}, canvas);
  const viewport = h(
    "div",
    { class: "viewport", tabindex: 0, role: "img", "aria-label": words.board.label, onscroll: paint },
    extent,
  );
  const map = overview(viewport);
  const well = h("div", { class: "well" }, h("div", { class: "centre" }, viewport, map.canvas));
  let layout = measure();

  function measure() {
    const space = { width: well.clientWidth, height: well.clientHeight };
    if (mode().picture?.().beside) return layOutPair(visit.puzzle.board, space);
    return layOut(visit.puzzle.board, space, visit.tab === "play" && infoOf(visit.puzzle).moveKind === "shot");
  }

  function resize() {
    const wasHidden = layout.shown.height <= 1;
    layout = measure();
    const { shown, whole, ratio, isTall, isWide } = layout;
    const sized = (/** @type {typeof shown} */ { width, height }) => ({
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    Object.assign(canvas, shown);
    Object.assign(canvas.style, sized(shown));
    Object.assign(extent.style, sized(whole));
    // A finger aims or paints, except in a direction that it needs for scrolling.
    const pans = [isWide && "pan-x", visit.tab !== "build" && "pan-y"].filter(Boolean).join(" ");
    const touchAction = mode().pointer ? `${pans} pinch-zoom` : "auto";
    Object.assign(viewport.style, sized(shown), { touchAction, overflow: isTall || isWide ? "auto" : "hidden" });
    map.resize(layout);
    if (wasHidden) followAction();
    paint();
  }

  function currentView() {
    const { cell, gutter, header, shown, ratio } = layout;
    const scrolled = Math.round(viewport.scrollTop * ratio);
    const firstRow = Math.max(0, Math.floor(scrolled / cell));
    const endRow = Math.min(visit.puzzle.board.height, Math.ceil((scrolled + shown.height - header) / cell));
    return { x: gutter - Math.round(viewport.scrollLeft * ratio), y: header - scrolled, cell, firstRow, endRow };
  }

  function paint() {
    const { puzzle } = visit;
    const { marks, pointed, advice } = state;
    const { gutter, header, ruler, type, cell } = layout;
    const view = currentView();
    const painter = new Painter(ctx, view, gameOf(puzzle), paletteFor(state.isDark));
    /** @type {Picture} */
    const moment = mode().picture?.() ?? momentAt(motion?.index ?? state.cursor);
    const board = state.sketch ?? moment.board;
    const isPlayersTurn = isInGame() && !motion && state.cursor === lastIndex();
    const preview = isPlayersTurn && previewOfAim();

    ctx.clearRect(0, 0, canvas.width, canvas.height);
    paintStep(
      painter,
      puzzle,
      isPlayersTurn || state.sketch ? bare(preview ? preview.board : board) : moment,
      motion?.t ?? 1,
    );
    const second = new Painter(
      ctx,
      { ...view, x: painter.left(board.width + PAIR_GAP) },
      painter.game,
      painter.palette,
    );
    if (moment.beside) paintStep(second, puzzle, moment.beside, 1);
    if (preview) paintPreview(painter, preview);
    if (marks?.cursor === state.cursor)
      marks.cells.forEach((cell) => painter.ring(cell, painter.palette.bad, 0.08, 0.05));
    if (pointed) painter.ring(pointed, painter.palette.ink);

    ctx.clearRect(0, 0, canvas.width, header);
    const lane = (header - ruler - view.y) / cell - 1;
    if (isPlayersTurn && advice?.columns.length) paintColumnValues(painter, lane, layout.lane, advice.columns);
    else if (preview && preview.area && header > ruler) painter.marble({ row: lane + 0.1, col: preview.area[1] });
    ctx.clearRect(0, 0, gutter, canvas.height);
    const rulers = { size: type, right: gutter, bottom: header, firstColumn: infoOf(puzzle).firstColumn };
    paintRulers(painter, board, rulers);
    if (moment.beside) {
      paintRulers(second, board, rulers);
      const place = { size: 1.25 * type, bottom: header - 1.6 * type };
      paintLabel(painter, moment.label ?? "", board, place);
      paintLabel(second, moment.beside.label ?? "", board, place);
    }
    map.paint(board);
  }

  /** Scrolls to the cells, unless they are all in sight. Of too many, the first wins. */
  function reveal(/** @type {Cell[]} */ cells, isSmooth = false) {
    if (cells.length === 0) return;
    const { cell, ratio, shown, header, gutter } = layout;
    /** @type {(axis: keyof Cell, now: number, span: number) => number} */
    const offset = (axis, now, span) => {
      const places = cells.map((at) => at[axis] * cell);
      const [low, high] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b)) + cell];
      const inSight = (/** @type {number} */ place) =>
        place >= now * ratio - 1 && place + cell <= now * ratio + span + 1;
      if (high - low > span) return places.some(inSight) ? now : (places[0] - span / 2) / ratio;
      return places.every(inSight) ? now : (low + high - span) / 2 / ratio;
    };
    viewport.scrollTo({
      top: offset("row", viewport.scrollTop, shown.height - header),
      left: offset("col", viewport.scrollLeft, shown.width - gutter),
      behavior: isSmooth && !reducedMotion.matches ? "smooth" : "instant",
    });
  }

  function followAction() {
    if (!layout.isTall && !layout.isWide) return;
    const focus = mode().picture?.().focus;
    if (focus) return reveal(focus);
    // The start has no action of its own, so it looks to where the first one will be.
    const index = state.cursor === 0 ? Math.min(1, lastIndex()) : state.cursor;
    const { width, height, cells } = visit.puzzle.board;
    const highest = cells.findIndex(Boolean);
    const summit = { row: highest < 0 ? height - 1 : Math.floor(highest / width), col: 0 };
    const action = state.marks?.cursor === state.cursor ? state.marks.cells : focusOf(momentAt(index).marks);
    reveal(index === 0 ? [summit] : action, motion !== null && state.settings.speed <= 2);
  }

  /** @param {MouseEvent} event */
  function cellUnder(event) {
    const { x, y, cell } = currentView();
    const box = canvas.getBoundingClientRect();
    const col = Math.floor(((event.clientX - box.left) * layout.ratio - x) / cell);
    const row = Math.floor(((event.clientY - box.top) * layout.ratio - y) / cell);
    const { width, height } = visit.puzzle.board;
    // The lane above the board belongs to its column.
    const isNear = col >= 0 && col < width && row < height && event.clientY >= box.top;
    return isNear ? { row: Math.max(0, row), col } : null;
  }

  /** Enters a number that is still being typed, and says whether that changed the board's size. */
  function enterTyped() {
    const [typed, { width, height }] = [document.activeElement, visit.puzzle.board];
    if (typed instanceof HTMLInputElement && visit.tab === "build") focusBoard();
    return width !== visit.puzzle.board.width || height !== visit.puzzle.board.height;
  }
  // A mouse does so on its way in, and finds the board as it will be.
  canvas.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && enterTyped());

  /** @param {Cell | null} pointed */
  const point = (pointed) => isSameCell(pointed, state.pointed) || update({ pointed });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      // A size that was typed and not yet entered moves the cells, so this press was aimed at another board.
      if (type === "pointerdown" && enterTyped()) return;
      const cell = type === "pointercancel" ? null : cellUnder(event);
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      if (type !== "pointerup") point(cell);
      mode().pointer?.(event, cell);
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "mouse") return;
    point(null);
    mode().pointer?.(event, null);
  });
  canvas.addEventListener("contextmenu", (event) => mode().pointer && event.preventDefault());

  new ResizeObserver(() => well.isConnected && resize()).observe(well);
  // Moving to another screen changes the ratio without changing any size.
  (function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = () => well.isConnected && (resize(), watchRatio());
  })();
  paintOnMotion(paint);
  whenChanged(() => [visit.puzzle.board.width, visit.puzzle.board.height, gameOf(visit.puzzle), mode()], resize);
  whenChanged(
    () => [visit.id, visit.view, state.cursor, state.marks, visit.tab !== "build" && state.replay],
    followAction,
  );
  whenChanged(
    () => [state.pointed],
    () => reveal(state.pointed && !canvas.matches(":hover") ? [state.pointed] : []),
  );
  whenChanged(
    () => [state.aim],
    () => {
      const preview = isInGame() && !motion && previewOfAim();
      if (preview) reveal([...preview.landed, ...preview.removed].slice(0, 1));
    },
  );
  whenChanged(
    () => [
      state.replay,
      state.cursor,
      state.isPlaying,
      state.aim,
      state.advice,
      state.pointed,
      state.sketch,
      state.marks,
      state.isDark,
      mode().picture?.(),
    ],
    paint,
  );
  return well;
}
