// The words about a test case and its answers, in English.

/** @import { OfNumber } from "../../locales/helpers/format.js" */

export const en = {
  input: "Input",
  failingInput: "Failing input",
  useOpenInput: "Use the board's input",
  longInput: /** @type {OfNumber} */ (
    (length) => `This input has ${length.toLocaleString("en")} characters, too many to show. Run uses all of it.`
  ),
  earlierBoard: "Back to the earlier board",
  copyInput: "Copy input",
  wrongForm: "The judge would refuse this output, though the expected answers are in it.",
  hints: {
    spacing: "The spacing differs from the judge's: look for extra or missing spaces and line breaks.",
    labels: "Each answer needs its case number before it, from 1, as in “#1 12”.",
    extraAnswers: "The output has more answers than the input has cases.",
    extraText: "The output has more than the answers: remove debug prints and other text.",
  },
  rightAnswer: "Correct answer",
  yourAnswer: "Your answer",
  inputBoard: "Input board",
  printedBoard: "Your final board",
  rightEnd: "Correct final board",
  boardWithRings: (/** @type {string} */ cells) => `The cells that differ are outlined: ${cells}`,
  answers: {
    initial: "the starting value of your minimum",
    crash: "a crash",
    hang: "never ends",
    missing: "nothing",
  },
  oneSuspect: "Likely mistake, since it gives exactly your output",
  suspects: /** @type {OfNumber} */ ((count) => `${count} common mistakes would each give exactly your output`),
  noSuspect: "None of the common mistakes that we know explains this.",
};
