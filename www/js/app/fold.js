// A part of a screen that stays folded away until it is wanted. The tab remembers which parts are open.

import { changing } from "./controls.js";
import { h } from "./dom.js";
import { update } from "./state.js";
import { load, save } from "./storage.js";

/** @import { Child } from "./dom.js" */

const stored = load("folds", "sessionStorage")?.open;
const openFolds = new Set(Array.isArray(stored) ? stored : []);

/** @type {(name: string, title: string, build: () => Child[]) => HTMLElement} Its content is built only while it is open. */
export function fold(name, title, build) {
  const isOpen = () => openFolds.has(name);
  function ontoggle() {
    if (details.open) openFolds.add(name);
    else openFolds.delete(name);
    save("folds", { version: 1, open: [...openFolds] }, "sessionStorage");
    update();
  }
  const content = changing(
    () => [isOpen()],
    () => (isOpen() ? build() : []),
  );
  /** @type {HTMLDetailsElement} */
  const details = h("details", { class: "fold", open: isOpen(), ontoggle }, h("summary", {}, title), content);
  return details;
}
