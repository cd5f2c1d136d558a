// Drawing the marks that the engine gives for a step. Nothing here knows what they mean.

import { valueAt } from "../state/puzzle.js";

/** @import { Board, Cell, Mark } from "../engine/engine.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @template {Mark["kind"]} Kind
 * @typedef {(painter: Painter, mark: Extract<Mark, { kind: Kind }>, t: number, board: Board) => void} Paint
 */

/** The part of a step's time that passes between `from` and `to`. */
const during = (/** @type {number} */ t, /** @type {number} */ from, /** @type {number} */ to) =>
  Math.max(0, Math.min(1, (t - from) / (to - from)));
/** What only points at cells is whole halfway through its step. */
const fadeIn = (/** @type {number} */ t) => during(t, 0, 0.5);

/** @type {(corner: Cell, size: number) => Cell[]} */
const square = ({ row, col }, size) =>
  Array.from({ length: size * size }, (_, index) => ({
    row: row + Math.floor(index / size),
    col: col + (index % size),
  }));

/** @type {(mark: Mark) => Cell[]} The cells that a mark is about, as they are after the step. */
function cellsOf(mark) {
  if ("tile" in mark) return [mark.tile];
  if ("corner" in mark) return square(mark.corner, mark.size);
  if (mark.kind === "drop") return mark.tiles;
  if (mark.kind === "outline") return mark.minor ? [] : mark.cells;
  if (mark.kind === "rays") return [mark.source];
  if (mark.kind !== "fall") return [];
  return mark.falls.flatMap(({ col, row, count, distance }) =>
    Array.from({ length: count }, (_, above) => ({ col, row: row + count - 1 + distance - above })),
  );
}

/** The cells that a viewer should have in sight during a step. */
export const focusOf = (/** @type {Mark[]} */ marks) => marks.flatMap(cellsOf);

/** The same marks are drawn for many frames. @type {WeakMap<Mark[], Record<string, Uint8Array | null>>} */
const masks = new WeakMap();

/** @type {(board: Board, marks: Mark[], kinds: Mark["kind"][]) => Uint8Array | null} Null with no such mark. */
function maskOf(board, marks, kinds) {
  const known = masks.get(marks) ?? {};
  masks.set(marks, known);
  if (known[kinds[0]] === undefined) {
    const own = marks.filter(({ kind }) => kinds.includes(kind));
    const mask = (known[kinds[0]] = own.length > 0 ? new Uint8Array(board.cells.length) : null);
    if (mask) for (const { row, col } of own.flatMap(cellsOf)) mask[row * board.width + col] = 1;
  }
  return known[kinds[0]];
}

/** @type {(board: Board, marks: Mark[]) => ArrayLike<number>} By index, the cells that a mark draws in motion. */
export const takenOver = (board, marks) => maskOf(board, marks, ["fall", "drop", "spin", "appear"]) ?? [];

/** @type {(board: Board, marks: Mark[], t: number) => (index: number) => number} Cells not pointed at fade. */
export function dimmingOf(board, marks, t) {
  const isLit = maskOf(board, marks, ["outline", "frame"]);
  return (index) => (!isLit || isLit[index] ? 1 : 1 - 0.4 * fadeIn(t));
}

/** @type {(painter: Painter, board: Board, marks: Mark[], t: number) => void} */
export function paintMarks(painter, board, marks, t) {
  for (const kind of /** @type {Mark["kind"][]} */ (Object.keys(PAINTS))) {
    for (const mark of marks) if (mark.kind === kind) PAINTS[kind](painter, /** @type {never} */ (mark), t, board);
  }
}

