// Where the keyboard goes when a control has done its work, or is built again.

/** @type {(selector: string) => void} */
const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus({ preventScroll: true });

/**
 * With the focus on the board, Enter and Space play or paint instead of pressing a button again.
 * If the board is out of sight and nothing else has the focus, the tab of the pane in front takes it.
 */
export function focusBoard() {
  focusOn(".viewport");
  if (document.activeElement?.matches("body, [hidden], [hidden] *")) focusOn("main [aria-current=true]");
}

/** Whether a key belongs to the control that has the focus. */
export function isTyping(/** @type {Event} */ { target }) {
  return target instanceof Element && target.matches("textarea, .editor *, input:not([type=range], [type=checkbox])");
}

/** A control's kind and the name that a screen reader gives it. @param {Element} control */
function identityOf(control) {
  const name = control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
  return `${control.tagName} ${name}`;
}

/**
 * If the focus is in a part that is about to be built again, gives a function that puts it on the same control there.
 * A button may have changed its label, so a button of the same class in its place will do.
 * @param {HTMLElement} part
 */
export function rememberFocus(part) {
  const focused = document.activeElement;
  if (!focused || focused === part || !part.contains(focused)) return null;
  /** @type {() => HTMLElement[]} */
  const controls = () => Array.from(part.querySelectorAll("button, input, select, textarea, summary, [tabindex]"));
  const identity = identityOf(focused);
  const namesakes = () => controls().filter((control) => identityOf(control) === identity);
  const place = controls().findIndex((control) => control === focused);
  const rank = namesakes().findIndex((control) => control === focused);
  return () => {
    const inPlace = controls()[place];
    const isAlike = [inPlace, focused].every((it) => it?.matches("button") && it.className === focused.className);
    const successor = namesakes()[rank] ?? (isAlike ? inPlace : null);
    successor?.focus({ preventScroll: true });
  };
}
