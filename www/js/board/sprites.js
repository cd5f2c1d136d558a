// The images that a board is drawn from: one for each tile, or one of the whole board where cells are too small for that.

import { memoizeLast } from "../app/memoize.js";
import { descriptionOf, isEmpty, kindOf, symbolOf } from "../engine/puzzle.js";
import { RAINBOW, channelsOf, coloursOf } from "./palette.js";

/** @import { Board, Game, Paint } from "../engine/engine.js" */
/** @import { Palette } from "./palette.js" */

export const FONT = 'system-ui, "Segoe UI", "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
/** The eight neighbours, clockwise from above. A tile's `joins` have a bit for each. */
export const AROUND = [-1, -1, 0, 1, 1, 1, 0, -1].map((row, index, rows) => ({ row, col: rows[(index + 2) % 8] }));
/** Below this many pixels, a cell is a plain speck of colour. */
export const SMALLEST_TILE = 6;

/** Corner radius, in cells. */
const ROUNDNESS = { square: 0.14, rounded: 0.3, round: 0.42 };
/** The darker edge under a tile, in cells. */
const LIP = 0.07;
const MOST_PIXELS_KEPT = 8e6;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** A tile needs a whole number of pixels, and a speck does not. @param {number} room */
export const cellThatFits = (room) => (room < SMALLEST_TILE ? Math.max(room, 0.01) : Math.floor(room));

export const roundnessOf = (/** @type {Game} */ game) => ROUNDNESS[descriptionOf(game).info.shape];

/** @type {(width: number, height: number, settings?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export function newContext(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/** @type {(game: Game, value: number, cell: number, palette: Palette, joins: number) => HTMLCanvasElement} */
export function spriteOf(game, value, cell, palette, joins) {
  const key = `${game} ${value} ${cell} ${palette.isDark} ${joins}`;
  const known = sprites.get(key);
  if (known) return known;

  const { fill, ink } = coloursOf(game, value, palette);
  const ctx = newContext(cell, cell);
  const stripes = ctx.createLinearGradient(0, 0, cell, cell);
  RAINBOW.forEach((colour, index) => stripes.addColorStop((index + 0.5) / RAINBOW.length, colour));
  const { paint } = kindOf(game, value) ?? {};
  const { roundness, lip } = formOf(game, paint);
  const [whole, face] = [0, lip].map((depth) => shapeOf(cell, joins, cell * roundness, Math.round(depth * cell)));
  /** @type {(shape: Path2D, style: string | CanvasGradient) => void} */
  function layer(shape, style) {
    ctx.fillStyle = style;
    ctx.fill(shape);
  }
  layer(whole, fill);
  layer(whole, "#00000038");
  layer(face, paint === "rainbow" ? stripes : fill);
  if (paint === "hole") {
    Object.assign(ctx, { strokeStyle: palette.softInk, lineWidth: cell * 0.05 });
    ctx.arc(cell / 2, cell / 2, cell * 0.44, 0, 2 * Math.PI);
    ctx.stroke();
  }
  const text = symbolOf(game, value);
  // A long number gets smaller type, and none once that would be too small to read.
  const size = Math.round(cell * Math.min(cell < 24 ? 0.62 : 0.5, 1.4 / text.length));
  Object.assign(ctx, { font: `700 ${size}px ${FONT}`, textAlign: "center", fillStyle: ink });
  if (size >= 6) ctx.fillText(text, cell / 2, (cell * (1 - lip)) / 2 + size * 0.36, cell * 0.8);
  if (sprites.size * cell * cell > MOST_PIXELS_KEPT) sprites.clear();
  sprites.set(key, ctx.canvas);
  return ctx.canvas;
}

/** @type {(game: Game, paint: Paint | undefined) => { roundness: number, lip: number }} A floor or a hole is flat. */
function formOf(game, paint) {
  if (paint === "hole") return { roundness: 0.5, lip: 0 };
  if (paint === "wall" || paint === "armoured") return { roundness: ROUNDNESS.square, lip: LIP };
  if (typeof paint === "object" && "floor" in paint) return { roundness: ROUNDNESS.square, lip: 0 };
  if (typeof paint === "object" && "thing" in paint) return { roundness: ROUNDNESS[paint.thing[1]], lip: LIP };
  return { roundness: roundnessOf(game), lip: LIP };
}

/** A tile that reaches its cell's edge wherever it joins. @type {(cell: number, joins: number, radius: number, lip: number) => Path2D} */
function shapeOf(cell, joins, radius, lip) {
  const [up, upRight, right, downRight, down, downLeft, left, upLeft] = AROUND.map((_, bit) => (joins >> bit) & 1);
  const gap = Math.max(cell < 8 ? 0 : 1, Math.round(cell * 0.045));
  const far = cell - gap;
  const floor = far - lip;
  const radii = [up | left, up | right, down | right, down | left].map((isJoined) => (isJoined ? 0 : radius));
  const shape = new Path2D();
  /** @type {(x: number, y: number, toX: number, toY: number, corners?: number[]) => void} */
  const add = (x, y, toX, toY, corners) => shape.roundRect(x, y, toX - x, toY - y, corners);
  add(left ? 0 : gap, gap, right ? cell : far, floor, radii);
  add(gap, up ? 0 : gap, far, down ? cell : floor, radii);
  if (up & left & upLeft) add(0, 0, gap, gap);
  if (up & right & upRight) add(far, 0, cell, gap);
  if (down & left & downLeft) add(0, floor, gap, cell);
  if (down & right & downRight) add(far, floor, cell, cell);
  return shape;
}

/** One canvas serves all bitmaps, since a large one is slow to be freed. @type {CanvasRenderingContext2D} */
let bitmap;

/** @type {(game: Game, board: Board, palette: Palette) => HTMLCanvasElement} A pixel a cell, until the next call. */
export const bitmapOf = memoizeLast((game, { width, height, cells }, palette) => {
  /** @type {Map<number, number>} */
  const known = new Map();
  /** @param {number} value */
  function pixelOf(value) {
    const bytes = isEmpty(game, value) ? [0, 0, 0, 0] : [...channelsOf(coloursOf(game, value, palette).fill), 255];
    const [pixel] = new Int32Array(Uint8Array.from(bytes).buffer);
    known.set(value, pixel);
    return pixel;
  }
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index];
    // Runs of one value are common, and save the look-up.
    pixels[index] = index > 0 && value === cells[index - 1] ? pixels[index - 1] : (known.get(value) ?? pixelOf(value));
  }
  bitmap ??= newContext(1, 1);
  Object.assign(bitmap.canvas, { width, height });
  bitmap.putImageData(image, 0, 0);
  return bitmap.canvas;
});
