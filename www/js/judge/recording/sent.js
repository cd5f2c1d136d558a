// A finding on its way to someone else: in a link, as text, and as a picture. src/link/README.md gives the format.

import { unpackJson } from "../../app/packed.js";
import { differing } from "../../lesson/contrast.js";
import { lineOf } from "../../lesson/listing.js";
import { pictureOf } from "../../lesson/legend.js";
import { findingSentence } from "./sentence.js";
import { place } from "../../locales/helpers/format.js";
import { mistakeSentence } from "../../locales/game-details.js";
import { say } from "./words.js";

/** @import { Board, Cell, Move, Puzzle, Seen, Span } from "../../../pkg/engine.js" */
/**
 * @typedef {object} Sent
 * @property {1 | 2} version
 * @property {Seen} seen
 * @property {number[]} lines
 * @property {string} function
 * @property {Span | null} passedBy
 * @property {Cell[]} unchanged
 * @property {Move[]} moves
 * @property {string} [rightRun] What the right run does there, in the sender's language.
 * @property {number[] | null} theirs The cells of the program's board.
 * @property {number[] | null} right
 * @property {string} expected
 * @property {string} found
 * @property {[id: string, english: string] | null} mistake
 * @property {string} source Empty unless the sender chose to include it.
 */

/** What version 1 saw, in today's terms. Its other names are still in use. @type {Partial<Record<Seen, string[]>>} */
const EARLIER_NAMES = {
  differs: ["cellsStayed", "cellsWentAndStayed", "otherCellsWent", "wrongFall", "wrongTurn", "wrongRefill"],
  unchanged: ["nothingWent", "nothingMoved", "fellLate", "noMove"],
  excess: ["cellsWent", "tooManyMoves"],
  lastBoard: ["miscounted"],
};

/** @type {(sent: Sent) => Sent} */
function upgraded(sent) {
  if (sent.version !== 1) return sent;
  const renamed = Object.entries(EARLIER_NAMES).find(([, names]) => names.includes(sent.seen));
  const seen = /** @type {Seen} */ (renamed?.[0] ?? sent.seen);
  // A function with no lines was the one that should have written the cells.
  const isPassedBy = sent.function !== "" && sent.lines.length === 0;
  const passedBy = isPassedBy ? { function: sent.function, first: 0, last: 0, isLoop: false } : null;
  return { ...sent, version: 2, seen, passedBy, unchanged: [] };
}

/** Throws if it is no finding on a board of this size. @type {(packed: string, board: Board) => Promise<Sent>} */
export async function unpack(packed, board) {
  const sent = upgraded(await unpackJson(packed));
  const isBoard = (/** @type {number[] | null} */ cells) =>
    cells === null || (cells.length === board.cells.length && cells.every(Number.isInteger));
  const { function: passing = "", first = 0, last = 0 } = sent.passedBy ?? {};
  const numbers = [...sent.lines, first, last, ...sent.unchanged.flatMap(({ row, col }) => [row, col])];
  const texts = [
    sent.function,
    passing,
    sent.expected,
    sent.found,
    sent.source,
    sent.rightRun ?? "",
    ...(sent.mistake ?? []),
  ];
  const isSound =
    sent.version === 2 &&
    Object.hasOwn(say.seen, sent.seen) &&
    numbers.every(Number.isInteger) &&
    sent.moves.every((move) => typeof move !== "object") &&
    [sent.theirs, sent.right].every(isBoard) &&
    texts.every((text) => typeof text === "string");
  if (!isSound) throw new TypeError("no finding");
  return sent;
}

/** @type {(sent: Sent, puzzle: Puzzle) => { theirs: Board, right: Board, cells: Cell[] }} */
export function boardsOf(sent, { board }) {
  const [theirs, right] = [sent.theirs, sent.right ?? sent.theirs].map((cells) => ({
    ...board,
    cells: cells ?? board.cells,
  }));
  return { theirs, right, cells: sent.seen === "bestNotReached" ? [] : differing(theirs, right) };
}

/** @type {(sent: Sent, puzzle: Puzzle) => string} */
export const sentenceOfSent = (sent, puzzle) => findingSentence({ ...sent, cells: boardsOf(sent, puzzle).cells });

export const causeOf = (/** @type {Sent} */ { mistake }) => mistake && mistakeSentence(mistake[0], mistake[1]);

/** @type {(sent: Sent, puzzle: Puzzle) => import("../../board/mode.js").Frame} */
export function frameOf(sent, puzzle) {
  const { theirs, right, cells } = boardsOf(sent, puzzle);
  const marked = (/** @type {Board} */ board) => pictureOf(board, [{ role: "going", spots: cells }]);
  const beside = sent.right
    ? { ...marked(right), label: say.right }
    : { ...pictureOf(puzzle.board, []), label: say.input };
  const oneLine = (/** @type {string} */ text) => text.trim().replaceAll("\n", " / ");
  const notes = [
    causeOf(sent) ?? "",
    sent.rightRun ?? "",
    `${say.rightAnswer}: ${oneLine(sent.expected)}`,
    `${say.itsAnswer}: ${oneLine(sent.found)}`,
    cells.length > 0 ? `${say.cells}: ${cells.map(place).join(" ")}` : "",
    lineOf(sent.source, sent.lines[0] ?? null),
  ];
  return {
    picture: sent.theirs ? { ...marked(theirs), label: say.theirs, focus: cells, beside } : pictureOf(puzzle.board, []),
    sentence: sentenceOfSent(sent, puzzle),
    notes: notes.filter(Boolean),
  };
}
