// A small picture of a puzzle, for the gallery.

import { state } from "../app/state.js";
import { gameOf, isSimulation } from "../engine/puzzle.js";
import { cellThatFits } from "./bitmap.js";
import { Painter } from "./painter.js";
import { paletteFor } from "./palette.js";
import { newContext } from "./sprites.js";
import { bare, paintStep } from "./step.js";

/** @import { Puzzle } from "../engine/engine.js" */

/** In CSS pixels. The style sheets may show it smaller. */
const SIDE = 160;
const MOST_ROWS = 16;

/** A board of a cascade game shows its bottom rows, as far up as they hold anything. @param {Puzzle} puzzle */
export function thumbnail(puzzle) {
  const palette = paletteFor(state.isDark);
  const { board } = puzzle;
  const side = Math.round(SIDE * devicePixelRatio);
  const emptyRows = Math.floor(Math.max(0, board.cells.findIndex(Boolean)) / board.width);
  const wantedRows = Math.min(Math.max(board.height - emptyRows, board.width), MOST_ROWS);
  const rows = isSimulation(puzzle) ? board.height : Math.min(board.height, wantedRows);
  const cell = cellThatFits(side / Math.max(board.width, rows));
  const x = Math.floor((side - cell * board.width) / 2);
  const y = Math.floor((side + cell * rows) / 2) - cell * board.height;
  const ctx = newContext(side, side);
  const view = { x, y, cell, firstRow: board.height - rows, endRow: board.height };
  paintStep(new Painter(ctx, view, gameOf(puzzle), palette), puzzle, bare(board), 1);
  return ctx.canvas;
}
