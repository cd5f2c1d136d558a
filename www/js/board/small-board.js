// A board on a canvas of its own, with no rulers.

import { isSimulation } from "../engine/puzzle.js";
import { Painter } from "./painter.js";
import { cellThatFits, newContext } from "./sprites.js";
import { bare, paintStep } from "./step.js";

/** @import { Board, Puzzle } from "../engine/engine.js" */
/** @import { Picture } from "./step.js" */

// In CSS pixels.
const LARGEST_CELL = 36;
const THUMBNAIL_SIDE = 160;
const MOST_THUMBNAIL_ROWS = 16;

/** How many rows at the top are empty. @param {Board} board */
const emptyRows = ({ cells, width, height }) =>
  cells.some(Boolean) ? Math.floor(cells.findIndex(Boolean) / width) : height;

/**
 * @param {Puzzle} puzzle
 * @param {number} firstRow
 * @param {number} room For one cell, in CSS pixels.
 */
function canvasFrom(puzzle, firstRow, room) {
  const { width, height } = puzzle.board;
  const cell = cellThatFits(room * devicePixelRatio);
  const ctx = newContext(Math.ceil(width * cell), Math.ceil((height - firstRow) * cell));
  const view = { x: 0, y: -firstRow * cell, cell, firstRow, endRow: height };
  /** @type {(picture: Picture, t?: number) => void} */
  function paint(picture, t = 1) {
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    paintStep(new Painter(ctx, view, puzzle), picture, t);
  }
  return { canvas: ctx.canvas, paint };
}

/**
 * @param {Puzzle} puzzle
 * @param {{ width: number, height: number }} room In CSS pixels.
 * @param {Board[]} boards In a cascade game, only the lowest is shown of the rows that are empty in all of these.
 */
export function smallBoard(puzzle, room, boards) {
  const { width, height } = puzzle.board;
  const firstRow = isSimulation(puzzle) ? 0 : Math.max(0, Math.min(...boards.map(emptyRows)) - 1);
  const cell = Math.min(room.width / width, room.height / (height - firstRow), LARGEST_CELL);
  const { canvas, paint } = canvasFrom(puzzle, firstRow, cell);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  return { canvas, paint };
}

/** A square picture, sized by the style sheets. A cascade game shows its bottom rows. @param {Puzzle} puzzle */
export function thumbnail(puzzle) {
  const { board } = puzzle;
  const wantedRows = Math.min(Math.max(board.height - emptyRows(board), board.width), MOST_THUMBNAIL_ROWS);
  const rows = isSimulation(puzzle) ? board.height : Math.min(board.height, wantedRows);
  const { canvas, paint } = canvasFrom(puzzle, board.height - rows, THUMBNAIL_SIDE / Math.max(board.width, rows));
  canvas.style.cssText = "aspect-ratio: 1; object-fit: contain";
  paint(bare(board));
  return canvas;
}
