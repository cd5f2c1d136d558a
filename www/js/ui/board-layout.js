// How big the cells are, and how much of the board is in sight. Lengths are in device pixels.

/** @import { Board } from "../engine/engine.js" */
/** @typedef {ReturnType<typeof layOut>} Layout */

// In CSS pixels. A board that would need smaller cells scrolls instead.
const SMALLEST_CELL = 16;
const NARROW_CELL = 28;
const LARGEST_CELL = 64;
const SCROLLING_CELL = 38;
const FEWEST_ROWS_SHOWN = 11;
const RULER_TYPE = 11;
const SMALLEST_PAIRED_CELL = 12;
/** Between two boards, in cells. */
export const PAIR_GAP = 0.5;
export const OVERVIEW_WIDTH = 32;
const OVERVIEW_GAP = 8;

/**
 * @param {Board} board
 * @param {{ width: number, height: number }} space In CSS pixels.
 * @param {boolean} hasLane Whether to leave room above the board for the marble and the column values.
 */
export function layOut(board, space, hasLane) {
  const layout = layOutWith(board, space, hasLane ? 1 : 0);
  // Over narrow columns the values would run together, so they take turns on three rows.
  return hasLane && layout.cell < NARROW_CELL * layout.ratio ? layOutWith(board, space, 3) : layout;
}

/** Two boards side by side, each under its label. @type {(board: Board, space: { width: number, height: number }) => ReturnType<typeof layOutWith>} */
export const layOutPair = (board, space) => layOutWith({ ...board, width: 2 * board.width + PAIR_GAP }, space, 0, true);

/**
 * @param {Board} board
 * @param {{ width: number, height: number }} space
 * @param {number} lane In rows.
 */
function layOutWith({ width, height }, space, lane, isPair = false) {
  const ratio = devicePixelRatio;
  const type = Math.round(RULER_TYPE * ratio);
  const gutter = Math.round(type * (0.6 + 0.65 * `${height - 1}`.length));
  const ruler = Math.round(type * (isPair ? 3.3 : 1.5));
  const room = { width: Math.floor(space.width * ratio), height: Math.floor(space.height * ratio) };

  const fitsDown = (room.height - ruler) / (height + lane);
  const isTall = fitsDown < SMALLEST_CELL * ratio;
  if (isTall) room.width -= Math.ceil((OVERVIEW_WIDTH + OVERVIEW_GAP) * ratio);
  const wanted = Math.min(
    (room.width - gutter) / width,
    isTall ? Math.min(SCROLLING_CELL * ratio, room.height / FEWEST_ROWS_SHOWN) : fitsDown,
  );
  const cell = Math.floor(
    Math.max((isPair ? SMALLEST_PAIRED_CELL : SMALLEST_CELL) * ratio, Math.min(wanted, LARGEST_CELL * ratio)),
  );

  const header = ruler + lane * cell;
  const whole = { width: gutter + width * cell, height: header + height * cell };
  const shown = {
    width: Math.max(1, Math.min(whole.width, room.width)),
    height: Math.max(1, Math.min(whole.height, room.height)),
  };
  return { ratio, type, gutter, ruler, header, lane, cell, whole, shown, isTall, isWide: whole.width > shown.width };
}
