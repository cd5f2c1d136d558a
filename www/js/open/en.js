// The words of the Open dialog, and about what is pasted or dropped, in English.

/** @import { OfNumber, OfText } from "../locales/helpers/format.js" */

export const en = {
  title: "Open a board",
  paste: "A problem's input, or a link from Chainfall or a Puyo simulator",
  placeholder: "Paste here, or drop a file",
  detect: "Automatic",
  file: "Choose a file",
  submit: "Open it",
  takeGood: /** @type {OfNumber} */ (
    (cases) => `Open only the ${cases === 1 ? "case" : `${cases} cases`} before the error`
  ),
  readAs: /** @type {OfText} */ ((game) => `Open it as ${game}`),
  nearest: /** @type {OfText} */ (
    (game) => `This looks most like an input for ${game}. If it is for a different problem, choose that below.`
  ),
  takeAsAnother: "It is an input of another problem",
  takeAsCode: "It is my code",
  takeAsOutput: "It is my answer or output",
  takenAsOutput: "What you pasted was checked as an output for the open board.",
  openAsInput: "Open it as a new board instead",
  boardInProgram: /** @type {OfText} */ ((game) => `Your code contains an input for ${game}.`),
  openBoard: "Open that input",
  notOpened: /** @type {OfText} */ (
    (files) => `Not opened: ${files}. Drop one file at a time to open it, or to see what is wrong with it.`
  ),
  tooLongToShow: "The input is too long to show here, but it is kept.",
  examples: /** @type {OfText} */ ((game) => `${game} examples`),
  pairs: "With pairs to place",
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  chain: "Chain length",
  seed: "Seed",
  any: "random",
  make: "New puzzle",
  drafts: "Your boards",
  /** @type {(date: string) => string} */
  removeDraft: (date) => `Delete the board saved on ${date}`,
  restoreDraft: "Undo delete",
};
