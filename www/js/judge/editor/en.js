// The words of the code editor, in English.

/** @import { OfNumber, OfText } from "../../locales/helpers/format.js" */

export const en = {
  label: "Your code",
  placeholder: "Write or paste your solution here, or drop its file.",
  line: /** @type {OfNumber} */ ((line) => `Line ${line}`),
  /** CodeMirror's own words, by their English. @type {Record<string, string>} */
  phrases: {},
  looksLike: /** @type {OfText} */ ((game) => `This code looks like a solution to ${game}.`),
  willBeJudgedAs: /** @type {OfText} */ ((game) => `Judged as: ${game}`),
  failedAllAs: /** @type {OfText} */ (
    (game) => `Your code was judged as a solution to ${game}, and failed in the same way on every input.`
  ),
  anotherProblem: "It is for another problem",
  switchTo: /** @type {OfText} */ ((game) => `Switch to ${game}`),
  judgeAs: /** @type {OfText} */ ((game) => `Judge it as ${game}`),
};
