// Reading the engine's plain values, and all that the page knows about each game.

import { replay, settle, unwrap } from "../engine/engine.js";

/** @import { Board, Cell, Game, GroupRules, Move, Outcome, Puzzle, ReadOptions, Step, Target, Tile } from "../engine/engine.js" */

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

/** @type {(puzzle: Puzzle) => boolean} Whether lines are ranked by the cells they leave, rather than by a goal. */
export const countsCellsLeft = (puzzle) => gameOf(puzzle) === "bricks";

/** @type {(puzzle: Puzzle, outcome: Outcome) => boolean} Whether a line that ends so could be the puzzle's answer. */
export const isAnswer = (puzzle, { status }) => (countsCellsLeft(puzzle) ? status !== "playing" : status === "solved");

/** @type {(puzzle: Puzzle, a: Outcome, b: Outcome) => number} Below 0 if `a` is the better, and 0 for a tie. */
export const compareOutcomes = (puzzle, a, b) =>
  countsCellsLeft(puzzle) ? a.left - b.left : Number(b.status === "solved") - Number(a.status === "solved");

/** @type {(example: string | null, puzzle: Puzzle) => Move[] | null} For the example that is about it. */
export function greedyLine(example, puzzle) {
  if (example !== "bricks-greedy") return null;
  /** @param {Move[]} moves */
  function after(moves) {
    const played = unwrap(replay(puzzle, moves));
    const position = { moves, outcome: played.outcome, next: played.legalMoves() };
    played.free();
    return position;
  }
  let position = after([]);
  while (position.next.length > 0) {
    const tried = position.next.map((move) => after([...position.moves, move]));
    [position] = tried.sort((a, b) => compareOutcomes(puzzle, a.outcome, b.outcome));
  }
  return position.moves;
}

/** @type {(puzzle: Puzzle) => boolean} */
export const hasFloatingCells = ({ board }) =>
  unwrap(settle(board)).cells.some((value, index) => value !== board.cells[index]);

/** @type {(game: Game) => "shots" | "pop"} The number that a game's header gives. */
export const numberNameOf = (game) => (game === "bricks" ? "shots" : "pop");

/** The number that the user chose in place of the headers'. */
export function chosenNumber(/** @type {ReadOptions} */ options) {
  const name = options.game && numberNameOf(options.game);
  const value = name && options[name];
  return name && value ? { name, value } : null;
}

/** @type {(width: number, height: number, valueAt: (row: number, col: number) => number) => Board} */
export function boardOf(width, height, valueAt) {
  // A size beyond the limits gets no cells; the engine then refuses it by its size.
  const length = width * height <= 1_000_000 ? width * height : 0;
  const cells = Array.from({ length }, (_, index) => valueAt(Math.floor(index / width), index % width));
  return { width, height, cells };
}

/** @type {(puzzle: Puzzle, changes: Partial<GroupRules>, game?: Game) => Puzzle} */
export function withGroupRules(puzzle, changes, game = gameOf(puzzle)) {
  const judges = { pop: 4, hiddenRows: 0, scoring: false, fallFirst: false, queue: [], goal: null };
  const rules = { ...(groupsOf(puzzle) ?? judges), ...changes };
  return { ...puzzle, rules: game === "puyo" ? { puyo: rules } : { mooyo: rules } };
}

/**
 * The puzzle on a board of another size, with the same floor. Garbage drops follow their columns.
 * @type {(puzzle: Puzzle, width: number, height: number, sourceOf?: (col: number) => number) => Puzzle}
 */
export function reshaped(puzzle, width, height, sourceOf = (/** @type {number} */ col) => col) {
  const old = puzzle.board;
  const raised = height - old.height;
  const board = boardOf(width, height, (row, col) =>
    row >= raised && sourceOf(col) < old.width ? old.cells[(row - raised) * old.width + sourceOf(col)] : 0,
  );
  const queue = groupsOf(puzzle)?.queue.map((piece) =>
    "garbage" in piece
      ? { garbage: board.cells.slice(0, width).map((_, col) => piece.garbage[sourceOf(col)] ?? 0) }
      : piece,
  );
  return { ...(queue ? withGroupRules(puzzle, { queue }) : puzzle), board };
}

/** @type {(puzzle: Puzzle, game: Game) => Puzzle} Values that the game lacks wrap round to ones that it has. */
export function converted(puzzle, game) {
  const highest = valuesOf(game).length;
  const fit = (/** @type {number} */ value) =>
    value === 0 || (value === GARBAGE && game !== "bricks") ? value : ((value - 1) % highest) + 1;
  const fitTarget = (/** @type {Target} */ target) =>
    typeof target === "string" ? target : { colour: fit(target.colour) };
  const board = { ...puzzle.board, cells: puzzle.board.cells.map(fit) };
  if (game === "bricks") return { board, rules: { bricks: { shots: shotsOf(puzzle) || 3 } } };
  const { queue = [], goal = null, hiddenRows = 0 } = groupsOf(puzzle) ?? {};
  /** @type {Partial<GroupRules>} */
  const rules = {
    queue: queue.map((piece) => ("pair" in piece ? { pair: [fit(piece.pair[0]), fit(piece.pair[1])] } : piece)),
    goal: goal && {
      main: goal.main && { ...goal.main, target: fitTarget(goal.main.target) },
      clear: goal.clear && fitTarget(goal.clear),
    },
    ...(game === "puyo" && { pop: 4 }),
  };
  const result = withGroupRules({ ...puzzle, board }, rules, game);
  return game === "puyo" ? reshaped(result, 6, 12 + hiddenRows) : result;
}

/** The brick values or colours of a game. */
export const valuesOf = (/** @type {Game} */ game) => [1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, game === "puyo" ? 5 : 9);

/** @type {(game: Game, value: number) => string} */
export const symbolOf = (game, value) => (value === GARBAGE ? "×" : game === "puyo" ? ".RGBYP"[value] : `${value}`);

/** @type {(board: Board, cell: Cell) => number} */
export const valueAt = (board, { row, col }) => board.cells[row * board.width + col];

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const isSameCell = (a, b) => a?.row === b?.row && a?.col === b?.col;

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
