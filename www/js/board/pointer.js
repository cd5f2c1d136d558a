// Pointing at a cell, with the mouse, a finger or the arrow keys.

import { focusBoard } from "../app/focus.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { isSameCell } from "../engine/puzzle.js";
import { currentMode } from "./mode.js";

/** @import { Cell } from "../engine/engine.js" */
/** @import { Keys } from "./mode.js" */

/** Commits a number that is still being typed in Build, and says whether that changed the board's size. */
function commitTyped() {
  const { width, height } = visit.puzzle.board;
  if (document.activeElement instanceof HTMLInputElement && visit.tab === "build") focusBoard();
  return width !== visit.puzzle.board.width || height !== visit.puzzle.board.height;
}

/** @param {Cell | null} pointed */
function point(pointed) {
  if (!isSameCell(pointed, state.pointed)) update({ pointed });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(event: MouseEvent) => Cell | null} cellUnder
 */
export function listenForPointer(canvas, cellUnder) {
  // A mouse commits on entering, so that its click lands on the board as it will be.
  canvas.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && commitTyped());
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      // A size that was typed and not yet entered moves the cells, so this press was aimed at another board.
      if (type === "pointerdown" && commitTyped()) return;
      const cell = type === "pointercancel" ? null : cellUnder(event);
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      if (type !== "pointerup") point(cell);
      currentMode().pointer?.(event, cell);
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "mouse") return;
    point(null);
    currentMode().pointer?.(event, null);
  });
  canvas.addEventListener("contextmenu", (event) => currentMode().pointer && event.preventDefault());
}

/** Moves the cell cursor, which starts at the bottom left. */
function movePointed(/** @type {number} */ rows, /** @type {number} */ cols) {
  const { width, height } = visit.puzzle.board;
  const { row, col } = state.pointed ?? { row: height - 1 - rows, col: -cols };
  update({
    pointed: { row: Math.max(0, Math.min(row + rows, height - 1)), col: Math.max(0, Math.min(col + cols, width - 1)) },
  });
}

/** @type {(prefix: string) => Keys} */
export const cursorKeys = (prefix) => ({
  [`${prefix}ArrowUp`]: () => movePointed(-1, 0),
  [`${prefix}ArrowDown`]: () => movePointed(1, 0),
  [`${prefix}ArrowLeft`]: () => movePointed(0, -1),
  [`${prefix}ArrowRight`]: () => movePointed(0, 1),
});
