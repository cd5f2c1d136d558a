// Putting back what was deleted from a list, the latest first.

import { words } from "../locales/words.js";
import { smallButton } from "./controls.js";
import { update } from "./state.js";

export class UndoDeletes {
  /** @type {(() => unknown)[]} */
  #restores = [];

  isEmpty = () => this.#restores.length === 0;

  /** @param {() => unknown} restore Puts back what has just been deleted. */
  add(restore) {
    this.#restores.push(restore);
    update();
  }

  button(usable = () => true) {
    const undo = () => {
      this.#restores.pop()?.();
      update();
    };
    return smallButton(words.actions.undoDelete, undo, { usable, hidden: this.isEmpty });
  }
}
