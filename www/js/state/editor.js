// Editing the puzzle. Every edit is checked by the engine, can be undone, and is saved as a draft.

import { settle, unwrap } from "../engine/engine.js";
import { complain } from "./notices.js";
import { GARBAGE, gameOf, groupsOf, shotsOf, valuesOf } from "./puzzle.js";
import { fragmentOfPuzzle, replacePuzzle } from "./session.js";
import { state, update } from "./state.js";
import { newId, saveDraft } from "./storage.js";

/** @import { Board, Cell, Game, GroupRules, Puzzle, Rules, Target } from "../engine/engine.js" */

const MOST_UNDONE = 200;

/** Undo reaches back to when the puzzle was opened. */
let edits = { visit: -1, past: /** @type {Puzzle[]} */ ([]), future: /** @type {Puzzle[]} */ ([]) };

function history() {
  if (edits.visit !== state.visit) edits = { visit: state.visit, past: [], future: [] };
  return edits;
}

/** @param {Puzzle} puzzle */
function adopt(puzzle) {
  replacePuzzle(puzzle);
  // The first edit gets a history entry of its own, so that Back returns to what was opened.
  if (!state.draft) update({ visit: ++history().visit });
  const draft = state.draft ?? newId();
  update({ draft, sketch: null, pointed: isOnBoard(state.pointed) ? state.pointed : null });
  saveDraft(draft, fragmentOfPuzzle("replay"));
}

const isOnBoard = (/** @type {Cell | null} */ cell) =>
  cell && cell.row < state.puzzle.board.height && cell.col < state.puzzle.board.width;

/** @param {Partial<Puzzle>} changes */
function edit(changes) {
  const before = state.puzzle;
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return update({ sketch: null });
  try {
    update({ notices: state.notices.filter(({ tone }) => tone !== "bad") });
    adopt(after);
    Object.assign(history(), { past: [...history().past.slice(1 - MOST_UNDONE), before], future: [] });
  } catch (error) {
    complain(error);
  }
}

export const canUndoEdit = () => history().past.length > 0;
export const canRedoEdit = () => history().future.length > 0;
export const undoEdit = () => travel(history().past, history().future);
export const redoEdit = () => travel(history().future, history().past);

/** @type {(from: Puzzle[], to: Puzzle[]) => void} */
function travel(from, to) {
  const puzzle = from.pop();
  if (!puzzle) return;
  to.push(state.puzzle);
  adopt(puzzle);
}

/**
 * Paints a straight line of cells into the stroke under way, so that a fast drag leaves no gaps.
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} value
 */
export function paintLine(from, to, value) {
  const board = state.sketch ?? state.puzzle.board;
  const cells = [...board.cells];
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  for (let step = 0; step <= length; step++) {
    const along = (/** @type {keyof Cell} */ axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
    cells[along("row") * board.width + along("col")] = value;
  }
  update({ sketch: { ...board, cells } });
}

export const endStroke = () => state.sketch && edit({ board: state.sketch });

/** @type {(width: number, height: number, valueAt: (row: number, col: number) => number) => Board} */
function boardOf(width, height, valueAt) {
  // A size beyond the limits gets no cells; the engine then refuses it by its size.
  const length = width * height <= 1_000_000 ? width * height : 0;
  return {
    width,
    height,
    cells: Array.from({ length }, (_, index) => valueAt(Math.floor(index / width), index % width)),
  };
}

/**
 * The board and rules with the columns taken from elsewhere; garbage drops follow their columns.
 * @param {number} width
 * @param {number} height
 * @param {(col: number) => number} sourceOf
 */
function reshape(width, height, sourceOf) {
  const old = state.puzzle.board;
  const raised = height - old.height;
  const board = boardOf(width, height, (row, col) =>
    row >= raised && sourceOf(col) < old.width ? old.cells[(row - raised) * old.width + sourceOf(col)] : 0,
  );
  const queue = groupsOf(state.puzzle)?.queue.map((piece) =>
    "garbage" in piece
      ? { garbage: board.cells.slice(0, width).map((_, col) => piece.garbage[sourceOf(col)] ?? 0) }
      : piece,
  );
  edit({ board, rules: queue ? rulesWith({ queue }) : state.puzzle.rules });
}

/** The bottom left corner stays where it is. */
export const resize = (/** @type {number} */ width, /** @type {number} */ height) =>
  reshape(width, height, (col) => col);

export function mirror() {
  const { width, height } = state.puzzle.board;
  reshape(width, height, (col) => width - 1 - col);
}

export const settleBoard = () => edit({ board: unwrap(settle(state.puzzle.board)) });
export const clearBoard = () => edit({ board: boardOf(state.puzzle.board.width, state.puzzle.board.height, () => 0) });
export const setShots = (/** @type {number} */ shots) => edit({ rules: { bricks: { shots } } });
export const setGroupRules = (/** @type {Partial<GroupRules>} */ changes) => edit({ rules: rulesWith(changes) });

/** @type {GroupRules} */
const JUDGES_RULES = { pop: 4, hiddenRows: 0, scoring: false, fallFirst: false, queue: [], goal: null };

/** @type {(changes: Partial<GroupRules>, game?: Game) => Rules} */
function rulesWith(changes, game = gameOf(state.puzzle)) {
  const rules = { ...(groupsOf(state.puzzle) ?? JUDGES_RULES), ...changes };
  return game === "puyo" ? { puyo: rules } : { mooyo: rules };
}

/** Keeps the board; values that the new game lacks wrap round to ones that it has. */
export function setGame(/** @type {Game} */ game) {
  const { board } = state.puzzle;
  const highest = valuesOf(game).length;
  const fit = (/** @type {number} */ value) =>
    value === 0 || (value === GARBAGE && game !== "bricks") ? value : ((value - 1) % highest) + 1;
  const fitTarget = (/** @type {Target} */ target) =>
    typeof target === "string" ? target : { colour: fit(target.colour) };
  const { queue, goal } = groupsOf(state.puzzle) ?? JUDGES_RULES;
  /** @type {Partial<GroupRules>} */
  const fitted = {
    queue: queue.map((piece) => ("pair" in piece ? { pair: [fit(piece.pair[0]), fit(piece.pair[1])] } : piece)),
    goal: goal && {
      main: goal.main && { ...goal.main, target: fitTarget(goal.main.target) },
      clear: goal.clear && fitTarget(goal.clear),
    },
  };
  const rules = game === "bricks" ? { bricks: { shots: shotsOf(state.puzzle) || 3 } } : rulesWith(fitted, game);
  edit({ board: { ...board, cells: board.cells.map(fit) }, rules });
}
