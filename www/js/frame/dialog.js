// The page's one dialog element, which shows the dialog that `state.dialog` names.

import { press } from "../app/clicks.js";
import { iconButton, spread, stack } from "../app/controls.js";
import { follow, h, region, whenChanged } from "../app/dom.js";
import { focusBoard } from "../app/focus.js";
import { features, loadFeature } from "../app/load-feature.js";
import { complain } from "../app/notices.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { words } from "../locales/words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { DialogName } from "../app/state.js" */
/**
 * @typedef {object} Dialog What its module exports.
 * @property {() => string} title
 * @property {() => Child} content
 * @property {() => Promise<unknown>} [ready] Awaited each time before it shows.
 * @property {() => void} [leave]
 */

/** Null while the one that was asked for is loading. @type {Dialog | null} */
let shown = null;

const close = () => update({ dialog: null });

/** @param {DialogName | null} name */
async function load(name) {
  shown?.leave?.();
  shown = null;
  if (!name || visit.isEmbedded) return;
  try {
    /** @type {Promise<Dialog>} */
    const importing = features.dialogs[name]();
    const dialog = await loadFeature(importing);
    await dialog.ready?.();
    if (state.dialog === name) shown = dialog;
    update();
  } catch (error) {
    close();
    complain(error);
  }
}

function content() {
  if (!shown) return null;
  const title = h("h2", { id: "dialog-title" }, shown.title());
  return stack(spread(title, iconButton("close", words.close, close)), shown.content());
}

/** @type {(element: HTMLElement, event: MouseEvent) => boolean} A press on the backdrop targets the dialog itself. */
function isOnBackdrop(element, { target, clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return target === element && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

export function dialogElement() {
  /** @type {HTMLDialogElement} */
  const element = h("dialog", {
    "aria-labelledby": "dialog-title",
    // The browser would close it first and say so later, when another key may have been pressed.
    oncancel(event) {
      event.preventDefault();
      close();
    },
    onclose() {
      if (!element.open && shown) close();
    },
    onmousedown(event) {
      if (!press.isRepeat && isOnBackdrop(element, event)) close();
    },
  });

  const keys = () => [shown, words.language];
  follow(() => state.dialog, load);
  region(element, keys, content);
  whenChanged(keys, () => {
    const wasOpen = element.open;
    // Opening it again puts the focus in its new content.
    element.close();
    if (shown) element.showModal();
    else if (wasOpen) focusBoard();
  });
  return element;
}
