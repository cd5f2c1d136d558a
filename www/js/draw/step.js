// The picture of one step, part of the way through. The screen, PNG and GIF all draw with this.

import { groupsOf, removedBy, valueAt } from "../state/puzzle.js";

/** @import { Blast, Board, Cell, Fall, Group, Puzzle, Tile } from "../engine/engine.js" */
/** @import { Moment } from "../state/timeline.js" */
/** @import { Painter } from "./painter.js" */

/** The part of a step's time that passes between `from` and `to`. */
const during = (/** @type {number} */ t, /** @type {number} */ from, /** @type {number} */ to) =>
  Math.max(0, Math.min(1, (t - from) / (to - from)));

/** @type {(board: Board) => Moment} A board with no step drawn on it. */
export const bare = (board) => ({
  step: { id: { move: 0, round: 0, phase: "start" }, event: { kind: "start" } },
  board,
});

/**
 * @param {Painter} painter
 * @param {Puzzle} puzzle
 * @param {Moment} moment
 * @param {number} t From 0, the board before the step, to 1, the board after it.
 */
export function paintStep(painter, puzzle, { step, board }, t) {
  const { event } = step;
  const { ctx, view } = painter;
  ctx.save();
  ctx.beginPath();
  ctx.rect(view.x, painter.top(view.firstRow), board.width * view.cell, (view.endRow - view.firstRow) * view.cell);
  ctx.clip();
  paintWell(painter, board);
  if (event.kind === "fall") paintFalls(painter, board, event.falls, t);
  else if (event.kind === "pair" || event.kind === "garbage") paintLanding(painter, board, event.landed, t);
  else if (event.kind === "groups") paintGroups(painter, board, event.groups, t);
  else paintTiles(painter, board);

  if (event.kind === "marble") paintMarble(painter, board, event.col, event.hit, t);
  if (event.kind === "blast") paintBlasts(painter, event.blasts, t);
  if (event.kind === "pop") removedBy(step).forEach((tile) => paintVanishing(painter, tile, t));
  paintHiddenRows(painter, board, groupsOf(puzzle)?.hiddenRows ?? 0);
  ctx.restore();
}

/** @type {(painter: Painter, board: Board) => void} */
function paintWell(painter, board) {
  const { ctx, view, palette } = painter;
  painter.box([0, 0, board.height, board.width], palette.well);
  const dot = Math.max(1, Math.round(view.cell * 0.07));
  ctx.fillStyle = palette.dot;
  forEachCell(painter, board, ({ row, col, value }) => {
    if (!value)
      ctx.fillRect(
        Math.round(painter.left(col + 0.5) - dot / 2),
        Math.round(painter.top(row + 0.5) - dot / 2),
        dot,
        dot,
      );
  });
}

/** @type {(painter: Painter, board: Board, rows: number) => void} */
function paintHiddenRows(painter, board, rows) {
  if (rows === 0) return;
  painter.box([0, 0, rows, board.width], painter.palette.page, 0.45, 0);
  for (let col = 0; col < board.width; col += 0.25) {
    painter.box([rows - 0.02, col + 0.05, 0.04, 0.15], painter.palette.softInk, 1, 0);
  }
}

/** @type {(painter: Painter, board: Board, visit: (tile: Tile) => void) => void} */
function forEachCell({ view }, board, visit) {
  for (let row = view.firstRow; row < view.endRow; row++) {
    for (let col = 0; col < board.width; col++) visit({ row, col, value: board.cells[row * board.width + col] });
  }
}

/**
 * @param {Painter} painter
 * @param {Board} board
 * @param {(tile: Tile) => number} alphaOf
 */
function paintTiles(painter, board, alphaOf = () => 1) {
  forEachCell(painter, board, (tile) => {
    const alpha = tile.value && alphaOf(tile);
    if (alpha) painter.tile(tile, alpha);
  });
}

/** @type {(board: Board, cells: Cell[]) => (cell: Cell) => boolean} */
function membership(board, cells) {
  const members = new Set(cells.map(({ row, col }) => row * board.width + col));
  return ({ row, col }) => col >= 0 && col < board.width && members.has(row * board.width + col);
}

/** @type {(painter: Painter, tile: Tile, t: number) => void} */
function paintVanishing(painter, tile, t) {
  if (t > 0.4) painter.ghost(tile, painter.game === "bricks" && tile.value > 1);
  painter.tile(tile, 1, 1 + 0.5 * t - 1.5 * t * t);
}

/** @type {(painter: Painter, board: Board, col: number, hit: Tile | null, t: number) => void} */
function paintMarble(painter, board, col, hit, t) {
  const start = painter.view.firstRow - 1;
  const end = hit ? Math.max(hit.row - 0.73, -0.2) : board.height - 0.8;
  const row = start + (end - start) * during(t, 0, 0.6) ** 2;
  if (row > start) painter.box([start, col + 0.42, row - start + 0.5, 0.16], painter.palette.ink, 0.14, 0.08);
  if (hit) paintVanishing(painter, hit, during(t, 0.6, 1));
  painter.marble({ row, col });
}

