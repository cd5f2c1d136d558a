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
    read: "It goes wrong in reading the board",
    remove: "It goes wrong in removing cells",
    fall: "It goes wrong in moving or refilling cells",
    board: "Where its board goes wrong",
    search: "Look at what it tries, chooses and counts",
    print: "Its result is right: look at how it prints",
    stopped: "Where it stopped",
    unknown: "We cannot tell where it goes wrong",
  },
  seen: /** @satisfies {Record<Seen, Telling>} */ ({
    misread: ({ cells }) => `After the input, the board is already wrong at ${cells}.`,
    differs: ({ cells }) => `It does not make the next right board, and differs from it at ${cells}.`,
    unchanged: ({ cells }) => `Next the board should change at ${cells}, but those cells stay as they were.`,
    excess: ({ cells }) => `Its board was right, and then cells changed that should have stayed: ${cells}.`,
    otherMove: ({ moves }) => `It plays ${moves[0]} rightly, but the problem's rule chooses ${moves[1]}.`,
    bestNotReached: ({ moves }) => `We saw no wrong shot.${best(moves)} It never had a board that good.`,
    bestReached: ({ moves }) => `We saw no wrong board.${best(moves)} It had a best board, and printed another number.`,
    everyBoard: () => "We saw every right board, in order, and no other between them.",
    lastBoard: () => "It ended on the right final board, but we could not follow every step on the way.",
    wrongForm: () => "The answers are right, but not written as the judge wants them.",
    otherBoardPrinted: () => "It reached the right final board, and printed something else.",
    crash: () => "It crashed.",
    hang: () => "It did not end.",
    noRecording: () => "There is no recording of this run.",
    noBoard: () => "None of its variables ever held the board as rows or columns.",
    cut: () => "The recording reached its limit before any board was wrong.",
    unclear: () => "Its boards do not show it.",
  }),
  /** @type {Placing} */
  wroteThem: (lines, name) => `${linesOf(lines)}${within(name)} wrote there last.`,
  /** @type {Placing} */
  wroteOthers: (lines, name) => `${linesOf(lines)}${within(name)} changed other cells.`,
  /** @type {(span: Span, cells: string) => string} */
  passedBy: ({ function: name, first, last, isLoop }, cells) =>
    `${isLoop ? `The loop at lines ${first}–${last}${within(name)}` : `${name}()`} ran, and did not change ${cells}.`,
  rightRun: "In the right run:",
  lastRight: "Its last right board",
  /** @type {Placing} */
  stoppedAt: (lines, name) => `It was at line ${lines[0]}${within(name)}.`,
  earlier: "Before that, a board was wrong.",
  recording: "Recording its run…",
  yourBoard: "Your board at that moment",
  rightBoard: "The right board",
  watch: "Watch my program",
  send: "Send this finding",
  withSource: "Include my source",
  copyLink: "Copy link",
  copyText: "Copy as a question",
  longLink: /** @type {OfNumber} */ ((length) => `The link has ${counted(length, "character")}, which some chats cut.`),

  theirs: "The program's",
  right: "Right",
  input: "Input",
  cut: /** @type {OfNumber} */ ((lines) => `The recording is cut after ${counted(lines, "line")}, which is its limit.`),

  sentTitle: "Where a program goes wrong",
  watchRight: "Watch the right solution",
  rightAnswer: "Right answer",
  itsAnswer: "The program's answer",
  cells: "Cells that differ",
  source: "The program's source",
  asSent: "This is as its sender's page found it. No code is run here.",
};
