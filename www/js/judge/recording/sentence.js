// Where a recorded run goes wrong, as a sentence and as lines.

import { stepSentence } from "../../board/sentences.js";
import { abridged, place } from "../../locales/helpers/format.js";
import { say } from "./words.js";

/** @import { Cell, FaultLocation, Move, Puzzle, Step } from "../../../pkg/engine.js" */

/** A finding names every cell as `[2][3]`, so the move `r2c3+90` is `[2][3] 90°`. @param {Move} move */
const moveName = (move) => `${move}`.replace(/^r(\d+)c(\d+)/, "[$1][$2]").replace(/\+(\d+)$/, " $1°");

/**
 * @param {Pick<FaultLocation, "seen" | "cells" | "unchanged" | "moves" | "lines" | "function" | "passedBy">} found
 * @param {typeof say.seen} seenWords The usual ones call the other board correct.
 */
export function findingSentence(
  { seen, cells, unchanged, moves, lines, function: name, passedBy },
  seenWords = say.seen,
) {
  const named = (/** @type {Cell[]} */ some) => abridged(some.map(place), " ");
  const what = seenWords[seen]({ cells: named(cells), moves: moves.map(moveName) });
  if (seen === "crash" || seen === "hang") return lines.length > 0 ? `${what} ${say.stoppedAt(lines, name)}` : what;
  const passing = passedBy && say.passedBy(passedBy, named(lines.length > 0 ? unchanged : cells));
  if (lines.length === 0) return [what, passing].filter(Boolean).join(" ");
  const isAnyWritten = unchanged.length < cells.length;
  const parts = isAnyWritten ? [say.wroteThem(lines, name), passing] : [passing, say.wroteOthers(lines, name)];
  return [what, ...parts].filter(Boolean).join(" ");
}

/** What the right run does there, with the tie-break of any choice. @type {(puzzle: Puzzle, steps: Step[]) => string} */
export const rightRunSentence = (puzzle, steps) =>
  steps.length > 0 ? [say.rightRun, ...steps.map((step) => stepSentence(puzzle, [], step))].join(" ") : "";
