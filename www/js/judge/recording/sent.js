// A finding on its way to someone else: in a link, as text, and as a picture. src/link/README.md gives the format.

import { unpackJson } from "../../app/packed.js";
import { differingCells } from "../../engine/puzzle.js";
import { lineOf } from "../../lesson/listing.js";
import { pictureOf } from "../../lesson/legend.js";
import { findingSentence } from "./sentence.js";
import { place } from "../../locales/helpers/format.js";
import { mistakeSentence } from "../../locales/game-details.js";
import { say } from "./words.js";

/** @import { Board, FaultLocation, Puzzle, Seen } from "../../../pkg/engine.js" */
/**
 * @typedef {object} Extras
 * @property {1 | 2} version
 * @property {string} [rightRun] What the right run does there, in the sender's language.
 * @property {number[] | null} theirs The cells of the program's board.
 * @property {number[] | null} right
 * @property {string} expected
 * @property {string} found
 * @property {[id: string, english: string] | null} mistake
 * @property {string} source Empty unless the sender chose to include it.
 */
/** @typedef {Pick<FaultLocation, "seen" | "lines" | "function" | "passedBy" | "unchanged" | "moves"> & Extras} Sent */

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

/** @type {(packed: string, board: Board) => Promise<Sent | "newer" | "damaged">} It may also throw if it is damaged. */
export async function unpack(packed, board) {
  const sent = upgraded(await unpackJson(packed));
  if (sent.version !== 2) return sent.version > 2 ? "newer" : "damaged";
  const isBoard = (/** @type {number[] | null} */ cells) =>
    cells === null || (cells.length === board.cells.length && cells.every(Number.isInteger));
  const { function: passing = "", first = 0, last = 0 } = sent.passedBy ?? {};
  const numbers = [...sent.lines, first, last, ...sent.unchanged.flatMap(({ row, col }) => [row, col])];
  const { expected, found, source, rightRun = "", mistake } = sent;
  const texts = [sent.function, passing, expected, found, source, rightRun, ...(mistake ?? [])];
  const isSound =
    Object.hasOwn(say.seen, sent.seen) &&
    numbers.every(Number.isInteger) &&
    sent.moves.every((move) => typeof move !== "object") &&
    [sent.theirs, sent.right].every(isBoard) &&
    texts.every((text) => typeof text === "string");
  return isSound ? sent : "damaged";
}

/**
 * Its boards and sentences in the reader's language. It serves as the frame of a PNG.
 * @param {Sent} sent
 * @param {Puzzle} puzzle
 */
export function describe(sent, { board }) {
  const [theirs, right] = [sent.theirs, sent.right].map((cells) => cells && { ...board, cells });
  const cells = right && sent.seen !== "bestNotReached" ? differingCells(theirs ?? board, right) : [];
  const cause = sent.mistake && mistakeSentence(...sent.mistake);
  const cellsLine = cells.length > 0 && `${say.cells}: ${cells.map(place).join(" ")}`;

  const marked = (/** @type {Board} */ shown) => pictureOf(shown, [{ role: "going", spots: cells }]);
  const input = pictureOf(board, []);
  const beside = right ? { ...marked(right), label: say.right } : { ...input, label: say.input };
  const picture = theirs ? { ...marked(theirs), label: say.theirs, focus: cells, beside } : input;

  const oneLine = (/** @type {string} */ text) => text.trim().replaceAll("\n", " / ");
  const answers = [`${say.rightAnswer}: ${oneLine(sent.expected)}`, `${say.itsAnswer}: ${oneLine(sent.found)}`];
  const notes = [cause, sent.rightRun, ...answers, cellsLine, lineOf(sent.source, sent.lines[0] ?? null)];
  const sentence = findingSentence({ ...sent, cells });
  return { theirs, right, cause, cellsLine, picture, sentence, notes: notes.flatMap((note) => note || []) };
}
