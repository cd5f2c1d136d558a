// The board in the Code tab: which input is open, and opening a case that went wrong.

import { fingerprint } from "../../app/fingerprint.js";
import { pasteOf } from "../../app/pastes.js";
import { fitsLink, gameOf, infoOf, inputOf } from "../../engine/puzzle.js";
import { nameOfSource } from "../../engine/reader.js";
import { openScene } from "../../app/session.js";
import { update } from "../../app/state.js";
import { goTo, lastIndex } from "../../app/timeline.js";
import { withLine } from "../../app/lines.js";
import { fragmentOfPuzzle, visit } from "../../app/visit.js";

/** @import { Puzzle, WrongCase } from "../../../pkg/engine.js" */
/** @import { OpenInput } from "../../engine/cases.js" */
/** @import { Visit } from "../../app/visit.js" */

/** @type {WeakMap<Puzzle, string>} */
const names = new WeakMap();

export function nameOfPuzzle(puzzle = visit.puzzle) {
  const name = names.get(puzzle) ?? fingerprint(fitsLink(puzzle) ? fragmentOfPuzzle(puzzle) : inputOf(puzzle));
  names.set(puzzle, name);
  return name;
}

export const isOnShow = (/** @type {Puzzle} */ puzzle) => nameOfPuzzle(puzzle) === nameOfPuzzle();

/** How many cases are judged together. The board on show stands alone if the others are gone, or are challenges. */
export function openCases() {
  const { source } = visit;
  return source && !source.isChallenge && pasteOf(source.id) ? source.count : 1;
}

/** A verdict on the open input shows its right answer, which a challenge holds back. */
export const canJudgeOpenInput = () => infoOf(visit.puzzle).hasJudgeInput && !visit.isSealed;

/** @returns {OpenInput} */
export function openInput() {
  const { source, puzzle } = visit;
  const data = source && openCases() > 1 && pasteOf(source.id);
  return data ? { source, data } : { input: inputOf(puzzle), options: { game: gameOf(puzzle) } };
}

/** Several cases are given as they were pasted. */
export function textOfOpenInput() {
  const open = openInput();
  if ("data" in open && typeof open.data === "string" && !open.source.options.settle) return open.data;
  return inputOf(visit.puzzle);
}

export const nameOfOpenInput = () => (visit.source && openCases() > 1 ? nameOfSource(visit.source) : nameOfPuzzle());

/** @type {(wrong: WrongCase, context?: Partial<Visit>) => void} */
export function openWrongCase(wrong, context = {}) {
  const { puzzle, moves, differing } = wrong;
  const known = context.lines ?? (isOnShow(puzzle) ? visit.lines : []);
  const lines = moves.length > 0 ? withLine(known, moves, "solver") : known;
  openScene({ puzzle, moves, step: null, mode: "replay" }, { ...context, tab: "code", lines });
  if (differing.length > 0) goTo(lastIndex());
  markCells(wrong);
}

/** @param {WrongCase | null | undefined} wrong */
export function markCells(wrong) {
  if (wrong?.differing.length && isOnShow(wrong.puzzle))
    update({ marks: { cursor: lastIndex(), cells: wrong.differing } });
}
