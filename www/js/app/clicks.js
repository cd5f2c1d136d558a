// Double clicks and taps. The second would do a thing twice, or land on whatever the first one put under the pointer.

/** A tap this soon after the last one, and this near to it, is the second of a double tap. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

let firstTarget = /** @type {Element | null} */ (null);
let lastTap = /** @type {{ time: number, x: number, y: number, target: Element | null } | null} */ (null);

/** Whether the press under way is the second of two, and if so, whether it is on something else than the first. */
export const press = { isRepeat: false, isStray: false };

const controlOf = (/** @type {Event} */ { target }) =>
  target instanceof Element ? (target.closest("button, summary, label, a, .editor") ?? target) : null;

/** The browser counts clicks only in mouse events, and those of a tap come after the finger has lifted. */
function isSecondTap(/** @type {PointerEvent} */ event) {
  if (event.pointerType === "mouse" || !lastTap) return false;
  const distance = Math.hypot(event.screenX - lastTap.x, event.screenY - lastTap.y);
  return event.timeStamp - lastTap.time < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, run: (event: WindowEventMap[Type]) => void) => void} */
const capture = (type, run) => addEventListener(type, run, { capture: true });

export function guardDoubleClicks() {
  capture("pointerdown", (event) => {
    press.isRepeat = isSecondTap(event);
    press.isStray = press.isRepeat && controlOf(event) !== lastTap?.target;
  });
  capture("pointerup", (event) => {
    lastTap = { time: event.timeStamp, x: event.screenX, y: event.screenY, target: controlOf(event) };
  });
  capture("mousedown", (event) => {
    if (event.detail <= 1) firstTarget = controlOf(event);
    press.isRepeat = event.detail > 1;
    press.isStray = press.isRepeat && controlOf(event) !== firstTarget;
    // The second click must not move the focus from where the first one put it.
    if (press.isRepeat && (press.isStray || firstTarget?.matches("button"))) event.preventDefault();
  });
  capture("click", (event) => {
    // Buttons that step or turn are meant to be pressed quickly.
    if (event.detail <= 1 || (!press.isStray && controlOf(event)?.matches("[data-repeats]"))) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
