// The page's one dialog element, which shows the dialog that `state.dialog` names.

import { press } from "../app/clicks.js";
import { iconButton, spread, stack } from "../app/controls.js";
import { h, region, whenChanged } from "../app/dom.js";
import { focusBoard } from "../app/focus.js";
import { features, loadFeature } from "../app/load-feature.js";
import { complain } from "../app/notices.js";
import { state, update } from "../app/state.js";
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

/** The dialog that was last asked for. It gets its module once that has loaded and is ready. */
let asked = { name: /** @type {DialogName | null} */ (null), dialog: /** @type {Dialog | null} */ (null) };

const dialogOnShow = () => (asked.name === state.dialog ? asked.dialog : null);
const close = () => update({ dialog: null });

async function followState() {
  const name = state.dialog;
  if (name === asked.name) return;
  asked.dialog?.leave?.();
  const mine = { name, dialog: /** @type {Dialog | null} */ (null) };
  asked = mine;
  if (!name) return;
  try {
    /** @type {Promise<Dialog>} */
    const importing = features.dialogs[name]();
    const dialog = await loadFeature(importing);
    await dialog.ready?.();
    mine.dialog = dialog;
    update();
  } catch (error) {
    close();
    complain(error);
  }
}

function content() {
  const dialog = dialogOnShow();
  if (!dialog) return [];
  const title = h("h2", { id: "dialog-title" }, dialog.title());
  const header = spread(title, iconButton("close", words.close, close));
  return [stack(header, dialog.content())];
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
      if (!element.open && dialogOnShow()) close();
    },
    onmousedown(event) {
      if (!press.isRepeat && isOnBackdrop(element, event)) close();
    },
  });

  let wasOpen = false;
  function openOrClose() {
    if (!dialogOnShow()) element.close();
    else if (!element.open) element.showModal();
    if (wasOpen && !element.open) focusBoard();
    wasOpen = element.open;
  }

  whenChanged(() => [state.dialog], followState);
  region(element, () => [dialogOnShow()], content);
  // Deferred, because after a change of language the element is built before it is in the page.
  whenChanged(
    () => [dialogOnShow()],
    () => queueMicrotask(openOrClose),
  );
  return element;
}
