// Shapes on a grid of cells. Sizes are whole device pixels, which keeps the picture crisp.

import { descriptionOf, kindOf, symbolOf } from "../state/puzzle.js";
import { RAINBOW, coloursOf } from "./palette.js";

/** @import { Cell, Game, Tile } from "../engine/engine.js" */
/** @import { Palette } from "./palette.js" */
/**
 * Where a board lies on a canvas.
 * @typedef {object} View
 * @property {number} x The left of column 0.
 * @property {number} y The top of row 0, which may be off the canvas.
 * @property {number} cell
 * @property {number} firstRow
 * @property {number} endRow One past the last row in sight.
 */

export const FONT = 'system-ui, "Segoe UI", "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
/** Corner radius, in cells. */
const ROUNDNESS = { square: 0.14, rounded: 0.3, round: 0.46 };
const MOST_SPRITES = 256;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function newContext(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {View} view
   * @param {Game} game
   * @param {Palette} palette
   */
  constructor(ctx, view, game, palette) {
    this.ctx = ctx;
    this.view = view;
    this.game = game;
    this.palette = palette;
    this.roundness = ROUNDNESS[descriptionOf(game).info.shape];
  }

  left = (/** @type {number} */ col) => this.view.x + col * this.view.cell;
  top = (/** @type {number} */ row) => this.view.y + row * this.view.cell;
  sees = (/** @type {number} */ row) => row > this.view.firstRow - 1 && row < this.view.endRow;

  /**
   * @param {Tile} tile Its row may be fractional.
   * @param {number} alpha
   * @param {number} scale
   */
  tile({ row, col, value }, alpha = 1, scale = 1) {
    if (!this.sees(row) || scale <= 0) return;
    const { cell } = this.view;
    const inset = (cell * (1 - scale)) / 2;
    this.ctx.globalAlpha = alpha;
    this.ctx.drawImage(
      this.#sprite(value),
      this.left(col) + inset,
      Math.round(this.top(row)) + inset,
      cell * scale,
      cell * scale,
    );
    this.ctx.globalAlpha = 1;
  }

  /**
   * What a removed tile leaves behind until the next step.
   * @param {Tile} tile
   * @param {boolean} isLit
   */
  ghost(tile, isLit = false) {
    if (!this.sees(tile.row)) return;
    const { fill } = coloursOf(this.game, tile.value, this.palette);
    this.ctx.setLineDash(isLit ? [] : [this.view.cell * 0.11, this.view.cell * 0.09]);
    this.ring(tile, fill === this.palette.stone ? this.palette.softInk : fill, isLit ? 0.09 : 0.04, 0.13);
    this.ctx.setLineDash([]);
    this.label(
      symbolOf(this.game, tile.value),
      tile,
      isLit ? this.palette.ink : this.palette.softInk,
      isLit ? 0.46 : 0.38,
    );
  }

  /**
   * @param {Cell} at
   * @param {string} colour
   * @param {number} weight In cells, like `inset`.
   * @param {number} inset
   */
  ring(at, colour, weight = 0.07, inset = 0.035) {
    if (this.sees(at.row)) this.frame(at, 1, colour, weight, inset);
  }

  /** @type {(corner: Cell, size: number, colour: string, weight: number, inset: number) => void} A ring around a square. */
  frame({ row, col }, size, colour, weight, inset) {
    this.#path(row + inset, col + inset, size - 2 * inset, size - 2 * inset, this.roundness);
    this.ctx.strokeStyle = colour;
    this.ctx.lineWidth = Math.max(1, weight * this.view.cell);
    this.ctx.stroke();
  }

  /** @type {(cells: Cell[], colour: string, weight: number) => void} A line around some cells. */
  outline(cells, colour, weight) {
    const { ctx, view, left, top } = this;
    const near = cells.filter(({ row }) => row >= view.firstRow - 1 && row <= view.endRow);
    const places = new Set(near.map(({ row, col }) => `${row} ${col}`));
    const lacks = (/** @type {number} */ row, /** @type {number} */ col) => !places.has(`${row} ${col}`);
    /** @type {(row: number, col: number, rows: number, cols: number) => void} */
    const edge = (row, col, rows, cols) => {
      ctx.moveTo(left(col), top(row));
      ctx.lineTo(left(col + cols), top(row + rows));
    };
    ctx.beginPath();
    for (const { row, col } of near) {
      if (lacks(row - 1, col)) edge(row, col, 0, 1);
      if (lacks(row + 1, col)) edge(row + 1, col, 0, 1);
      if (lacks(row, col - 1)) edge(row, col, 1, 0);
      if (lacks(row, col + 1)) edge(row, col + 1, 1, 0);
    }
    Object.assign(ctx, { strokeStyle: colour, lineWidth: Math.max(1, weight * view.cell), lineCap: "round" });
    ctx.stroke();
  }

  /**
   * A filled, rounded box, measured in cells.
   * @param {[row: number, col: number, rows: number, cols: number]} box
   * @param {string | CanvasGradient} colour
   * @param {number} alpha
   * @param {number} radius
   */
  box([row, col, rows, cols], colour, alpha = 1, radius = 0.15) {
    if (row + rows < this.view.firstRow - 5 || row > this.view.endRow) return;
    this.#path(row, col, rows, cols, radius);
    this.ctx.globalAlpha = alpha;
    this.ctx.fillStyle = colour;
    this.ctx.fill();
    this.ctx.globalAlpha = 1;
  }

  /**
   * @param {string} text
   * @param {Cell} at
   * @param {string} colour
   * @param {number} size In cells, like `widest`.
   * @param {number} widest
   */
  label(text, { row, col }, colour, size, widest = 0.8) {
    const { ctx, view } = this;
    ctx.font = `700 ${Math.round(view.cell * size)}px ${FONT}`;
    ctx.textAlign = "center";
    ctx.textBaseline = "alphabetic";
    ctx.fillStyle = colour;
    // Baselines differ between browsers less than "middle" does.
    ctx.fillText(text, this.left(col + 0.5), this.top(row + 0.5 + size * 0.36), view.cell * widest);
  }

  /** @param {Cell} at An empty cell. */
  dot({ row, col }) {
    const side = Math.max(1, Math.round(this.view.cell * 0.07));
    this.ctx.fillStyle = this.palette.dot;
    this.ctx.fillRect(
      Math.round(this.left(col + 0.5) - side / 2),
      Math.round(this.top(row + 0.5) - side / 2),
      side,
      side,
    );
  }

  /** @type {(at: Cell, number: number, isMinor: boolean) => void} A number over the top left corner of a cell. */
  badge(at, number, isMinor) {
    if (!this.sees(at.row) || this.view.cell < 12) return;
    const { ink, page } = this.palette;
    const [height, size] = isMinor ? [0.34, 0.26] : [0.44, 0.32];
    const width = (height / 2) * (1 + `${number}`.length);
    // A minor one stays within its cell, since its neighbours may have one too.
    const out = isMinor ? -0.03 : height / 3;
    const [row, col] = [Math.max(this.view.firstRow, at.row - out), Math.max(0, at.col - out)];
    this.box([row, col, height, width], isMinor ? page : ink, 1, height / 2);
    this.label(
      `${number}`,
      { row: row + height / 2 - 0.5, col: col + width / 2 - 0.5 },
      isMinor ? ink : page,
      size,
      width,
    );
  }

  /** @param {Cell} at */
  marble({ row, col }) {
    this.box([row + 0.23, col + 0.23, 0.54, 0.54], this.palette.ink, 1, 0.27);
    this.box([row + 0.33, col + 0.34, 0.14, 0.14], this.palette.page, 0.8, 0.07);
  }

  /** @type {(row: number, col: number, rows: number, cols: number, radius: number) => void} */
  #path(row, col, rows, cols, radius) {
    const { cell } = this.view;
    this.ctx.beginPath();
    this.ctx.roundRect(this.left(col), this.top(row), cols * cell, rows * cell, radius * cell);
  }

  /** @param {number} value */
  #sprite(value) {
    const { cell } = this.view;
    const { fill, ink } = coloursOf(this.game, value, this.palette);
    const key = `${this.game} ${value} ${cell} ${fill}`;
    const known = sprites.get(key);
    if (known) return known;

    const ctx = newContext(cell, cell);
    const painter = new Painter(ctx, { x: 0, y: 0, cell, firstRow: 0, endRow: 1 }, this.game, this.palette);
    const gap = Math.max(cell < 8 ? 0 : 1, Math.round(cell * 0.04)) / cell;
    const [side, lip, radius] = [1 - 2 * gap, 0.07, this.roundness];
    painter.box([gap, gap, side, side], fill, 1, radius);
    painter.box([gap, gap, side, side], "#000", 0.22, radius);
    const stripes = ctx.createLinearGradient(0, 0, cell, cell);
    RAINBOW.forEach((colour, index) => stripes.addColorStop((index + 0.5) / RAINBOW.length, colour));
    painter.box(
      [gap, gap, side - lip, side],
      kindOf(this.game, value)?.paint === "rainbow" ? stripes : fill,
      1,
      radius,
    );
    if (cell >= 9) painter.label(symbolOf(this.game, value), { row: -lip / 2, col: 0 }, ink, cell < 24 ? 0.62 : 0.5);
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprites.set(key, ctx.canvas);
    return ctx.canvas;
  }
}
