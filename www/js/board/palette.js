// The colours of the canvas. They match css/theme.css.

import { descriptionOf, kindOf } from "../engine/puzzle.js";

/** @import { Game, Hue, Scale } from "../engine/engine.js" */
/** @typedef {typeof LIGHT} Palette */

const LIGHT = {
  isDark: false,
  page: "#f7f2e8",
  well: "#ece4d4",
  dot: "#d3c8b2",
  ink: "#24212b",
  softInk: "#615a52",
  accent: "#c2361f",
  blast: "#ff8a1f",
  queue: "#1557c9",
  good: "#17663c",
  bad: "#e0001b",
  stone: "#cdc1ab",
  onStone: "#4f473b",
  black: "#2e2a36",
  wall: "#7d7468",
  hole: "#24212b",
};

/** @type {Palette} */
const DARK = {
  isDark: true,
  page: "#131725",
  well: "#0c0f1a",
  dot: "#272e46",
  ink: "#eef0f7",
  softInk: "#a7afc6",
  accent: "#ff9466",
  blast: "#ffa53d",
  queue: "#82b6ff",
  good: "#7fe0a5",
  bad: "#ff5c6c",
  stone: "#3d4766",
  onStone: "#d5dbee",
  // True black would vanish in the well.
  black: "#2a2d3a",
  wall: "#4a5578",
  hole: "#000000",
};

const WHITE = "#ffffff";
const BLACK = "#24212b";

/** The stronger a cell, the further along this ramp. */
const HEAT = ["#f6c63c", "#f79d3a", "#f3764a", "#d5343b", "#b92b7c", "#8543c4", "#4853d6", "#0f7b89"];

/** The first five are red, green, blue, yellow and purple. */
// prettier-ignore
const COLOURS = [
  "#d5343b", "#4cc276", "#3569db", "#f6c63c", "#8a4fd6", "#f58a33", "#45c8d8", "#f59ac4", "#80604a",
  "#0f7b6c", "#c3d94e", "#b92b7c", "#9db8f7", "#5c6b1f", "#ffc9a3", "#3a3f8f", "#a5e8c5", "#8f1f2e",
  "#d3b0f0", "#1d6a96", "#c9a227", "#56306b", "#fa8a7a", "#25603a", "#b5bcc4", "#a5480f",
];

/** @type {Record<Hue, string>} */
export const HUES = {
  red: "#d5343b",
  orange: "#f58a33",
  yellow: "#f6c63c",
  green: "#4cc276",
  cyan: "#45c8d8",
  blue: "#3569db",
  purple: "#8a4fd6",
  brown: "#a8703f",
};

/** Pale, so that a label shows on every stripe. */
export const RAINBOW = ["#ff9d9d", "#ffd37a", "#f3f58a", "#9be8ad", "#93cdff", "#d1a8ff"];

export const paletteFor = (/** @type {boolean} */ isDark) => (isDark ? DARK : LIGHT);

/** Red, green and blue, each from 0 to 255. @param {string} colour */
export const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @type {(from: string, to: string, share: number) => string} */
function mix(from, to, share) {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((channel, index) => Math.round(channel + (target[index] - channel) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** A fill, with the ink that is easier to read on it. @param {string} fill */
export function withInk(fill) {
  const [red, green, blue] = channelsOf(fill);
  return { fill, ink: 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? BLACK : WHITE };
}

/** @type {(value: number, scale: Scale, palette: Palette) => string} A larger amount stands out more from the well. */
function colourOfAmount(value, { most, hue, isLogarithmic }, palette) {
  const share = Math.min(1, isLogarithmic ? Math.log(value) / Math.log(most) : (value - 1) / (most - 1));
  const [faintest, strongest] = palette.isDark
    ? [mix(palette.well, HUES[hue], 0.25), WHITE]
    : [mix(WHITE, HUES[hue], 0.18), BLACK];
  return share < 0.6 ? mix(faintest, HUES[hue], share / 0.6) : mix(HUES[hue], strongest, (share - 0.6) * 1.25);
}

/** @type {(game: Game, value: number, palette: Palette) => { fill: string, ink: string }} */
export function coloursOf(game, value, palette) {
  const kind = kindOf(game, value);
  const { scale } = descriptionOf(game).info;
  if (!kind && scale && value > 0) return withInk(colourOfAmount(value, scale, palette));
  const paint = kind?.paint ?? "stone";
  if (paint === "stone" || paint === "rubble") return { fill: palette.stone, ink: palette.onStone };
  if (paint === "black" || paint === "hole") return { fill: palette[paint], ink: "#b9b6c4" };
  if (paint === "armoured") return withInk("#5d6270");
  if (paint === "rainbow") return withInk(RAINBOW[4]);
  if (paint === "wall") return withInk(palette.wall);
  if ("thing" in paint) return withInk(HUES[paint.thing[0]]);
  if ("heat" in paint) return withInk(HEAT[paint.heat]);
  if ("colour" in paint) return withInk(COLOURS[paint.colour]);
  return { fill: mix(palette.isDark ? palette.well : WHITE, HUES[paint.floor], 0.3), ink: palette.softInk };
}
