// The words of the backup, in English.

import { counted } from "../locales/helpers/format.js";

/** @import { OfNumber, OfText } from "../locales/helpers/format.js" */

export const en = {
  title: "Save or load my work",
  why: "Your code, verdicts, problems, boards and sets are kept only in this browser. Save them to a file to keep them safe, or to take them to another browser. Loading a file adds to what is there, and overwrites nothing.",
  counts: /** @satisfies {Record<string, OfNumber>} */ ({
    problems: (count) => counted(count, "problem"),
    programs: (count) => counted(count, "program"),
    submissions: (count) => counted(count, "submission"),
    boards: (count) => (count === 1 ? "1 board or set" : `${count} boards or sets`),
    done: (count) => counted(count, "finished exercise"),
  }),
  empty: "This browser has no work yet.",
  here: /** @type {OfText} */ ((items) => `In this browser: ${items}.`),
  save: "Save to a file",
  load: "Load a file",
  added: /** @type {OfText} */ ((items) => `Added ${items}.`),
  nothingAdded: "Nothing was added.",
  known: /** @type {OfNumber} */ ((count) => `Already in this browser: ${counted(count, "item")}.`),
  noRoom: /** @type {OfNumber} */ (
    (count) =>
      `${counted(count, "item")} did not fit: the browser's storage is full or blocked. Keep the file, and load it again when there is room.`
  ),
  /** @type {(count: number, places: string) => string} */
  damaged: (count, places) => `Left out ${counted(count, "damaged item")}: ${places}`,
  refused: /** @satisfies {Record<string, OfText>} */ ({
    notBackup: (name) => `${name} is not a file that Chainfall saved.`,
    cut: (name) => `${name} is cut short or damaged. Save it again from the other browser.`,
    newer: (name) => `${name} was saved by a newer version of Chainfall. Reload this page and try again.`,
    tooLarge: (name) => `${name} is too large to be a file that Chainfall saved.`,
  }),
  unchanged: "Your work in this browser has not changed.",
};
