// The words for a class, in English: a pass as a link, and the table of several files.

import { counted } from "../locales/helpers/format.js";

/** @import { OfNumber, OfText } from "../locales/helpers/format.js" */

export const en = {
  send: {
    title: "Send this pass",
    sender: "Your name (optional)",
    includeCode: "Include my code",
    withoutCode: "The link says that you passed, and holds none of your code. The receiver cannot check it.",
    withCode: "Anyone with the link can read your code, and judge it again.",
    tooLarge: "This code is too large for a link. Send it as a file.",
  },
  received: {
    /** @type {(sender: string, problem: string) => string} */
    claim: (sender, problem) => `${sender || "The sender"} says they passed ${problem}`,
    onlyClaim: "Anyone can make such a link. Judge its code again to check.",
    noCode: "This link has no code, so the result cannot be checked.",
    code: "The sender's code",
    notRun: "It runs only when you press the button. Your own code stays as it is.",
    ask: "Ask for a link with “Include my code” ticked.",
    judgeAgain: "Judge it again",
    damaged: "This link is damaged. Ask for the link again.",
    newer: "This link was made by a newer version of Chainfall. Reload the page.",
  },
  table: {
    title: "Judge several files",
    how: "Drop your students' source files here, or choose them. They are judged one by one in this browser, and nothing is uploaded.",
    /** @type {(judged: number, all: number, passed: number) => string} */
    progress: (judged, all, passed) =>
      `Judged ${judged} of ${counted(all, "file")}; ${passed} passed our tests. Press a name to open its program.`,
    headings: ["File", "Verdict", "Smallest counterexample"],
    counterexampleOf: /** @type {OfText} */ ((name) => `Counterexample for ${name}`),
    tooLong: "Too long for the table",
    waiting: "Not judged",
    judging: "Judging…",
    downloading: /** @type {OfNumber} */ ((percent) => `Downloading its compiler or runtime: ${percent}%`),
    addFiles: "Add files",
    stop: "Stop",
    goOn: "Judge the rest",
    saveCsv: "Save as CSV",
    clear: "Clear",
    reallyClear: "Clear this table and its verdicts?",
    skipped: /** @type {OfText} */ ((files) => `Left out, since they are not programs: ${files}`),
    notSaved: "The browser has no room for this table, so a reload would lose it. Save it as CSV.",
    looksLike: /** @type {OfText} */ ((game) => `Most of these look like solutions to ${game}.`),
    judgeAs: /** @type {OfText} */ ((game) => `Judge them as ${game}`),
  },
};
