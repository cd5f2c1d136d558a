// The list of steps, one sentence each.

import { buttonItem, copyButton, fold, row } from "../app/controls.js";
import { h, region, whenChanged } from "../app/dom.js";
import { state, update } from "../app/state.js";
import { beginsRound, goTo, lastIndex, lastPlace, momentAt, place, stepAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { textOfBoard } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { sentenceAt } from "./caption.js";
import { linesList } from "./lines.js";

/** @import { Attributes, Child } from "../app/dom.js" */
/** @import { Move } from "../engine/engine.js" */

/** A replay can have tens of thousands of steps, so the list holds only the cursor's page. */
const PAGE = 60;
/** A drag of the scrubber can cross a page every frame, which is too fast to build or to read. */
const TURN_GAP_MS = 250;

/** @type {(chooseLine: (moves: Move[]) => void, actions?: () => Child) => HTMLElement} `actions` are for the step on show. */
export function stepsCard(chooseLine, actions) {
  const boardOnShow = () => textOfBoard(visit.puzzle, momentAt(state.cursor).board);
  const buttons = () => row(actions?.(), copyButton(words.steps.copyBoard, boardOnShow));
  const steps = fold("steps", words.steps.title, () => [stepsList(), buttons()]);
  return h("div", {}, linesList(chooseLine), steps);
}

function stepsList() {
  const page = pageOnShow();
  function items() {
    const first = page() * PAGE;
    const end = Math.min(first + PAGE, lastIndex() + 1);
    return [
      first > 0 && item(words.steps.earlier, first - 1),
      Array.from({ length: end - first }, (_, offset) => stepItem(first + offset)),
      end <= lastIndex() ? item(words.steps.later, end) : end === lastPlace() && stepItem(end),
    ];
  }
  const list = h("ol", { class: "list steps", "aria-label": words.steps.title });
  region(list, () => [state.replay, page(), lastPlace()], items);
  whenChanged(
    () => [state.replay, place(), page()],
    () => requestAnimationFrame(() => showCurrent(list)),
  );
  return list;
}

/** Follows the cursor's page, at most once in a while. */
function pageOnShow() {
  let shown = { replay: state.replay, page: 0, since: -Infinity };
  let timer = 0;
  return () => {
    const page = Math.floor(state.cursor / PAGE);
    const now = performance.now();
    if (shown.replay !== state.replay || (page !== shown.page && now - shown.since >= TURN_GAP_MS)) {
      shown = { replay: state.replay, page, since: now };
    } else if (page !== shown.page) {
      clearTimeout(timer);
      timer = setTimeout(() => update(), TURN_GAP_MS);
    }
    return shown.page;
  };
}

/** @type {(label: Child, target: number, attributes?: Attributes) => HTMLElement} */
const item = (label, target, attributes) => buttonItem(label, () => goTo(target), attributes);

/** The place after the last step has the result, and no number. @param {number} index */
function stepItem(index) {
  const step = index <= lastIndex() && stepAt(index);
  return item([h("span", { class: "number" }, step && `${index}`), sentenceAt(index)], index, {
    class: !step || beginsRound(step) ? "begins-move" : null,
    "aria-current": () => place() === index,
    // One tab stop for the list; the arrow keys move within it.
    tabindex: () => (place() === index ? 0 : -1),
  });
}

/** Scrolls the list alone: `scrollIntoView` would drag a phone's page away from the board. */
function showCurrent(/** @type {HTMLElement} */ list) {
  const current = list.querySelector('[aria-current="true"]');
  if (!(current instanceof HTMLElement)) return;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  const below = current.offsetTop + current.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(below, Math.min(list.scrollTop, current.offsetTop));
}
