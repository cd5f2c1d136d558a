// Pointing at a cell, with the mouse, a finger or the arrow keys.

import { focusBoard } from "../app/focus.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { isSameCell } from "../engine/puzzle.js";
import { currentMode } from "./mode.js";

/** @import { Cell } from "../engine/engine.js" */
/** @import { Keys } from "./mode.js" */

const EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"]);

/** Commits a number that is still being typed in Build, and says whether that changed the board's size. */
function commitTyped() {
  const { width, height } = visit.puzzle.board;
  if (document.activeElement instanceof HTMLInputElement && visit.tab === "build") focusBoard();
  return width !== visit.puzzle.board.width || height !== visit.puzzle.board.height;
}

/** @type {(canvas: HTMLCanvasElement, cellUnder: (event: MouseEvent) => Cell | null) => void} */
export function listenForPointer(canvas, cellUnder) {
  // A mouse commits on entering, so that its click lands on the board as it will be.
  canvas.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && commitTyped());
  /** @param {PointerEvent} event */
  function handle(event) {
    const { type, pointerType } = event;
    // A finger leaves whenever it lifts, and its cell stays pointed at.
    if (type === "pointerleave" && pointerType !== "mouse") return;
    // A size that was typed and not yet entered moves the cells, so this press was aimed at another board.
    if (type === "pointerdown" && commitTyped()) return;
    if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    const cell = type === "pointercancel" || type === "pointerleave" ? null : cellUnder(event);
    if (type !== "pointerup" && !isSameCell(cell, state.pointed)) update({ pointed: cell });
    currentMode().pointer?.(event, cell);
  }
  for (const type of EVENTS) canvas.addEventListener(type, handle);
  canvas.addEventListener("contextmenu", (event) => currentMode().pointer && event.preventDefault());
}

/** Moves the cell cursor, which starts at the bottom left. */
function movePointed(/** @type {number} */ rows, /** @type {number} */ cols) {
  const { width, height } = visit.puzzle.board;
  const { row, col } = state.pointed ?? { row: height - 1 - rows, col: -cols };
  const within = (/** @type {number} */ index, /** @type {number} */ size) => Math.max(0, Math.min(index, size - 1));
  update({ pointed: { row: within(row + rows, height), col: within(col + cols, width) } });
}

/** @type {(prefix: string) => Keys} */
export const cursorKeys = (prefix) => ({
  [`${prefix}ArrowUp`]: () => movePointed(-1, 0),
  [`${prefix}ArrowDown`]: () => movePointed(1, 0),
  [`${prefix}ArrowLeft`]: () => movePointed(0, -1),
  [`${prefix}ArrowRight`]: () => movePointed(0, 1),
});
