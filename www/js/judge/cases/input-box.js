// The input that Run takes. It follows its problem's open input until the user types their own, and lasts as long as the tab.

import { button, spread } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { fingerprint } from "../../app/fingerprint.js";
import { memoizeLast } from "../../app/memoize.js";
import { update } from "../../app/state.js";
import { load, save } from "../../app/storage.js";
import { visit } from "../../app/visit.js";
import { judgeInput, unwrap } from "../../engine/engine.js";
import { gameOf } from "../../engine/puzzle.js";
import { plainText } from "../../engine/text.js";
import { canJudgeOpenInput, textOfOpenInput } from "./boards.js";
import { samplesOf, takesSeveralCases } from "./samples.js";
import { say } from "./words.js";

/**
 * @typedef {object} OwnInput What the box holds in place of the open input.
 * @property {string} text
 * @property {string | null} over The name of the open input that it was put over. It gives way to the next one that the
 *   user opens. Null if they typed it, and then it stays.
 */
/**
 * @typedef {object} InputSource What the box holds until the user types in it.
 * @property {() => string} problem
 * @property {() => { text: string, name: string }} open
 * @property {() => string} resetLabel
 */

/** A longer text would make the box slow. */
const LONGEST_SHOWN = 200_000;

/** By problem. @type {Map<string, OwnInput | null>} */
const ownInputs = new Map();
const keyOf = (/** @type {InputSource} */ source) => `input:${source.problem()}`;

/** @param {InputSource} source */
function ownInput(source) {
  const key = keyOf(source);
  if (!ownInputs.has(key)) ownInputs.set(key, /** @type {OwnInput | null} */ (load(key, "sessionStorage")));
  const own = ownInputs.get(key);
  return own && (own.over === null || own.over === source.open().name) ? own : null;
}

/** @type {(source: InputSource, own: OwnInput | null) => void} */
function setOwnInput(source, own) {
  const key = keyOf(source);
  ownInputs.set(key, own);
  save(key, null, "sessionStorage");
  if (own) save(key, { ...own, version: 1 }, "sessionStorage");
  update();
}

function openText() {
  const game = gameOf(visit.puzzle);
  // A challenge holds its answer back, and some boards have no input. A sample stands in for those.
  if (!canJudgeOpenInput()) return samplesOf(game)[0].input;
  return takesSeveralCases(game) ? textOfOpenInput() : unwrap(judgeInput(visit.puzzle));
}

/** @type {(...dependsOn: unknown[]) => { text: string, name: string }} */
const readOpenInput = memoizeLast(() => {
  const text = openText();
  return { text, name: fingerprint(text) };
});

/** @type {InputSource} */
export const BOARD_INPUT = {
  problem: () => gameOf(visit.puzzle),
  open: () => readOpenInput(visit.puzzle, visit.source, visit.isSealed),
  resetLabel: () => say.useOpenInput,
};

export const inputText = (source = BOARD_INPUT) => (ownInput(source) ?? source.open()).text;

/** @type {(text: string, source?: InputSource) => void} */
export const setInput = (text, source = BOARD_INPUT) =>
  setOwnInput(source, { text: plainText(text), over: source.open().name });

/** Opens another board of the same problem, and leaves the box as it is. @param {() => void} open */
export function keepingInput(open) {
  const isTyped = ownInput(BOARD_INPUT)?.over === null;
  const text = inputText();
  open();
  if (!isTyped) setInput(text);
}

export function focusInput() {
  requestAnimationFrame(() => document.getElementById("run-input")?.focus());
}

/** @param {() => InputSource} source */
export function inputBox(source) {
  const text = () => inputText(source());
  const isLong = () => text().length > LONGEST_SHOWN;
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    id: "run-input",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: () => (isLong() ? say.longInput(text().length) : null),
    value: () => (isLong() ? "" : text()),
    oninput: () => setOwnInput(source(), { text: plainText(box.value), over: null }),
  });
  const reset = button(
    () => source().resetLabel(),
    () => setOwnInput(source(), null),
    {
      class: "quiet",
      hidden: () => text() === source().open().text || source().open().text === "",
    },
  );
  const label = h("label", { class: "soft", for: "run-input" }, say.input);
  return h("div", { class: "input-box" }, spread(label, reset), box);
}
