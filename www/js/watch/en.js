// The words of the Watch tab, in English.

/** @import { OfNumbers, OfText } from "../locales/helpers/format.js" */

export const en = {
  stepInside: "Step inside",
  searchTree: "Search tree",
  showBest: "Show the best moves",
  showRule: "Follow the problem's rule",
  rulesAndOutput: "Rules and output",
  playFromHere: "Play from here",
  solutions: "Solutions",
  findAll: "Find all",
  previousRound: "Previous round",
  nextRound: "Next round",
  legend: "What the cells mean",

  input: {
    title: "Input and output",
    label: "Input. The replay follows your edits.",
    tooLarge: "This input is too large to edit here.",
    lastLegal: "The board shows the last input that could be read.",
    openAs: /** @type {OfText} */ ((game) => `Open it as ${game}`),
  },

  output: {
    title: "Judge output",
    copy: "Copy output",
    waiting: "The best answer is not proven yet",
    gap: /** @type {OfNumbers} */ (
      (first, last) => `(${first === last ? `case ${first}` : `cases ${first}–${last}`}: not proven yet)`
    ),
    progress: /** @type {OfNumbers} */ ((done, total) => `${done} of ${total} cases solved`),
  },
};
