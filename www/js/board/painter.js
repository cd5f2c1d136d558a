// Shapes on a grid of cells. Places and lengths are in cells, and may be fractional.

import { state } from "../app/state.js";
import { gameOf, symbolOf } from "../engine/puzzle.js";
import { coloursOf, paletteFor } from "./palette.js";
import { AROUND, FONT, SMALLEST_TILE, roundnessOf, spriteOf } from "./sprites.js";

/** @import { Cell, Puzzle, Tile } from "../engine/engine.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {[row: number, col: number, rows: number, cols: number]} Box */
/**
 * @typedef {{ x: number, y: number, cell: number, firstRow: number, endRow: number }} View Where a board lies on a
 *   canvas: the corner of its first cell and a cell's size, in device pixels, and the range of rows in sight.
 */

const SIDES = AROUND.filter((_, index) => index % 2 === 0);

/** @type {(from: Cell, way: Cell, ahead: number, right?: number) => Cell} The place reached by one who faces `way`. */
export const offset = (from, way, ahead, right = 0) => ({
  row: from.row + way.row * ahead + way.col * right,
  col: from.col + way.col * ahead - way.row * right,
});

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {View} view
   * @param {Puzzle} puzzle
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
  fillOf = (/** @type {Tile} */ { value }) => coloursOf(this.game, value, this.palette).fill;

  /** `joins` are the neighbours that it is one shape with. @param {Tile} tile */
  tile({ row, col, value }, alpha = 1, scale = 1, joins = 0) {
    const { ctx, view } = this;
    if (!this.sees(row) || scale <= 0 || view.cell < SMALLEST_TILE) return;
    const sprite = spriteOf(this.game, value, view.cell, this.palette, joins);
    const side = view.cell * scale;
    const inset = (view.cell - side) / 2;
    // Whole pixels keep a falling tile crisp.
    this.faded(alpha, () =>
      ctx.drawImage(sprite, this.left(col) + inset, Math.round(this.top(row)) + inset, side, side),
    );
  }

  /** A tile that is not there: one that has just gone, or is about to land. @param {Tile} tile */
  ghost(tile, isLit = false, isDashed = !isLit) {
    const { ctx, view, palette } = this;
    if (!this.sees(tile.row) || view.cell < SMALLEST_TILE) return;
    const fill = this.fillOf(tile);
    ctx.setLineDash(isDashed ? [view.cell * 0.13, view.cell * 0.1] : []);
    this.ring(tile, fill === palette.stone ? palette.softInk : fill, isLit ? 0.09 : 0.04, 0.13);
    ctx.setLineDash([]);
    this.label(symbolOf(this.game, tile.value), tile, isLit ? palette.ink : palette.softInk, isLit ? 0.46 : 0.38);
  }

  /** @type {(at: Cell, colour: string, weight?: number, inset?: number, side?: number) => void} Of a cell, or a square from it. */
  ring({ row, col }, colour, weight = 0.07, inset = 0.035, side = 1) {
    if (side === 1 && !this.sees(row)) return;
    this.ctx.beginPath();
    this.#add([row + inset, col + inset, side - 2 * inset, side - 2 * inset], this.roundness);
    this.#stroke(colour, weight, "butt");
  }

  /** @type {(cells: Cell[], colour: string, weight: number) => void} A line just inside some cells, round their corners. */
  outline(cells, colour, weight) {
    const { ctx, view } = this;
    const near = cells.filter(({ row }) => row >= view.firstRow - 2 && row <= view.endRow + 1);
    const keyOf = (/** @type {Cell} */ { row, col }) => `${row} ${col}`;
    const places = new Set(near.map(keyOf));
    const half = 0.5 - weight / 2;
    ctx.beginPath();
    for (const cell of near) {
      for (const out of SIDES) {
        // Places are measured from the cell's centre: out through this side, and clockwise along it.
        /** @type {(outwards: number, onwards: number) => boolean} */
        const has = (outwards, onwards) => places.has(keyOf(offset(cell, out, outwards, onwards)));
        /** @type {(outwards: number, onwards: number) => [number, number]} */
        const point = (outwards, onwards) => {
          const { row, col } = offset(cell, out, outwards, onwards);
          return [this.left(col + 0.5), this.top(row + 0.5)];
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
    this.#stroke(colour, weight, "round");
  }

  /** @type {(cells: Cell[], colour: string, weight: number) => void} Through their centres. */
  line(cells, colour, weight) {
    this.ctx.beginPath();
    for (const { row, col } of cells) this.ctx.lineTo(this.left(col + 0.5), this.top(row + 0.5));
    this.#stroke(colour, weight, "round");
  }

  /** @type {(alpha: number, paint: () => void) => void} */
  faded(alpha, paint) {
    this.ctx.globalAlpha = alpha;
    paint();
    this.ctx.globalAlpha = 1;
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
    ctx.fillStyle = colour;
    this.faded(alpha, () => ctx.fill());
  }

  /** @type {(cells: Cell[], colour: string, alpha: number) => void} */
  shade(cells, colour, alpha) {
    const boxes = cells.map(({ row, col }) => /** @type {Box} */ ([row, col, 1, 1]));
    this.boxes(boxes, colour, alpha, 0);
  }

  /** @type {(at: Cell, across: number, colour: string, alpha?: number) => void} In the middle of a cell. */
  disc({ row, col }, across, colour, alpha) {
    const inset = (1 - across) / 2;
    this.box([row + inset, col + inset, across, across], colour, alpha, across / 2);
  }

  /** @param {Cell} at */
  marble(at) {
    this.disc(at, 0.54, this.palette.ink);
    this.disc({ row: at.row - 0.1, col: at.col - 0.09 }, 0.14, this.palette.page, 0.8);
  }

  /** @type {(text: string, at: Cell, colour: string, size: number, widest?: number) => void} In the middle of a cell. */
  label(text, { row, col }, colour, size, widest = 0.8) {
    const { ctx, view } = this;
    const font = `700 ${Math.round(view.cell * size)}px ${FONT}`;
    // Baselines differ between browsers less than "middle" does.
    Object.assign(ctx, { font, fillStyle: colour, textAlign: "center", textBaseline: "alphabetic" });
    ctx.fillText(text, this.left(col + 0.5), this.top(row + 0.5 + size * 0.36), view.cell * widest);
  }

  /** @type {(text: string, box: Box, colours: { fill: string, ink: string }, size: number, radius?: number) => void} */
  tag(text, box, { fill, ink }, size, radius = box[2] / 2) {
    const [row, col, rows, cols] = box;
    this.box(box, fill, 1, radius);
    this.label(text, { row: row + rows / 2 - 0.5, col: col + cols / 2 - 0.5 }, ink, size, 0.9 * cols);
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
    this.tag(`${number}`, [row, col, height, width], isMinor ? { fill: page, ink } : { fill: ink, ink: page }, size);
  }

  /** @type {(box: Box, radius: number) => void} */
  #add([row, col, rows, cols], radius) {
    const { cell } = this.view;
    this.ctx.roundRect(this.left(col), this.top(row), cols * cell, rows * cell, radius * cell);
  }

  /** @type {(colour: string, weight: number, lineCap: CanvasLineCap) => void} */
  #stroke(colour, weight, lineCap) {
    const lineWidth = Math.max(1, weight * this.view.cell);
    Object.assign(this.ctx, { strokeStyle: colour, lineWidth, lineCap, lineJoin: "round" });
    this.ctx.stroke();
  }
}
