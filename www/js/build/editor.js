// Editing the puzzle. Every edit is checked by the engine, can be undone, and is saved as a draft.

import { complain } from "../app/notices.js";
import { openScene, replacePuzzle, sceneOf } from "../app/session.js";
import { update } from "../app/state.js";
import { newId } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { Refusal, edit, unwrap } from "../engine/engine.js";
import { examplesOf, gameOf, groupsOf } from "../engine/puzzle.js";
import { draftLink, loadDraft, removeDraft, saveVisit } from "./drafts.js";

/** @import { Visit } from "../app/visit.js" */
/** @import { Board, Edit, Game, GroupRules, Piece, Puzzle } from "../engine/engine.js" */
/**
 * @typedef {{ past: Visit[], future: Visit[], puzzle?: Puzzle, field?: string }} History
 *   With the puzzle that the last edit left, and the field that it came from, if any.
 */

const MOST_UNDONE = 200;

/** @type {History} */
let edits = { past: [], future: [] };

/** Undo reaches back to when the puzzle was opened. */
function history() {
  if (edits.puzzle !== visit.puzzle) edits = { puzzle: visit.puzzle, past: [], future: [] };
  return edits;
}

/** @type {(field?: string) => Visit[]} What Undo will return to after an edit. Successive changes of one field are one edit. */
const pastAfter = (field) => (field && field === history().field ? history().past : [...history().past, visit]);

/** @type {(makeEdit: () => void, field?: string) => void} Records an edit for Undo, or says why the engine refuses it. */
function undoable(makeEdit, field) {
  const past = pastAfter(field).slice(-MOST_UNDONE);
  try {
    makeEdit();
    edits = { puzzle: visit.puzzle, past, future: [], field };
  } catch (error) {
    complain(error);
  }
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
  if (!isSamePuzzle(puzzle, visit.puzzle)) undoable(() => showAndSave(puzzle, visit.draft));
}

/**
 * Makes any change but painting and that of the game. One that loses cells leaves the saved draft as it is.
 * @param {Edit} change
 * @param {string} [field] Each change of a field is made from the puzzle before its first, so a board that is narrowed
 *   and widened again has all its cells.
 */
export function apply(change, field) {
  const [base] = pastAfter(field).slice(-1);
  const result = edit(base.puzzle, change);
  if (!result.ok) return complain(new Refusal(result.error));
  const puzzle = result.value;
  if (isSamePuzzle(puzzle, visit.puzzle)) return;
  if (isSamePuzzle(puzzle, base.puzzle)) return undoEdit();
  const wouldLoseWork = visit.draft === base.draft && losesCells(base.puzzle.board, puzzle.board);
  undoable(() => showAndSave(puzzle, wouldLoseWork ? null : visit.draft), field);
}

/** Only for a puzzle that has them. */
export const groupRules = () => /** @type {GroupRules} */ (groupsOf(visit.puzzle));

/** @param {Partial<GroupRules>} changes */
export const setGroupRules = (changes) => apply({ groups: { ...groupRules(), ...changes } });

/** @type {(index: number, ...pieces: Piece[]) => void} With no piece, it removes one. */
export const replacePiece = (index, ...pieces) =>
  setGroupRules({ queue: groupRules().queue.toSpliced(index, 1, ...pieces) });

/**
 * A conversion loses things, so each starts from the last puzzle that the user made, and none is saved until it is
 * edited. Passing through the list of games and back then changes nothing.
 * @param {Game} game
 */
export function setGame(game) {
  if (game === gameOf(visit.puzzle)) return;
  const origin = visit.origin ?? { puzzle: visit.puzzle, draft: visit.draft };
  const id = visit.origin ? visit.id : newId();
  if (game === gameOf(origin.puzzle)) undoable(() => showEdited({ id, ...origin }));
  else undoable(() => showEdited({ id, puzzle: unwrap(edit(origin.puzzle, { game })), origin }));
}

/** Opens a blank board of the same game, with the size and rules of its first example. */
export function newBoard() {
  const [example] = examplesOf(gameOf(visit.puzzle));
  const puzzle = unwrap(edit(example.puzzle, "clear"));
  openScene(sceneOf(puzzle, "replay"), { tab: "build" });
}

export const canUndoEdit = () => history().past.length > 0;
export const canRedoEdit = () => history().future.length > 0;

export function undoEdit() {
  const { past, future } = history();
  if (past.length === 0) return;
  // A draft that this edit started goes with it, unless it also holds a set or another tab's work.
  const started = visit.draft !== past.at(-1)?.draft && !visit.set && visit.draft;
  if (started && loadDraft(started)?.link === draftLink()) removeDraft(started);
  travel(past, future);
}

export const redoEdit = () => travel(history().future, history().past);

/** @type {(from: Visit[], to: Visit[]) => void} The lines that were known for a puzzle come back with it. */
function travel(from, to) {
  const target = from.pop();
  if (!target) return;
  to.push(visit);
  const { puzzle, lines, path, draft, origin } = target;
  const expected = draft === visit.draft ? draftLink() : null;
  showEdited({ puzzle, lines, path, draft, origin });
  if (draft) saveVisit(expected);
  edits = { ...edits, puzzle, field: undefined };
}
