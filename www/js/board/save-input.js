// The button that saves the open input as a file, for one that is too large for a link or a text box.

import { button, download } from "../app/controls.js";
import { visit } from "../app/visit.js";
import { gameOf, inputOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";

/** @param {import("../app/dom.js").Attributes} attributes */
export function saveInputButton(attributes) {
  function save() {
    const { puzzle } = visit;
    download(`${gameOf(puzzle)}.txt`, new Blob([inputOf(puzzle)], { type: "text/plain" }));
  }
  return button(words.actions.saveInput, save, attributes);
}
