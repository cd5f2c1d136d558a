// The board on screen. The canvas is only as big as what is in sight, and is painted for the
// scroll position, so a board of 1,000 rows costs no more than one of 20.

import { button } from "../app/controls.js";
import { follow, h, whenChanged } from "../app/dom.js";
import { state, update } from "../app/state.js";
import { isAtEnd, lastIndex, momentAt, motion, paintOnMotion } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { gameOf, infoOf, isSimulation } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { paintBoard } from "./canvas.js";
import { OVERVIEW_WIDTH, layOut, layOutInStrips, layOutPair } from "./layout.js";
import { cellsOf } from "./marks.js";
import { currentMode } from "./mode.js";
import { listenForPointer } from "./pointer.js";
import { overview, scrollToCells } from "./scroll.js";
import { newContext } from "./sprites.js";

/** @import { Cell } from "../engine/engine.js" */
/** @import { Size } from "./layout.js" */

/** The room above a tall board for its button, in CSS pixels. */
const TOGGLE_HEIGHT = 28;

/** A simulation acts all over its board, so that starts as a whole. */
const isWhole = () => state.isWhole ?? isSimulation(visit.puzzle);

export function boardView() {
  const ctx = newContext(1, 1);
  const { canvas } = ctx;
  const extent = h("div", {}, canvas);
  const viewport = h(
    "div",
    { class: "viewport", tabindex: 0, role: "img", "aria-label": words.board.label, onscroll: paint },
    extent,
  );
  const map = overview(viewport);
  const toggle = button(
    () => (isWhole() ? words.board.closer : words.board.whole),
    () => update({ isWhole: !isWhole() }),
    { class: "small whole corner" },
  );
  const well = h("div", { class: "well" }, h("div", { class: "centre" }, viewport, map.canvas), toggle);
  let layout = measure();

  function measure() {
    const { board } = visit.puzzle;
    const space = { width: well.clientWidth, height: well.clientHeight };
    const isPair = Boolean(currentMode().picture?.().beside);
    const hasLane = Boolean(currentMode().paintLane) && infoOf(visit.puzzle).moveKind === "shot";
    const plain = isPair ? layOutPair(board, space) : layOut(board, space, hasLane);
    const belowToggle = { ...space, height: space.height - TOGGLE_HEIGHT };
    const scrolls = plain.isTall || (plain.isWide && isSimulation(visit.puzzle));
    const canShrink = scrolls && !isPair && !hasLane;
    toggle.hidden = !canShrink;
    if (!canShrink) return plain;
    return isWhole() ? layOutInStrips(board, belowToggle) : layOut(board, belowToggle, false);
  }

  function resize() {
    const wasNotScrolling = layout.shown.height <= 1 || !layout.isTall;
    layout = measure();
    const { shown, whole, ratio, isTall, isWide } = layout;
    const inCss = (/** @type {Size} */ { width, height }) => ({
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    const mapSize = { width: Math.round(OVERVIEW_WIDTH * ratio), height: shown.height };
    Object.assign(canvas, shown);
    Object.assign(canvas.style, inCss(shown));
    Object.assign(extent.style, inCss(whole));
    Object.assign(map.canvas, mapSize, { hidden: !isTall });
    Object.assign(map.canvas.style, inCss(mapSize));
    // A finger aims or paints, except in a direction that it needs for scrolling.
    const pans = [isWide && "pan-x", visit.tab !== "build" && "pan-y"].filter(Boolean).join(" ");
    const touchAction = currentMode().pointer ? `${pans} pinch-zoom` : "auto";
    Object.assign(viewport.style, inCss(shown), { touchAction, overflow: isTall || isWide ? "auto" : "hidden" });
    // The sentence moves up to a board that leaves room below it.
    const slack = toggle.hidden ? well.clientHeight - shown.height / ratio : 0;
    well.parentElement?.style.setProperty("--slack", `${Math.floor(slack / 2)}px`);
    if (wasNotScrolling) followAction();
    paint();
  }

  /** Where the board lies on the canvas: one view for each strip. */
  function views() {
    const { cell, gutter, header, shown, ratio, stripRows } = layout;
    const { width, height } = visit.puzzle.board;
    return Array.from({ length: Math.ceil(height / stripRows) }, (_, strip) => {
      const scrolled = Math.round(viewport.scrollTop * ratio) + strip * stripRows * cell;
      const firstRow = Math.max(0, strip * stripRows, Math.floor(scrolled / cell));
      const endRow = Math.min(height, Math.ceil((scrolled + shown.height - header) / cell));
      const x = gutter + strip * (gutter + width * cell) - Math.round(viewport.scrollLeft * ratio);
      return { x, y: header - scrolled, cell, firstRow, endRow };
    });
  }

  function paint() {
    const board = paintBoard(ctx, layout, views());
    if (layout.isTall) map.paint(board);
  }

  const reveal = (/** @type {Cell[]} */ cells, isSmooth = false) => scrollToCells(viewport, layout, cells, isSmooth);

  function followAction() {
    if (!layout.isTall && !layout.isWide) return;
    const focus = currentMode().picture?.().focus;
    if (focus) return reveal(focus);
    // The start has no action of its own, so it looks to where the first one will be.
    const index = state.cursor === 0 ? Math.min(1, lastIndex()) : state.cursor;
    const { width, height, cells } = visit.puzzle.board;
    const highest = cells.findIndex(Boolean);
    const topCell = { row: highest < 0 ? height - 1 : Math.floor(highest / width), col: 0 };
    const action = state.marks?.cursor === state.cursor ? state.marks.cells : momentAt(index).marks.flatMap(cellsOf);
    reveal(index === 0 ? [topCell] : action, motion !== null && state.settings.speed <= 2);
  }

  /** @param {MouseEvent} event */
  function cellUnder(event) {
    const box = canvas.getBoundingClientRect();
    const across = (event.clientX - box.left) * layout.ratio;
    const all = views();
    const { x, y, cell } = all.findLast((view) => view.x <= across) ?? all[0];
    const col = Math.floor((across - x) / cell);
    const row = Math.floor(((event.clientY - box.top) * layout.ratio - y) / cell);
    const { width, height } = visit.puzzle.board;
    // The lane above the board belongs to its column.
    const isNear = col >= 0 && col < width && row < height && event.clientY >= box.top;
    return isNear ? { row: Math.max(0, row), col } : null;
  }

  new ResizeObserver(() => well.isConnected && resize()).observe(well);
  // Moving to another screen changes the ratio without changing any size.
  function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).onchange = () => {
      if (!well.isConnected) return;
      resize();
      watchRatio();
    };
  }
  watchRatio();
  listenForPointer(canvas, cellUnder);
  paintOnMotion(paint);

  const shape = () => [visit.puzzle.board.width, visit.puzzle.board.height, gameOf(visit.puzzle)];
  whenChanged(() => [...shape(), currentMode(), state.isWhole], resize);
  whenChanged(
    () => [visit.id, visit.view, state.cursor, state.marks, visit.tab !== "build" && state.replay],
    followAction,
  );
  const revealPointed = () => reveal(state.pointed && !canvas.matches(":hover") ? [state.pointed] : []);
  follow(() => state.pointed, revealPointed);
  const revealAim = () => reveal(currentMode().preview?.()?.focus ?? []);
  follow(() => state.aim, revealAim);

  const step = () => [state.replay, state.cursor, isAtEnd(), state.isPlaying, currentMode().picture?.()];
  const overStep = () => [state.aim, state.advice, state.pointed, state.sketch, state.marks];
  whenChanged(() => [...step(), ...overStep(), state.isDark], paint);
  return well;
}
