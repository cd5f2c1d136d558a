// The keyboard: the current mode's keys, and the ones that work everywhere.

import { state, update } from "../state/state.js";

/** @import { Keys, Mode } from "../modes/mode.js" */

/** Moves the cell cursor, which starts at the bottom left. */
function movePointed(/** @type {number} */ rows, /** @type {number} */ cols) {
  const { width, height } = state.puzzle.board;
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

/** @type {Keys} */
const DIALOG_KEYS = {
  "Shift+?": () => update({ dialog: "settings" }),
  o: () => update({ dialog: "open" }),
  s: () => update({ dialog: "share" }),
};

/** Whether a key or a paste belongs to the control that has the focus. */
export function isTyping(/** @type {Event} */ { target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");
}

/** @param {() => Mode} mode */
export function listenForKeys(mode) {
  // After a click, Space should play on, not press the clicked button again.
  let isFocusFromPointer = false;
  addEventListener("pointerdown", () => (isFocusFromPointer = true));
  // Nor should the arrows go on changing a list that was used with the mouse.
  addEventListener(
    "change",
    ({ target }) => isFocusFromPointer && !state.dialog && target instanceof HTMLSelectElement && target.blur(),
  );
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isFocusFromPointer = false;
    if (state.dialog || event.altKey || isTyping(event) || event.target instanceof HTMLSelectElement) return;
    const isOnControl =
      event.target instanceof Element && event.target.matches("button, a, summary, input[type=checkbox]");
    if (isOnControl && !isFocusFromPointer && (event.key === " " || event.key === "Enter")) return;

    const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${keyOf(event)}`;
    /** @type {Keys} */
    const keys = {
      ...cursorKeys("Shift+"),
      Escape: () => update({ pointed: null }),
      ...(!state.isEmbedded && DIALOG_KEYS),
      ...mode().keys(),
    };
    if (!keys[name]) return;
    event.preventDefault();
    // Firefox presses a focused button when Space comes up, whatever became of its going down.
    if (isOnControl && isFocusFromPointer) /** @type {HTMLElement} */ (event.target).blur();
    keys[name]();
  });
}

/** With a Korean keyboard on, a letter key gives a jamo, so its position stands in. */
function keyOf(/** @type {KeyboardEvent} */ { key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : key;
}
