// Shapes on a grid of cells. A tile's size is whole device pixels, which keeps the picture crisp.

import { state } from "../app/state.js";
import { gameOf, kindOf, symbolOf } from "../engine/puzzle.js";
import { AROUND, FONT, SMALLEST_TILE, roundnessOf, spriteOf } from "./sprites.js";
import { coloursOf, paletteFor } from "./palette.js";

/** @import { Cell, Puzzle, Tile } from "../engine/engine.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {[row: number, col: number, rows: number, cols: number]} Box In cells. */
/**
 * Where a board lies on a canvas.
 * @typedef {object} View
 * @property {number} x The left of column 0.
 * @property {number} y The top of row 0, which may be off the canvas.
 * @property {number} cell
 * @property {number} firstRow
 * @property {number} endRow One past the last row in sight.
 */

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {View} view
   * @param {Puzzle} puzzle
   * @param {Palette} palette
   */
  constructor(ctx, view, puzzle, palette = paletteFor(state.isDark)) {
    this.ctx = ctx;
    this.view = view;
    this.puzzle = puzzle;
    this.game = gameOf(puzzle);
    this.palette = palette;
    this.roundness = roundnessOf(this.game);
  }

  left = (/** @type {number} */ col) => this.view.x + col * this.view.cell;
  top = (/** @type {number} */ row) => this.view.y + row * this.view.cell;
  sees = (/** @type {number} */ row) => row > this.view.firstRow - 1 && row < this.view.endRow;

  isHole = (/** @type {number} */ value) => kindOf(this.game, value)?.paint === "hole";

  /** The first column that is on the canvas, and one past the last. @param {number} width */
  columnsInSight(width) {
    const { x, cell } = this.view;
    return [Math.max(0, Math.floor(-x / cell)), Math.min(width, Math.ceil((this.ctx.canvas.width - x) / cell))];
  }

  /**
   * @param {Tile} tile Its row may be fractional.
   * @param {number} alpha
   * @param {number} scale
   * @param {number} joins The neighbours that it is one shape with.
   */
  tile({ row, col, value }, alpha = 1, scale = 1, joins = 0) {
    const { cell } = this.view;
    if (!this.sees(row) || scale <= 0 || cell < SMALLEST_TILE) return;
    const inset = (cell * (1 - scale)) / 2;
    this.ctx.globalAlpha = alpha;
    this.ctx.drawImage(
      spriteOf(this.game, value, cell, this.palette, joins),
      this.left(col) + inset,
      Math.round(this.top(row)) + inset,
      cell * scale,
      cell * scale,
    );
    this.ctx.globalAlpha = 1;
  }

  /**
   * A tile that is not there: one that has just gone, or is about to land.
   * @param {Tile} tile
   * @param {boolean} isLit
   */
  ghost(tile, isLit = false, isDashed = !isLit) {
    if (!this.sees(tile.row) || this.view.cell < SMALLEST_TILE) return;
    const { fill } = coloursOf(this.game, tile.value, this.palette);
    this.ctx.setLineDash(isDashed ? [this.view.cell * 0.13, this.view.cell * 0.1] : []);
    this.ctx.lineCap = "butt";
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
    this.ctx.beginPath();
    this.#add([row + inset, col + inset, size - 2 * inset, size - 2 * inset], this.roundness);
    this.ctx.strokeStyle = colour;
    this.ctx.lineWidth = Math.max(1, weight * this.view.cell);
    this.ctx.stroke();
  }

  /** @type {(cells: Cell[], colour: string, weight: number) => void} A line just inside some cells, round their corners. */
  outline(cells, colour, weight) {
    const { ctx, view } = this;
    const near = cells.filter(({ row }) => row >= view.firstRow - 2 && row <= view.endRow + 1);
    const places = new Set(near.map(({ row, col }) => `${row} ${col}`));
    const half = 0.5 - weight / 2;
    ctx.beginPath();
    for (const { row, col } of near) {
      for (let side = 0; side < 8; side += 2) {
        // Places are measured from the cell's centre: out through this side, and clockwise along it.
        const out = AROUND[side];
        const along = AROUND[(side + 2) % 8];
        /** @type {(outwards: number, onwards: number) => [number, number]} */
        const at = (outwards, onwards) => [
          row + out.row * outwards + along.row * onwards,
          col + out.col * outwards + along.col * onwards,
        ];
        /** @type {(outwards: number, onwards: number) => boolean} */
        const has = (outwards, onwards) => places.has(at(outwards, onwards).join(" "));
        /** @type {(outwards: number, onwards: number) => [number, number]} */
        const point = (outwards, onwards) => {
          const [y, x] = at(outwards, onwards);
          return [this.left(x + 0.5), this.top(y + 0.5)];
        };
        // The side ends short at an outer corner, runs on at an inner one, and else meets its neighbour's.
        const reach = (/** @type {1 | -1} */ way) => {
          if (!has(0, way)) return way * (half - this.roundness);
          return way * (has(1, way) ? 1 - half : 0.5);
        };
        if (has(1, 0)) continue;
        ctx.moveTo(...point(half, reach(-1)));
        ctx.lineTo(...point(half, reach(1)));
        if (!has(0, 1)) ctx.arcTo(...point(half, half), ...point(0, half), this.roundness * view.cell);
      }
    }
    Object.assign(ctx, { strokeStyle: colour, lineWidth: Math.max(1, weight * view.cell), lineCap: "round" });
    ctx.stroke();
  }

  /** @type {(floor: number, share: number, paint: () => void) => void} Scales what `paint` draws down towards the row `floor`. */
  squashed(floor, share, paint) {
    this.ctx.save();
    this.ctx.transform(1, 0, 0, 1 - share, 0, this.top(floor) * share);
    paint();
    this.ctx.restore();
  }

  /** @type {(box: Box, colour: string, alpha?: number, radius?: number) => void} Filled and rounded. */
  box(box, colour, alpha, radius) {
    this.boxes([box], colour, alpha, radius);
  }

  /** @type {(boxes: Box[], colour: string, alpha?: number, radius?: number) => void} No darker where they overlap. */
  boxes(boxes, colour, alpha = 1, radius = 0.15) {
    const { ctx, view } = this;
    ctx.beginPath();
    for (const box of boxes) if (box[0] + box[2] >= view.firstRow - 5 && box[0] <= view.endRow) this.#add(box, radius);
    Object.assign(ctx, { globalAlpha: alpha, fillStyle: colour });
    ctx.fill();
    ctx.globalAlpha = 1;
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
    const row = Math.max(this.view.firstRow, at.row - out);
    const col = Math.max(0, at.col - out);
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

  /** @type {(box: Box, radius: number) => void} */
  #add([row, col, rows, cols], radius) {
    const { cell } = this.view;
    this.ctx.roundRect(this.left(col), this.top(row), cols * cell, rows * cell, radius * cell);
  }
}
