// The picture of one step, part of the way through. The screen, PNG and GIF all draw with this.

import { groupsOf, isEmpty } from "../engine/puzzle.js";
import { joinsOf, motionsOf, paintMarks } from "./marks.js";
import { SMALLEST_TILE, bitmapOf } from "./sprites.js";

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

/** @type {(painter: Painter, picture: Picture, t: number) => void} `t` runs from 0, before the step, to 1, after it. */
export function paintStep(painter, { board, marks, paintOver }, t) {
  const { ctx, view, puzzle, game, palette } = painter;
  ctx.save();
  ctx.beginPath();
  ctx.rect(view.x, painter.top(view.firstRow), board.width * view.cell, (view.endRow - view.firstRow) * view.cell);
  ctx.clip();
  painter.box([0, 0, board.height, board.width], palette.well);
  const hiddenRows = groupsOf(puzzle)?.hiddenRows ?? 0;
  if (view.cell >= SMALLEST_TILE) {
    paintTiles(painter, board, t < 1 ? motionsOf(game, board, marks) : [], hiddenRows);
  } else {
    ctx.imageSmoothingEnabled = view.cell < 1;
    ctx.drawImage(bitmapOf(game, board, palette), view.x, view.y, board.width * view.cell, board.height * view.cell);
  }
  paintMarks(painter, board, marks, t);
  paintHiddenRows(painter, board, hiddenRows);
  paintOver?.(painter);
  ctx.restore();
}

/** @type {(painter: Painter, board: Board, moving: ArrayLike<number>, hiddenRows: number) => void} */
function paintTiles(painter, board, moving, hiddenRows) {
  const { ctx, view, game, left, top } = painter;
  // Hidden cells join nothing.
  const joining = hiddenRows ? { ...board, cells: [...board.cells].fill(0, 0, hiddenRows * board.width) } : board;
  const firstCol = Math.max(0, Math.floor(-view.x / view.cell));
  const endCol = Math.min(board.width, Math.ceil((ctx.canvas.width - view.x) / view.cell));
  // An empty cell has a dot.
  const dot = Math.max(1, Math.round(view.cell * 0.07));
  ctx.fillStyle = painter.palette.dot;
  for (let row = view.firstRow; row < view.endRow; row++) {
    for (let col = firstCol; col < endCol; col++) {
      const index = row * board.width + col;
      const value = board.cells[index];
      if (isEmpty(game, value))
        ctx.fillRect(Math.round(left(col + 0.5) - dot / 2), Math.round(top(row + 0.5) - dot / 2), dot, dot);
      else if (!moving[index]) painter.tile({ row, col, value }, 1, 1, joinsOf(game, joining, { row, col }, moving));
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
