// What stands around a board: its row and column numbers, and its label.

import { FONT } from "./sprites.js";

/** @import { Board  } from "../engine/engine.js" */
/** @import { Painter } from "./painter.js" */

/**
 * @param {Painter} painter
 * @param {Board} board
 * @param {{ size: number, right: number, bottom: number, firstColumn: number }} place
 *   The type size, the edges that the numbers stand against, and what column 0 is called.
 */
export function paintRulers(painter, board, { size, right, bottom, firstColumn }) {
  const { ctx, view } = painter;
  /** @type {(room: number) => number} The least round step between numbers that gives each this many pixels. */
  const stepFor = (room) => [1, 5, 10, 20, 50, 100, 200].find((step) => step * view.cell >= room) ?? 500;
  const widest = size * 0.625 * Math.max(2, `${board.width - 1}`.length);
  const every = stepFor(view.cell >= widest ? widest : widest + size);
  Object.assign(ctx, { font: `${size}px ${FONT}`, fillStyle: painter.palette.softInk, textBaseline: "middle" });
  ctx.textAlign = "right";
  for (let row = view.firstRow; row < view.endRow; row++) {
    const y = painter.top(row + 0.5);
    if (row % every === 0 && y > bottom + size / 2) ctx.fillText(`${row}`, right - size * 0.4, y);
  }
  ctx.textAlign = "center";
  for (let col = 0; col < board.width; col += every) {
    const x = painter.left(col + 0.5);
    if (x > right) ctx.fillText(`${col + firstColumn}`, x, bottom - size * 0.65);
  }
}

/** @type {(painter: Painter, label: string, board: Board, place: { size: number, bottom: number }) => void} */
export function paintLabel({ ctx, view, palette, left }, label, { width }, { size, bottom }) {
  const font = `700 ${size}px ${FONT}`;
  Object.assign(ctx, { font, fillStyle: palette.ink, textAlign: "center", textBaseline: "bottom" });
  ctx.fillText(label, left(width / 2), bottom, width * view.cell);
}
