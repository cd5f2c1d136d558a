// Editing the puzzle. Every edit is checked by the engine, can be undone, and is saved as a draft.

import { complain } from "../app/notices.js";
import { openScene, replacePuzzle } from "../app/session.js";
import { update } from "../app/state.js";
import { newId } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { edit, examples, unwrap } from "../engine/engine.js";
import { gameOf, groupsOf } from "../engine/puzzle.js";
import { draftLink, loadDraft, removeDraft, saveVisit } from "./drafts.js";

/** @import { Visit } from "../app/visit.js" */
/** @import { Board, Edit, Game, GroupRules, Puzzle } from "../engine/engine.js" */
/**
 * @typedef {object} History
 * @property {Puzzle | null} puzzle The one that the last edit left.
 * @property {Visit[]} past
 * @property {Visit[]} future
 * @property {string | null} field The field that the last edit came from, if any.
 */

const MOST_UNDONE = 200;

/** @type {History} */
let edits = { puzzle: null, past: [], future: [], field: null };

/** Undo reaches back to when the puzzle was opened. */
function history() {
  if (edits.puzzle !== visit.puzzle) edits = { puzzle: visit.puzzle, past: [], future: [], field: null };
  return edits;
}

/** @type {(past: Visit[], field?: string | null) => void} After an edit. */
function record(past, field = null) {
  edits = { puzzle: visit.puzzle, past: past.slice(-MOST_UNDONE), future: [], field };
}

/** A challenge stays sealed, or Mirror would give its answer away. */
const showEdited = (/** @type {Partial<Visit>} */ changes) => replacePuzzle({ ...changes, isSealed: visit.isSealed });

/** @type {(a: Puzzle, b: Puzzle) => boolean} */
const isSamePuzzle = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(before: Board, after: Board) => boolean} */
function losesCells(before, after) {
  /** @type {(board: Board, value: number) => number} */
  const count = ({ cells }, value) => cells.filter((cell) => cell === value).length;
  return [...new Set(before.cells)].some((value) => value !== 0 && count(after, value) < count(before, value));
}

/** @type {(puzzle: Puzzle, draft: string | null) => void} With no draft, it starts one. */
function showAndSave(puzzle, draft) {
  const expected = draftLink();
  // A new draft gets a history entry of its own, so that Back returns to the board before it.
  showEdited({ puzzle, draft, id: draft || visit.origin ? visit.id : newId() });
  saveVisit(expected);
}

/** Ends a brush stroke. @param {Board} board */
export function applyStroke(board) {
  const puzzle = { ...visit.puzzle, board };
  update({ sketch: null });
  if (isSamePuzzle(puzzle, visit.puzzle)) return;
  const past = [...history().past, visit];
  try {
    showAndSave(puzzle, visit.draft);
    record(past);
  } catch (error) {
    complain(error);
  }
}

/**
 * Makes any change but painting and that of the game. One that loses cells leaves the saved draft as it is.
 * @param {Edit} change
 * @param {string | null} field Successive changes of one field are one edit, made from the puzzle before the first.
 *   So a board that is narrowed and widened again has all its cells.
 */
export function apply(change, field = null) {
  const continues = field !== null && field === history().field;
  const past = continues ? history().past : [...history().past, visit];
  const base = past[past.length - 1];
  const result = edit(base.puzzle, change);
  try {
    const puzzle = unwrap(result);
    if (isSamePuzzle(puzzle, visit.puzzle)) return;
    if (isSamePuzzle(puzzle, base.puzzle)) return undoEdit();
    const wouldLoseWork = visit.draft === base.draft && losesCells(base.puzzle.board, puzzle.board);
    showAndSave(puzzle, wouldLoseWork ? null : visit.draft);
    record(past, field);
  } catch (error) {
    complain(error);
  }
}

/** @param {Partial<GroupRules>} changes */
export function setGroupRules(changes) {
  const groups = groupsOf(visit.puzzle);
  if (groups) apply({ groups: { ...groups, ...changes } });
}

/**
 * A conversion loses things, so each starts from the last puzzle that the user made, and none is saved until it is
 * edited. Passing through the list of games and back then changes nothing.
 * @param {Game} game
 */
export function setGame(game) {
  if (game === gameOf(visit.puzzle)) return;
  const origin = visit.origin ?? { puzzle: visit.puzzle, draft: visit.draft };
  const id = visit.origin ? visit.id : newId();
  const past = [...history().past, visit];
  try {
    if (game === gameOf(origin.puzzle)) showEdited({ id, ...origin });
    else showEdited({ id, puzzle: unwrap(edit(origin.puzzle, { game })), origin });
    record(past);
  } catch (error) {
    complain(error);
  }
}

/** Opens a blank board of the same game, with the size and rules of its first example. */
export function newBoard() {
  const [example] = examples().filter(({ puzzle }) => gameOf(puzzle) === gameOf(visit.puzzle));
  const puzzle = unwrap(edit(example.puzzle, "clear"));
  openScene({ puzzle, moves: [], step: null, mode: "replay" }, { tab: "build" });
}

export const canUndoEdit = () => history().past.length > 0;
export const canRedoEdit = () => history().future.length > 0;

export function undoEdit() {
  const { past, future } = history();
  const target = past.pop();
  if (!target) return;
  // A draft that this edit started goes with it, unless it also holds a set or another tab's work.
  const started = visit.draft !== target.draft && !visit.set && visit.draft;
  if (started && loadDraft(started)?.link === draftLink()) removeDraft(started);
  future.push(visit);
  returnTo(target);
}

export function redoEdit() {
  const { past, future } = history();
  const target = future.pop();
  if (!target) return;
  past.push(visit);
  returnTo(target);
}

/** The lines that were known for a puzzle come back with it. @param {Visit} target */
function returnTo({ puzzle, lines, path, draft, origin }) {
  const expected = draft === visit.draft ? draftLink() : null;
  showEdited({ puzzle, lines, path, draft, origin });
  if (draft) saveVisit(expected);
  edits = { ...edits, puzzle, field: null };
}
