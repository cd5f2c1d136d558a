// The colours of the canvas. They match css/theme.css.

import { GARBAGE } from "../state/puzzle.js";

/** @import { Game } from "../engine/engine.js" */
/** @typedef {typeof LIGHT} Palette */

const LIGHT = {
  page: "#f7f2e8",
  well: "#ece4d4",
  dot: "#d3c8b2",
  ink: "#24212b",
  softInk: "#615a52",
  accent: "#c2361f",
  blast: "#ff8a1f",
  good: "#17663c",
  bad: "#e0001b",
  stone: "#cdc1ab",
  onStone: "#4f473b",
};

/** @type {Palette} */
const DARK = {
  page: "#131725",
  well: "#0c0f1a",
  dot: "#272e46",
  ink: "#eef0f7",
  softInk: "#a7afc6",
  accent: "#ff9466",
  blast: "#ffa53d",
  good: "#7fe0a5",
  bad: "#ff5c6c",
  stone: "#3d4766",
  onStone: "#d5dbee",
};

const WHITE = "#ffffff";
const BLACK = "#24212b";

/** From 2 up: the farther a brick reaches, the further along the ramp. */
const BRICKS = [
  ["#f6c63c", BLACK],
  ["#f79d3a", BLACK],
  ["#f3764a", BLACK],
  ["#d5343b", WHITE],
  ["#b92b7c", WHITE],
  ["#8543c4", WHITE],
  ["#4853d6", WHITE],
  ["#0f7b89", WHITE],
];

/** From 1 up. The first five are Puyo's red, green, blue, yellow and purple. */
const COLOURS = [
  ["#d5343b", WHITE],
  ["#4cc276", BLACK],
  ["#3569db", WHITE],
  ["#f6c63c", BLACK],
  ["#8a4fd6", WHITE],
  ["#f58a33", BLACK],
  ["#45c8d8", BLACK],
  ["#f59ac4", BLACK],
  ["#80604a", WHITE],
];

export const paletteFor = (/** @type {boolean} */ isDark) => (isDark ? DARK : LIGHT);

/**
 * @param {Game} game
 * @param {number} value
 * @param {Palette} palette
 */
export function coloursOf(game, value, palette) {
  const isStone = value === GARBAGE || (game === "bricks" && value === 1);
  const [fill, ink] = isStone
    ? [palette.stone, palette.onStone]
    : game === "bricks"
      ? BRICKS[value - 2]
      : COLOURS[value - 1];
  return { fill, ink };
}
