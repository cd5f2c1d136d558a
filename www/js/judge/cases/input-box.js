// The input that Run takes. It follows its problem's open input until the user types their own, and lasts as long as the tab.

import { button, spread } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { fingerprint } from "../../app/fingerprint.js";
import { memoizeLast } from "../../app/memoize.js";
import { tabValue } from "../../app/storage.js";
import { codeArea } from "../../app/text-boxes.js";
import { openProblem, visit } from "../../app/visit.js";
import { gameOf, inputOf } from "../../engine/puzzle.js";
import { plainText } from "../../engine/text.js";
import { canJudgeOpenInput, textOfOpenInput } from "./boards.js";
import { samplesOf, takesSeveralCases } from "./samples.js";
import { say } from "./words.js";

/**
 * @typedef {object} OwnInput What the box holds in place of the open input.
 * @property {string} text
 * @property {string | null} over The fingerprint of the open input that it was put over. It gives way to the next one
 *   that the user opens. Null if they typed it, and then it stays.
 */
/** @typedef {{ open: () => string, resetLabel: () => string }} InputSource A problem's open input. */

/** A longer text would make the box slow. */
const LONGEST_SHOWN = 200_000;

/** By problem. @type {Map<string, ReturnType<typeof tabValue<OwnInput>>>} */
const ownInputs = new Map();
const nameOf = memoizeLast(fingerprint);

function kept(problem = openProblem()) {
  const own = ownInputs.get(problem) ?? tabValue(`input:${problem}`);
  ownInputs.set(problem, own);
  return own;
}

/** @type {(...dependsOn: unknown[]) => string} */
const boardText = memoizeLast(() => {
  const game = gameOf(visit.puzzle);
  // A challenge holds its answer back, and some boards have no input. A sample stands in for those.
  if (!canJudgeOpenInput()) return samplesOf(game)[0].input;
  return takesSeveralCases(game) ? textOfOpenInput() : inputOf(visit.puzzle);
});

/** @type {InputSource} */
export const BOARD_INPUT = {
  open: () => boardText(visit.puzzle, visit.source, visit.isSealed),
  resetLabel: () => say.useOpenInput,
};

/** @param {InputSource} source */
export function inputText({ open }) {
  const own = kept().value;
  return own && (own.over === null || own.over === nameOf(open())) ? own.text : open();
}

/** @type {(text: string, source: InputSource) => void} */
export const setInput = (text, { open }) => kept().set({ text: plainText(text), over: nameOf(open()) });

/** Opens another board of the same problem, and leaves the box as it is. @param {() => void} open */
export function keepingInput(open) {
  const isTyped = kept().value?.over === null;
  const text = inputText(BOARD_INPUT);
  open();
  if (!isTyped) setInput(text, BOARD_INPUT);
}

export const focusInput = () => requestAnimationFrame(() => document.getElementById("run-input")?.focus());

/** @param {InputSource} source */
export function inputBox(source) {
  const text = () => inputText(source);
  const isLong = () => text().length > LONGEST_SHOWN;
  const box = codeArea({
    id: "run-input",
    class: "compact",
    placeholder: () => (isLong() ? say.longInput(text().length) : null),
    value: () => (isLong() ? "" : text()),
    oninput: () => kept().set({ text: plainText(box.value), over: null }),
  });
  const reset = button(source.resetLabel, () => kept().set(null), {
    class: "link faint",
    hidden: () => text() === source.open() || source.open() === "",
  });
  const label = h("label", { class: "soft", for: "run-input" }, say.input);
  return h("div", { class: "stack input-box" }, spread(label, reset), box);
}
