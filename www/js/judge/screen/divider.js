// The line between two parts of the screen, which the pointer or the arrow keys move.

import { h } from "../../app/dom.js";
import { load, save } from "../../app/storage.js";

/** The first part's share, in percent. */
const SHARE = { least: 20, most: 80, step: 5 };

const AXES = {
  columns: { orientation: "vertical", less: "ArrowLeft", more: "ArrowRight" },
  rows: { orientation: "horizontal", less: "ArrowUp", more: "ArrowDown" },
};

/**
 * Two parts with a divider between them. The style sheet sizes them by `--share`.
 * @param {{ axis: keyof typeof AXES, label: string, usualShare: number }} options
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
export function split({ axis, label, usualShare }, first, second) {
  const { orientation, less, more } = AXES[axis];
  let share = usualShare;
  const remember = () => save(`split:${axis}`, { share });
  /** @type {HTMLElement} */
  const divider = h("div", {
    class: "divider",
    role: "separator",
    tabindex: 0,
    "aria-label": label,
    "aria-orientation": orientation,
    "aria-valuemin": SHARE.least,
    "aria-valuemax": SHARE.most,
    onpointerdown: (event) => divider.setPointerCapture(event.pointerId),
    onpointermove: (event) => divider.hasPointerCapture(event.pointerId) && setShare(shareAt(event)),
    onlostpointercapture: remember,
    onkeydown: onKey,
  });
  const element = h("div", { class: `split ${axis}` }, first, divider, second);

  /** @param {number} wanted */
  function setShare(wanted) {
    share = Math.round(Math.min(Math.max(wanted, SHARE.least), SHARE.most));
    element.style.setProperty("--share", `${share}%`);
    divider.ariaValueNow = `${share}`;
  }

  /** @param {PointerEvent} event */
  function shareAt({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return 100 * (axis === "columns" ? (clientX - left) / width : (clientY - top) / height);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const targets = { [less]: share - SHARE.step, [more]: share + SHARE.step, Home: SHARE.least, End: SHARE.most };
    if (!(event.key in targets)) return;
    event.preventDefault();
    // The same keys step the board.
    event.stopPropagation();
    setShare(targets[event.key]);
    remember();
  }

  setShare(Number(load(`split:${axis}`)?.share) || usualShare);
  return element;
}
