// What stands around a board: its row and column numbers, and its label.

import { FONT } from "./sprites.js";

/** @import { Painter } from "./painter.js" */

/**
 * @param {Painter} painter
 * @param {{ size: number, right: number, bottom: number, firstColumn: number, label?: string }} rulers
 *   The font size, the edges that the numbers stand against, what column 0 is called, and the text above the numbers.
 */
export function paintRulers({ ctx, view, puzzle, palette, left, top }, { size, right, bottom, firstColumn, label }) {
  const { width } = puzzle.board;
  /** @type {(room: number) => number} The least round step between numbers that gives each this many pixels. */
  const stepFor = (room) => [1, 5, 10, 20, 50, 100, 200].find((step) => step * view.cell >= room) ?? 500;
  const widest = size * 0.625 * Math.max(2, `${width - 1}`.length);
  const every = stepFor(view.cell >= widest ? widest : widest + size);
  Object.assign(ctx, { font: `${size}px ${FONT}`, fillStyle: palette.softInk, textBaseline: "middle" });
  ctx.textAlign = "right";
  for (let row = view.firstRow; row < view.endRow; row++) {
    const y = top(row + 0.5);
    if (row % every === 0 && y > bottom + size / 2) ctx.fillText(`${row}`, right - size * 0.4, y);
  }
  ctx.textAlign = "center";
  for (let col = 0; col < width; col += every) {
    const x = left(col + 0.5);
    if (x > right) ctx.fillText(`${col + firstColumn}`, x, bottom - size * 0.65);
  }
  if (!label) return;
  Object.assign(ctx, { font: `700 ${1.25 * size}px ${FONT}`, fillStyle: palette.ink, textBaseline: "bottom" });
  ctx.fillText(label, left(width / 2), bottom - 1.6 * size, width * view.cell);
}
