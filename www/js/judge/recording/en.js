// The words about a recording of the user's program, in English.

import { abridged, counted } from "../../locales/helpers/format.js";

/** @import { OfNumber } from "../../locales/helpers/format.js" */

/** @import { Move, Part, Seen, Span } from "../../../pkg/engine.js" */
/** @typedef {(facts: { cells: string, moves: Move[] }) => string} Telling */
/** @typedef {(lines: number[], name: string) => string} Placing */

const within = (/** @type {string} */ name) => (name ? ` in ${name}()` : "");
const best = (/** @type {Move[]} */ moves) =>
  moves.length ? ` It is best to shoot at column ${abridged(moves, ", then ")}.` : "";
const linesOf = (/** @type {number[]} */ lines) => `Line${lines.length > 1 ? "s" : ""} ${abridged(lines, ", ")}`;

export const en = {
  /** @type {Record<Part, string>} */
  parts: {
    read: "It goes wrong while reading the board",
    remove: "It goes wrong while removing cells",
    fall: "It goes wrong while moving or refilling cells",
    board: "Where the board goes wrong",
    search: "Check which moves it tries, and what it counts",
    print: "The result is correct: check how it is printed",
    stopped: "Where it stopped",
    unknown: "We cannot tell where it goes wrong",
  },
  seen: /** @satisfies {Record<Seen, Telling>} */ ({
    misread: ({ cells }) => `Just after the input is read, the board is already wrong at ${cells}.`,
    differs: ({ cells }) => `The board differs from the next correct board at ${cells}.`,
    unchanged: ({ cells }) => `Next, the board should change at ${cells}, but it stays the same there.`,
    excess: ({ cells }) =>
      `The board was correct, but then the program changed cells that should have stayed: ${cells}.`,
    otherMove: ({ moves }) => `The program plays ${moves[0]} correctly, but the problem's rule chooses ${moves[1]}.`,
    bestNotReached: ({ moves }) => `We saw no wrong shot.${best(moves)} The program never reached a board that good.`,
    bestReached: ({ moves }) =>
      `We saw no wrong board.${best(moves)} The program reached a best board, but printed a different number.`,
    everyBoard: () => "The program made every correct board, in order, and we saw no wrong one between them.",
    lastBoard: () => "The program ended on the correct final board, but we could not follow every step on the way.",
    wrongForm: () => "The answers are right, but not written as the judge wants them.",
    otherBoardPrinted: () => "The program reached the correct final board, but printed something else.",
    crash: () => "The program crashed.",
    hang: () => "The program did not finish.",
    noRecording: () => "There is no recording of this run.",
    noBoard: () => "We found no variable that holds the board as rows or columns.",
    cut: () => "The run was too long to record whole, and we saw no wrong board in the recorded part.",
    unclear: () => "The recorded boards do not show the cause.",
  }),
  /** @type {Placing} */
  wroteThem: (lines, name) => `${linesOf(lines)}${within(name)} wrote there last.`,
  /** @type {Placing} */
  wroteOthers: (lines, name) => `${linesOf(lines)}${within(name)} changed other cells.`,
  /** @type {(span: Span, cells: string) => string} */
  passedBy: ({ function: name, first, last, isLoop }, cells) =>
    `${isLoop ? `The loop at lines ${first}–${last}${within(name)}` : `${name}()`} ran, and did not change ${cells}.`,
  rightRun: "What should happen:",
  lastRight: "Last correct board",
  /** @type {Placing} */
  stoppedAt: (lines, name) => `It was at line ${lines[0]}${within(name)}.`,
  earlier: "Before that, a board was wrong.",
  recording: "Recording the run…",
  yourBoard: "Your board at that moment",
  rightBoard: "Correct board",
  watch: "Watch my program",
  send: "Send this result to someone",
  withSource: "Include my source",
  copyLink: "Copy link",
  copyText: "Copy as a question",
  longLink: /** @type {OfNumber} */ ((length) => `The link has ${counted(length, "character")}, which some chats cut.`),

  theirs: "The program's",
  right: "Correct",
  input: "Input",
  cut: /** @type {OfNumber} */ ((lines) => `Only the first ${counted(lines, "step")} could be recorded.`),

  sentTitle: "Where a program goes wrong",
  watchRight: "Watch the correct solution",
  rightAnswer: "Correct answer",
  itsAnswer: "The program's answer",
  cells: "Cells that differ",
  source: "The program's source",
  asSent: "This is what the sender's page found. No code is run here.",
};
