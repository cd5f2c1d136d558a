// Making a set: of one board, of a paste's cases, and by adding, moving and naming boards.

import { loadGames } from "../app/load-games.js";
import { pasteOf } from "../app/pastes.js";
import { setOnShow } from "../app/session.js";
import { changeVisit, visit } from "../app/visit.js";
import { draftLink, saveVisit } from "../build/drafts.js";
import { setLimits } from "../engine/engine.js";
import { fitsLink, gameOf } from "../engine/puzzle.js";
import { readCase } from "../engine/reader.js";

/** @import { BoardSet, Member, Puzzle } from "../engine/engine.js" */

export const untitled = (/** @type {Puzzle} */ puzzle) => ({ puzzle, title: "", note: "" });

/** @type {(boards: Member[], shown: number) => BoardSet} */
const setOf = (boards, shown) => ({ title: "", isChallenge: false, shown, boards });

/** The cases of the open paste, unless they are too many, too large or gone. */
export async function setOfCases() {
  const { source, caseIndex } = visit;
  const data = source && source.count > 1 && source.count <= setLimits().boards && pasteOf(source.id);
  if (!source || !data) return null;
  const boards = [];
  for (let index = 0; index < source.count; index++) {
    const scene = await readCase(source, data, index, new AbortController().signal);
    if (scene) await loadGames(gameOf(scene.puzzle));
    if (!scene || visit.source !== source || !fitsLink(scene.puzzle)) return null;
    boards.push(untitled(scene.puzzle));
  }
  return { ...setOf(boards, caseIndex), isChallenge: Boolean(source.isChallenge) };
}

/** The board on show by itself, with its title and note. */
export function loneSet() {
  const set = setOnShow();
  return setOf([set?.boards[set.shown] ?? untitled(visit.puzzle)], 0);
}

/** Null for a set that says no more than its board does. */
export const setOrNull = (/** @type {BoardSet} */ set) =>
  set.boards.length > 1 || set.boards[0].title || set.boards[0].note ? set : null;

/** Makes it the open set, and saves it as a draft. @param {BoardSet} set */
export function saveSet(set) {
  const expected = draftLink();
  changeVisit({ set: setOrNull(set) });
  saveVisit(expected);
}
