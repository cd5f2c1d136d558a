// The words of a tested fix, in English.

/** @import { OfNumber } from "../../locales/helpers/format.js" */

export const en = {
  search: "Look for a fix",
  searching: "Trying small changes to your code…",
  searchingOn: "Trying other changes…",
  stop: "Stop looking",
  passes: /** @type {OfNumber} */ ((line) => `Changing line ${line} makes your code pass all our tests.`),
  passesWithLine: /** @type {OfNumber} */ (
    (line) => `Adding a line after line ${line} makes your code pass all our tests.`
  ),
  showChange: "Show the change",
  change: "The change",
  caution: "We found this by trying changes. Make sure that you understand why it works.",
  apply: "Apply the change",
  undo: "Undo the change",
};
