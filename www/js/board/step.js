// The picture of one step, part of the way through. The screen, PNG and GIF all draw with this.

import { groupsOf, isEmpty } from "../engine/puzzle.js";
import { SMALLEST_TILE, bitmapOf } from "./sprites.js";
import { joinsOf, motionsOf, paintMarks } from "./marks.js";

/** @import { Board, Cell, Mark } from "../engine/engine.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @typedef {object} Picture
 * @property {Board} board
 * @property {Mark[]} marks
 * @property {(painter: Painter) => void} [paintOver]
 * @property {Cell[]} [focus] What should be in sight.
 * @property {Picture} [beside] A second board, to its right.
 * @property {string} [label] Of each of two boards.
 */

/** @type {(board: Board, marks?: Mark[]) => Picture} A board with no step drawn on it. Of its marks, a mover stays. */
export const bare = (board, marks = []) => ({ board, marks: marks.filter(({ kind }) => kind === "mover") });

/**
 * @param {Painter} painter
 * @param {Picture} picture
 * @param {number} t From 0, the board before the step, to 1, the board after it.
 */
export function paintStep(painter, { board, marks, paintOver }, t) {
  const { ctx, view, puzzle, palette } = painter;
  ctx.save();
  ctx.beginPath();
  ctx.rect(view.x, painter.top(view.firstRow), board.width * view.cell, (view.endRow - view.firstRow) * view.cell);
  ctx.clip();
  painter.box([0, 0, board.height, board.width], palette.well);
  const hiddenRows = groupsOf(puzzle)?.hiddenRows ?? 0;
  if (view.cell < SMALLEST_TILE) paintSpecks(painter, board);
  else paintTiles(painter, board, t < 1 ? motionsOf(painter, board, marks) : [], hiddenRows);
  paintMarks(painter, board, marks, t);
  paintHiddenRows(painter, board, hiddenRows);
  paintOver?.(painter);
  ctx.restore();
}

/** @type {(painter: Painter, board: Board) => void} */
function paintSpecks({ ctx, view, game, palette }, board) {
  ctx.imageSmoothingEnabled = view.cell < 1;
  ctx.drawImage(bitmapOf(game, board, palette), view.x, view.y, board.width * view.cell, board.height * view.cell);
}

/** @type {(painter: Painter, board: Board, moving: ArrayLike<number>, hiddenRows: number) => void} */
function paintTiles(painter, board, moving, hiddenRows) {
  // Hidden cells join nothing.
  const joining = hiddenRows ? { ...board, cells: [...board.cells].fill(0, 0, hiddenRows * board.width) } : board;
  const [firstCol, endCol] = painter.columnsInSight(board.width);
  for (let row = painter.view.firstRow; row < painter.view.endRow; row++) {
    for (let col = firstCol; col < endCol; col++) {
      const index = row * board.width + col;
      const value = board.cells[index];
      if (isEmpty(painter.game, value)) painter.dot({ row, col });
      else if (!moving[index]) painter.tile({ row, col, value }, 1, 1, joinsOf(painter, joining, { row, col }, moving));
    }
  }
}

/** @type {(painter: Painter, board: Board, rows: number) => void} */
function paintHiddenRows(painter, board, rows) {
  if (rows === 0) return;
  painter.box([0, 0, rows, board.width], painter.palette.page, 0.45, 0);
  for (let col = 0; col < board.width; col += 0.25) {
    painter.box([rows - 0.02, col + 0.05, 0.04, 0.15], painter.palette.softInk, 1, 0);
  }
}
