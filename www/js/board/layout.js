// How big the cells are, and how much of the board is in sight. Lengths are in device pixels.

import { state } from "../app/state.js";
import { cellThatFits } from "./sprites.js";

/** @import { Board } from "../engine/engine.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {ReturnType<typeof layOutWith>} Layout */

// In CSS pixels. A board that would need smaller cells scrolls instead.
const SMALLEST_CELL = 16;
const NARROW_CELL = 28;
const LARGEST_CELL = 200;
const SCROLLING_CELL = 38;
const FEWEST_ROWS_SHOWN = 11;
const RULER_FONT_SIZE = 11;
const SMALLEST_PAIRED_CELL = 12;
/** Between two boards, in cells. */
export const PAIR_GAP = 0.5;
export const OVERVIEW_WIDTH = 32;
const OVERVIEW_GAP = 8;
const MOST_STRIPS = 16;

/** @type {(board: Board, space: Size, hasLane: boolean) => Layout} `space` is in CSS pixels. */
export function layOut(board, space, hasLane) {
  const layout = layOutWith(board, space, hasLane ? 1 : 0);
  // Over narrow columns the values would run together, so they take turns on three rows.
  return hasLane && layout.cell < NARROW_CELL * layout.ratio ? layOutWith(board, space, 3) : layout;
}

/**
 * The whole of a large board, in as many strips as make its cells largest.
 * @type {(board: Board, space: Size) => Layout}
 */
export function layOutInStrips(board, space) {
  const plain = layOutWith(board, space, 0);
  const { ratio, gutter, header } = plain;
  /** @param {number} strips */
  function cellIn(strips) {
    const across = ((space.width * ratio) / strips - gutter) / board.width;
    const down = (space.height * ratio - header) / Math.ceil(board.height / strips);
    return cellThatFits(Math.min(across, down));
  }
  // A board that is about square is easier to follow in one piece.
  const mostStrips = board.height > 2 * board.width ? MOST_STRIPS : 1;
  const cells = Array.from({ length: mostStrips }, (_, index) => cellIn(index + 1));
  const cell = Math.max(...cells);
  const stripRows = Math.ceil(board.height / (cells.indexOf(cell) + 1));
  const width = Math.ceil(board.height / stripRows) * (gutter + board.width * cell);
  const whole = { width: Math.ceil(width), height: Math.ceil(header + stripRows * cell) };
  return { ...plain, cell, stripRows, whole, shown: whole, isTall: false, isWide: false };
}

/** Two boards side by side, each under its label. @type {(board: Board, space: Size) => Layout} */
export const layOutPair = (board, space) => layOutWith({ ...board, width: 2 * board.width + PAIR_GAP }, space, 0, true);

/**
 * @param {Board} board
 * @param {Size} space
 * @param {number} lane How many rows above the board are kept for the marble and the column values.
 */
function layOutWith({ width, height }, space, lane, isPair = false) {
  const ratio = devicePixelRatio;
  // The sentences name rows and columns, so a room must be able to read their numbers.
  const wantedSize = state.isPresenting ? Math.min(space.width, space.height) / 30 : space.height / 55;
  const fontSize = Math.round(ratio * Math.min(Math.max(RULER_FONT_SIZE, wantedSize), 2 * RULER_FONT_SIZE));
  // The width of the row numbers, and the height of the column numbers.
  const gutter = Math.round(fontSize * (0.6 + 0.65 * `${height - 1}`.length));
  const ruler = Math.round(fontSize * (isPair ? 3.3 : 1.5));
  const room = { width: Math.floor(space.width * ratio), height: Math.floor(space.height * ratio) };

  const fitsDown = (room.height - ruler) / (height + lane);
  const isTall = fitsDown < SMALLEST_CELL * ratio;
  if (isTall) room.width -= Math.ceil((OVERVIEW_WIDTH + OVERVIEW_GAP) * ratio);
  const down = isTall ? Math.min(SCROLLING_CELL * ratio, room.height / FEWEST_ROWS_SHOWN) : fitsDown;
  const wanted = Math.min((room.width - gutter) / width, down, LARGEST_CELL * ratio);
  const cell = Math.floor(Math.max(wanted, (isPair ? SMALLEST_PAIRED_CELL : SMALLEST_CELL) * ratio));

  const header = ruler + lane * cell;
  const whole = { width: gutter + width * cell, height: header + height * cell };
  const shown = {
    width: Math.max(1, Math.min(whole.width, room.width)),
    height: Math.max(1, Math.min(whole.height, room.height)),
  };
  const isWide = whole.width > shown.width;
  return { ratio, fontSize, gutter, ruler, header, lane, cell, stripRows: height, whole, shown, isTall, isWide };
}
