// What Play draws on the board: what the aimed move would do, and above the board the marble or the hint's values.

import { state } from "../app/state.js";
import { lastIndex, momentAt, motion } from "../app/timeline.js";
import { bare } from "../board/step.js";
import { aimedOption, previewOfAim } from "./aim.js";

/** @import { Painter } from "../board/painter.js" */
/** @import { Picture } from "../board/step.js" */

/** Larger values do not fit above a column, so they are given as what they add to the best. */
export const SHOWN_WHOLE_BELOW = 100;

/** The player's position with the aimed move, or null while another step is on show. @returns {Picture | null} */
export function pictureOfAim() {
  if (motion || state.cursor < lastIndex()) return null;
  const preview = previewOfAim();
  if (!preview) return bare(momentAt(state.cursor).board);
  const { board, area, landed, removed } = preview;
  /** @param {Painter} painter */
  function paintOver(painter) {
    const { accent, well } = painter.palette;
    if (area) painter.box(area, accent, 0.1);
    if (area && area[3] > 1) painter.ring({ row: area[0], col: area[1] }, accent, 0.06, 0.02, area[3]);
    painter.shade(removed, well, 0.45);
    painter.outline(removed, accent, 0.06);
    // Hollow, so that nobody takes them for cells that have landed.
    for (const tile of landed) painter.ghost(tile, true, true);
  }
  return { ...bare(board), paintOver, focus: [...landed, ...removed].slice(0, 1) };
}

/** @type {(painter: Painter, row: number, rows: number) => void} */
export function paintLane(painter, row, rows) {
  const columns = state.advice?.columns ?? [];
  const aimed = aimedOption();
  if (aimed && columns.length === 0) painter.marble({ row: row + 0.1, col: aimed.col });

  const { good, page, well, ink, softInk, dot } = painter.palette;
  const fewest = Math.min(...columns.map(({ left }) => left));
  // Neighbours take turns on the rows, so that each has as many columns of room. A stem leads down from each.
  const rowOf = (/** @type {number} */ col) => row - (col % rows);
  for (const col of rows > 1 ? columns.keys() : [])
    painter.box([rowOf(col) + 0.8, col + 0.45, (col % rows) + 0.2, 0.1], dot);
  const [reach, size] = rows > 1 ? [rows / 2 - 0.2, 0.6] : [0.45, 0.42];
  for (const [col, { left, proven }] of columns.entries()) {
    const start = Math.max(0, col + 0.5 - reach);
    const end = Math.min(columns.length, col + 0.5 + reach);
    const colours = left === fewest ? { fill: good, ink: page } : { fill: well, ink: proven ? ink : softInk };
    const value = fewest < SHOWN_WHOLE_BELOW ? `${left}` : `+${left - fewest}`;
    // A value that is not proven is an upper bound.
    painter.tag(proven ? value : `≤${value}`, [rowOf(col) + 0.1, start, 0.78, end - start], colours, size, 0.22);
  }
}