/** In the order of drawing. @type {{ [Kind in Mark["kind"]]: Paint<Kind> }} */
const PAINTS = {
  rays(painter, { source, arms, reach, to }, t) {
    const [up, right, down, left] = arms.map((arm) => Math.min(arm, during(t, 0, to) * reach));
    for (const [inset, alpha] of [
      [0.06, 0.2],
      [0.36, 0.3],
    ]) {
      const [row, col, side] = [source.row + inset, source.col + inset, 1 - 2 * inset];
      painter.box([row - up, col, up + down + side, side], painter.palette.blast, alpha, 0.3);
      painter.box([row, col - left, side, left + right + side], painter.palette.blast, alpha, 0.3);
    }
    painter.box([source.row + 0.13, source.col + 0.13, 0.74, 0.74], painter.palette.blast, 1, 0.37);
    if (painter.sees(source.row)) painter.label(`${source.value}`, source, "#24212b", 0.46);
  },

  vanish(painter, { tile, from, to, lit }, t) {
    const gone = during(t, from, to);
    if (gone > 0.4) painter.ghost(tile, lit);
    painter.tile(tile, 1, 1 + 0.5 * gone - 1.5 * gone * gone);
  },

  appear(painter, { tile, from, to, order }, t) {
    const grown = during(t, from, to);
    painter.tile(tile, 1, grown);
    if (order && grown > 0.5) painter.badge(tile, order, true);
  },

  marble(painter, { col, row, to }, t) {
    const start = painter.view.firstRow - 1;
    const now = start + (Math.max(row - 0.75, -0.2) - start) * during(t, 0, to) ** 2;
    if (now > start) painter.box([start, col + 0.42, now - start + 0.5, 0.16], painter.palette.ink, 0.14, 0.08);
    painter.marble({ row: now, col });
  },

  drop(painter, { tiles }, t) {
    const lowest = tiles.reduce((row, tile) => Math.max(row, tile.row), 0);
    const rise = Math.max(0, lowest + 1 - painter.view.firstRow) * (1 - t * t);
    for (const tile of tiles) {
      painter.tile({ ...tile, row: tile.row - rise });
      if (t === 1) painter.ring(tile, painter.palette.ink, 0.06);
    }
  },

  fall(painter, { falls }, t, board) {
    // Everything gathers speed alike, so a short fall ends first.
    const dropped = falls.reduce((longest, { distance }) => Math.max(longest, distance), 0) * t * t;
    for (const { col, row, distance } of falls) {
      painter.box([row + 0.1, col + 0.3, Math.min(distance, dropped) + 0.4, 0.4], painter.palette.ink, 0.09, 0.2);
    }
    for (const { col, row, count, distance } of falls) {
      for (let from = row; from < row + count; from++) {
        const value = valueAt(board, { row: from + distance, col });
        painter.tile({ row: from + Math.min(distance, dropped), col, value });
      }
    }
  },

  spin(painter, { corner, size, degrees }, t, board) {
    const angle = ((degrees * Math.PI) / 180) * (t * t * (3 - 2 * t) - 1);
    // The square shrinks as it turns, so that its corners stay within its own place.
    const scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
    const [cos, sin, half] = [Math.cos(angle) * scale, Math.sin(angle) * scale, (size - 1) / 2];
    painter.box([corner.row, corner.col, size, size], painter.palette.well, t < 1 ? 1 : 0);
    for (const cell of square(corner, size)) {
      const [down, right] = [cell.row - corner.row - half, cell.col - corner.col - half];
      const place = {
        row: corner.row + half + down * cos + right * sin,
        col: corner.col + half + right * cos - down * sin,
      };
      const value = valueAt(board, cell);
      if (value) painter.tile({ ...place, value }, 1, scale ** 1.5);
    }
    if (size < board.width) painter.frame(corner, size, painter.palette.ink, 0.06, 0.02);
  },

  prop(painter, { cell }, t) {
    painter.box([cell.row - 0.06, cell.col + 0.02, 0.16, 0.96], painter.palette.blast, fadeIn(t), 0.08);
  },

  frame(painter, { corner, size, lane }, t) {
    painter.ctx.globalAlpha = fadeIn(t);
    painter.frame(corner, size, painter.palette.ink, 0.055, 0.03 + 0.065 * lane);
    painter.ctx.globalAlpha = 1;
  },

  outline(painter, { cells, minor }, t) {
    painter.ctx.globalAlpha = fadeIn(t);
    painter.outline(cells, minor ? painter.palette.softInk : painter.palette.ink, minor ? 0.03 : 0.07);
    painter.ctx.globalAlpha = 1;
  },

  badge(painter, { cell, number, minor }, t) {
    if (fadeIn(t) === 1) painter.badge(cell, number, minor);
  },
};