/** @type {(painter: Painter, blasts: Blast[], t: number) => void} */
function paintBlasts(painter, blasts, t) {
  const spread = during(t, 0, 0.65);
  for (const { source, arms } of blasts) {
    const [up, right, down, left] = arms.map((arm) => Math.min(arm, spread * (source.value - 1)));
    for (const [inset, alpha] of [
      [0.06, 0.2],
      [0.36, 0.3],
    ]) {
      const [row, col, side] = [source.row + inset, source.col + inset, 1 - 2 * inset];
      painter.box([row - up, col, up + down + side, side], painter.palette.blast, alpha, 0.3);
      painter.box([row, col - left, side, left + right + side], painter.palette.blast, alpha, 0.3);
    }
  }
  for (const { source, reached } of blasts) {
    painter.box([source.row + 0.13, source.col + 0.13, 0.74, 0.74], painter.palette.blast, 1, 0.37);
    if (painter.sees(source.row)) painter.label(`${source.value}`, source, "#24212b", 0.46);
    for (const tile of reached) {
      const distance = Math.abs(tile.row - source.row) + Math.abs(tile.col - source.col);
      const arrival = (0.65 * (distance - 0.5)) / (source.value - 1);
      paintVanishing(painter, tile, during(t, arrival, arrival + 0.35));
    }
  }
}

/** @type {(painter: Painter, board: Board, groups: Group[], t: number) => void} */
function paintGroups(painter, board, groups, t) {
  const { ctx, view, palette } = painter;
  const strength = during(t, 0, 0.5);
  const inSight = groups.map(({ cells }) => ({
    size: cells.length,
    cells: cells.filter(({ row }) => painter.sees(row + 1) || painter.sees(row - 1) || painter.sees(row)),
  }));
  const pops = membership(
    board,
    inSight.flatMap(({ cells }) => cells),
  );
  paintTiles(painter, board, (tile) => (pops(tile) ? 1 : 1 - 0.4 * strength));

  ctx.beginPath();
  for (const { cells } of inSight) traceOutline(painter, cells, membership(board, cells));
  Object.assign(ctx, {
    globalAlpha: strength,
    strokeStyle: palette.ink,
    lineWidth: Math.max(2, view.cell * 0.07),
    lineCap: "round",
  });
  ctx.stroke();
  ctx.globalAlpha = 1;

  for (const { size, cells } of strength === 1 ? inSight : []) {
    const first = cells.find(({ row }) => row >= view.firstRow);
    if (!first) continue;
    const width = 0.22 + 0.22 * `${size}`.length;
    const [row, col] = [Math.max(view.firstRow, first.row - 0.2), Math.max(0, first.col - 0.2)];
    painter.box([row, col, 0.44, width], palette.ink, 1, 0.22);
    painter.label(`${size}`, { row: row - 0.28, col: col + width / 2 - 0.5 }, palette.page, 0.32, width);
  }
}

/** @type {(painter: Painter, cells: Cell[], has: (cell: Cell) => boolean) => void} */
function traceOutline({ ctx, left, top }, cells, has) {
  /** @type {(row: number, col: number, rows: number, cols: number) => void} */
  const edge = (row, col, rows, cols) => {
    ctx.moveTo(left(col), top(row));
    ctx.lineTo(left(col + cols), top(row + rows));
  };
  for (const { row, col } of cells) {
    if (!has({ row: row - 1, col })) edge(row, col, 0, 1);
    if (!has({ row: row + 1, col })) edge(row + 1, col, 0, 1);
    if (!has({ row, col: col - 1 })) edge(row, col, 1, 0);
    if (!has({ row, col: col + 1 })) edge(row, col + 1, 1, 0);
  }
}

/** @type {(painter: Painter, board: Board, falls: Fall[], t: number) => void} */
function paintFalls(painter, board, falls, t) {
  // Everything gathers speed alike, so a short fall ends first.
  const dropped = falls.reduce((longest, { distance }) => Math.max(longest, distance), 0) * t * t;
  const moved = new Uint8Array(board.cells.length);
  for (const { col, row, count, distance } of falls) {
    const sofar = Math.min(distance, dropped);
    painter.box([row + 0.1, col + 0.3, sofar + 0.4, 0.4], painter.palette.ink, 0.09, 0.2);
    for (let offset = 0; offset < count; offset++) moved[(row + offset + distance) * board.width + col] = 1;
  }
  paintTiles(painter, board, ({ row, col }) => 1 - moved[row * board.width + col]);
  for (const { col, row, count, distance } of falls) {
    for (let from = row; from < row + count; from++) {
      painter.tile({
        row: from + Math.min(distance, dropped),
        col,
        value: valueAt(board, { row: from + distance, col }),
      });
    }
  }
}

/** @type {(painter: Painter, board: Board, landed: Tile[], t: number) => void} */
function paintLanding(painter, board, landed, t) {
  const isNew = membership(board, landed);
  paintTiles(painter, board, (tile) => (isNew(tile) ? 0 : 1));
  const lowest = landed.reduce((row, tile) => Math.max(row, tile.row), 0);
  const rise = Math.max(0, lowest + 1 - painter.view.firstRow) * (1 - t * t);
  for (const tile of landed) {
    painter.tile({ ...tile, row: tile.row - rise });
    if (t === 1) painter.ring(tile, painter.palette.ink, 0.06);
  }
}
