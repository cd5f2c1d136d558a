// Reading the engine's plain values.

/** @import { Board, Cell, Game, GroupRules, Move, Puzzle, Step, Tile } from "../engine/engine.js" */

export const GARBAGE = 10;
/** @type {Game[]} */
export const GAMES = ["bricks", "mooyo", "puyo"];

/** @type {(puzzle: Puzzle) => Game} */
export const gameOf = ({ rules }) => ("bricks" in rules ? "bricks" : "mooyo" in rules ? "mooyo" : "puyo");

/** @type {(puzzle: Puzzle) => GroupRules | null} */
export const groupsOf = ({ rules }) => ("mooyo" in rules ? rules.mooyo : "puyo" in rules ? rules.puyo : null);

/** @type {(puzzle: Puzzle) => number} */
export const shotsOf = ({ rules }) => ("bricks" in rules ? rules.bricks.shots : 0);

/** @type {(puzzle: Puzzle) => boolean} */
export const hasQueue = (puzzle) => Boolean(groupsOf(puzzle)?.queue.length);

/** @type {(puzzle: Puzzle) => boolean} */
export const hasMoves = (puzzle) => gameOf(puzzle) === "bricks" || hasQueue(puzzle);

/** @type {(puzzle: Puzzle) => boolean} */
export const isSolvable = (puzzle) => gameOf(puzzle) === "bricks" || Boolean(groupsOf(puzzle)?.goal);

/** Whether the judge's text can say all there is to say about the puzzle. */
export function fitsJudge(/** @type {Puzzle} */ puzzle) {
  const rules = groupsOf(puzzle);
  return !(hasQueue(puzzle) || rules?.goal || rules?.hiddenRows || puzzle.board.cells.includes(GARBAGE));
}

/** The brick values or colours of a game. */
export const valuesOf = (/** @type {Game} */ game) => [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, game === "puyo" ? 5 : 9);

/** @type {(game: Game, value: number) => string} */
export const symbolOf = (game, value) => (value === GARBAGE ? "×" : game === "puyo" ? ".RGBYP"[value] : `${value}`);

/** @type {(board: Board, cell: Cell) => number} */
export const valueAt = (board, { row, col }) => board.cells[row * board.width + col];

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const isSameCell = (a, b) => a?.row === b?.row && a?.col === b?.col;

/** @type {(a: Move[], b: Move[]) => boolean} */
export const isSameLine = (a, b) => a.length === b.length && a.every((move, index) => move === b[index]);

/** @type {(moves: Move[], separator: string) => string} The start of a line, short enough for a phone. */
export const abridged = (moves, separator) => (moves.length > 8 ? [...moves.slice(0, 8), "…"] : moves).join(separator);

/** A move's column, from 0. */
export const columnOf = (/** @type {Move} */ move) => (typeof move === "number" ? move : parseInt(move) - 1);

/** Where a placement puts the child. Anything else counts as upright. */
export const sideOf = (/** @type {Move | null} */ move) =>
  /** @type {"U" | "R" | "D" | "L"} */ (typeof move === "string" ? move.slice(-1) : "U");

/**
 * What a step takes off the board.
 * @param {Step} step
 * @returns {Tile[]}
 */
export function removedBy({ event }) {
  if (event.kind === "marble") return event.hit ? [event.hit] : [];
  if (event.kind === "blast") return event.blasts.flatMap((blast) => blast.reached);
  if (event.kind !== "pop") return [];
  const coloured = event.groups.flatMap(({ colour, cells }) => cells.map((cell) => ({ ...cell, value: colour })));
  return [...coloured, ...event.garbage.map((cell) => ({ ...cell, value: GARBAGE }))];
}

/**
 * The cells that a viewer should have in sight during a step.
 * @param {Step} step
 * @returns {Cell[]}
 */
export function focusOf(step) {
  const { event } = step;
  if (event.kind === "groups") return event.groups.flatMap((group) => group.cells);
  if (event.kind === "pair" || event.kind === "garbage") return event.landed;
  if (event.kind === "blast") return [...event.blasts.map((blast) => blast.source), ...removedBy(step)];
  if (event.kind !== "fall") return removedBy(step);
  return event.falls.map(({ col, row, count, distance }) => ({ col, row: row + count - 1 + distance }));
}
