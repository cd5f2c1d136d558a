// The keyboard: the current mode's keys, and the ones that work everywhere.

import { focusBoard, isTyping } from "../app/focus.js";
import { togglePresenting } from "../app/presenting.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { cursorKeys } from "../board/pointer.js";

/** @import { Keys } from "../board/mode.js" */

/** @type {Keys} */
const DIALOG_KEYS = {
  "Shift+?": () => update({ dialog: "settings" }),
  o: () => update({ dialog: "open" }),
  s: () => update({ dialog: "share" }),
};

/** After a click, Space should play on, not press the clicked button again. */
let isFocusFromPointer = false;

export function listenForKeys() {
  addEventListener("pointerdown", () => (isFocusFromPointer = true));
  // Nor should the arrows go on changing a list that was used with the mouse.
  addEventListener("change", ({ target }) => {
    if (isFocusFromPointer && !state.dialog && target instanceof HTMLSelectElement) target.blur();
  });
  addEventListener("keydown", onKey);
}

/** @returns {Keys} */
const currentKeys = () => ({
  ...cursorKeys("Shift+"),
  Escape: () => update({ pointed: null }),
  ...(!visit.problem && { f: togglePresenting }),
  ...(!visit.isEmbedded && DIALOG_KEYS),
  ...currentMode().keys(),
  ...(state.isPresenting && { Escape: togglePresenting }),
});

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  const isIn = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  if (key === "Tab") isFocusFromPointer = false;

  const isPassedOn = isIn("[data-passes-arrows]") && (key === "ArrowLeft" || key === "ArrowRight");
  const belongsToField = (isTyping(event) && !isPassedOn) || isIn("select");
  const isOnControl = isIn("button, a, summary, input[type=checkbox]");
  const pressesControl = isOnControl && !isFocusFromPointer && (key === " " || key === "Enter");
  if (state.dialog || event.altKey || belongsToField || pressesControl) return;

  const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
  const shift = event.shiftKey ? "Shift+" : "";
  const run = currentKeys()[control + shift + keyOf(event)];
  if (!run) return;
  event.preventDefault();
  // The focus moves to the board, or the next Space would press the control again. The list of steps keeps it.
  const isInList = isIn(".steps *") && !isFocusFromPointer && visit.tab !== "play";
  if ((isOnControl || isPassedOn) && !isInList) focusBoard();
  run();
}

/** With a Korean keyboard on, a letter key gives a jamo, so its position stands in. */
function keyOf(/** @type {KeyboardEvent} */ { key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : key;
}
