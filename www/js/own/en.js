// The words of the user's own problems, in English.

import { abridged, counted } from "../locales/helpers/format.js";

/** @import { OfNumber, OfText } from "../locales/helpers/format.js" */
/** @typedef {(yours: string, right: string) => string} OfNames */
/** @typedef {(what: string, field: string) => string} Refusing */

export const en = {
  another: "Another problem",
  anotherMeans: "Bring any grid problem",
  untitled: "Untitled",
  remove: /** @type {OfText} */ ((title) => `Delete ${title}, with its code`),
  undoDelete: "Undo delete",

  introduction:
    "Put your program in the editor. Run it on any input, and watch its grids change. Everything below is optional.",
  title: "Title",
  titleExample: "For example, BOJ 14499",
  notSaved: "This problem is not saved: the browser's storage is full or blocked.",
  saveToFile: "Save my work to a file…",
  sample: /** @type {OfNumber} */ ((number) => `Sample ${number}`),
  runSample: /** @type {OfNumber} */ ((number) => `Run sample ${number}`),
  removeSample: /** @type {OfNumber} */ ((number) => `Delete sample ${number}`),
  addSample: "Add a sample",
  useSample: "Use the sample",
  expected: "Expected output",
  chooseFile: "Choose a file",
  fileTooLarge: /** @type {OfText} */ ((name) => `${name} is too large, or is no text file.`),

  right: {
    name: "Right program",
    gives:
      "An accepted solution, in any of our languages. Where its output and yours differ, you see where the boards first differ.",
    placeholder: "Paste it here, or drop its file",
    language: "Language of the right program",
    output: "Right program",
    failed: "The right program failed",
  },
  generator: {
    name: "Generator",
    gives:
      "A program that gets a seed as its first argument and prints an input. Both programs are then compared on many inputs.",
    placeholder: "Paste one here, or let the page draft one",
    language: "Language of the generator",
    failed: "The generator failed",
    draft: "Draft from the samples",
    draftAgain: "Draft again",
    tryOnce: "Show an input",
    isDraft:
      "This is a draft, from the samples alone. Check it against the problem's limits, and then delete its DRAFT comment.",
    needsRight: "The generator is used once there is a right program.",
    noSample: "A draft needs the input of a sample. More samples give a better one.",
    noShape:
      "We cannot tell the shape of these samples, so there is no draft. Check that each is whole, or write a generator.",
  },
  /** In a drafted generator. */
  comments: {
    draft:
      "guessed from the samples. Check the sizes and values\nagainst the problem's limits, and then delete this comment.",
    equal: "They are equal in every sample.",
    border: "Every sample has this border.",
    once: "Every sample has each of these exactly once.",
    distinct: "No sample repeats these.",
    ascending: "In every sample they ascend.",
  },

  rightFailedOnRun: "The right program failed on this input, so there is nothing to compare with.",
  findParting: "Find where they differ",

  headings: {
    differ: "The two programs differ",
    notAsSample: /** @type {OfNumber} */ ((number) => `Differs on sample ${number}`),
    noDifference: "No difference found",
    nothingToCompare: "Nothing to compare with",
  },
  marks: { passed: "No difference", WA: "Differs", untested: "Few inputs or none" },
  checks: /** @satisfies {Record<string, OfNumber>} */ ({
    agrees: (number) => `Sample ${number}: same output`,
    differs: (number) => `Sample ${number}: different output`,
    unchecked: (number) => `Sample ${number}: not checked`,
  }),
  agreed: /** @type {OfNumber} */ ((inputs) => `Your output was the same on ${counted(inputs, "input")}.`),
  noProof: "That does not prove it right, and its speed was not tested.",
  draftIsNarrow:
    "The drafted generator keeps close to the samples. Widen its sizes and values to the problem's limits.",
  nothingToCompare: "Add a sample with its expected output, or a sample and a right program.",
  addRight: "With a right program, you also see where its boards and yours first differ.",
  addGenerator: "With a generator, the two are compared on many more inputs. The page can draft one.",
  searchLonger: "Search for 45 s more",
  toProblem: "Edit the problem",

  origins: {
    sample: /** @type {OfNumber} */ ((number) => `The input is sample ${number}.`),
    given: "The input is the one that you ran, or the last counterexample.",
    seed: /** @type {OfNumber} */ ((seed) => `The generator made this input, with seed ${seed}.`),
    noSeed: "The generator made this input, and does not use its seed.",
  },
  eitherMayBeWrong: "We have not checked that the right program is correct.",
  checkDraftedInput: "This input comes from a drafted generator. Check that the problem allows it.",
  checkInput: "We do not know this problem's limits. Check that it allows this input.",
  onlySpacing: "Only the spaces or line breaks differ.",

  seed: /** @type {OfNumber} */ ((seed) => `Seed ${seed}`),
  notYourFault: "This says nothing about your program.",
  defects: {
    crashed: "It did not compile, or it crashed.",
    timedOut: "It did not end in time.",
    flooded: "It printed too much, and was stopped.",
    printsNothing: "It prints nothing.",
    printsTheSame: "It prints the same input for every seed. The seed is its first argument.",
    contradicts: (/** @type {number | null} */ number) =>
      `It does not print the expected output of ${number ? `sample ${number}` : "a sample"}, so one of the two is wrong.`,
  },

  parting: {
    comparing: "Recording both programs…",
    title: "Where the two programs first differ",
    mayPart: "Where the two programs may first differ",
    unconfirmed: "We never saw the two share a board of this kind, so they may only keep their boards differently.",
    boards: "The boards",
    yours: /** @type {OfText} */ ((name) => `Yours: ${name}`),
    rights: /** @type {OfText} */ ((name) => `Right program: ${name}`),
    lastShared: "Last equal board",
    rightLines: (/** @type {number[]} */ lines) =>
      `The right program makes its board at line${lines.length > 1 ? "s" : ""} ${abridged(lines, ", ")}`,
    notRecorded: "The boards were not compared, since one of the two programs could not be recorded.",
    noGrid: "The two programs keep no grid that we can compare.",
    sameBoards: /** @type {OfNames} */ (
      (yours, right) =>
        `We compared your “${yours}” with the right program's “${right}”, and cannot tell where they first differ.`
    ),
    cut: "One run was too long to record whole.",
  },

  share: {
    title: "Share this problem",
    holds:
      "The link holds the title, the samples and the generator, but not your program. Nothing in it runs until its receiver presses a button.",
    includeRight: "Include the right program",
    saveFile: "Save as a file",
    tooLarge: "This problem is too large for a link. Send it as a file.",
  },
  received: "This problem came with someone's programs. They run only when you press a button, in a sandbox.",
  notHere:
    "This address names a problem that is not kept in this browser. Ask its sender for the link that Share gives.",
  from: { link: "link", file: "file" },
  refused: /** @type {Record<import("./format.js").Refused["code"], Refusing>} */ ({
    cut: (what) => `This problem's ${what} is cut short or altered. Ask for it again.`,
    damaged: (what, field) => `This problem's ${what} is damaged at “${field}”.`,
    newer: (what) => `This problem's ${what} is from a newer Chainfall. Reload the page.`,
    tooLarge: (what) => `This ${what} is too large to be a problem.`,
  }),
};
