// Reading the engine's plain values, and what it says of a game or a puzzle. The page knows no game itself.

import { boardText, describe, examples, games, judgeInput, unwrap } from "./engine.js";

/** @import { Board, Cell, CellKind, Game, GameDescription, Outcome, Piece, Puzzle } from "./engine.js" */
/** @import { PuzzleInfo, ReadOptions, Replay, Standing } from "./engine.js" */
/** @typedef {Outcome & Standing} Ending How a line ends. */

/** @type {GameDescription[] | undefined} */
let described;
/** @type {WeakMap<Puzzle, PuzzleInfo>} */
const infos = new WeakMap();

export const allGames = () => (described ??= games());

/** The games that can be played and built. */
export const cascadeGames = () => allGames().flatMap(({ game, isSimulation }) => (isSimulation ? [] : [game]));

export const descriptionOf = (/** @type {Game} */ wanted) =>
  /** @type {GameDescription} */ (allGames().find(({ game }) => game === wanted));

export const examplesOf = (/** @type {Game} */ game) => examples().filter(({ puzzle }) => gameOf(puzzle) === game);

/** @param {Puzzle} puzzle */
export function infoOf(puzzle) {
  const info = infos.get(puzzle) ?? unwrap(describe(puzzle));
  infos.set(puzzle, info);
  return info;
}

/** It needs no engine, so it can tell what has to be loaded for a puzzle. */
export const gameOf = (/** @type {Puzzle} */ puzzle) => /** @type {Game} */ (Object.keys(puzzle.rules)[0]);
export const isSimulation = (/** @type {Puzzle} */ puzzle) => descriptionOf(gameOf(puzzle)).isSimulation;
export const fitsLink = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).fitsLink;
export const groupsOf = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).groups;
export const hasMoves = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).moveKind !== null;
export const hasQueue = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).moveKind === "place";
export const fitsJudge = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).fitsJudge;

/** Whether its answer is a line of moves. */
export const isSolvable = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).solving !== "nothing";
/** Whether that line is the one that leaves the fewest cells. */
export const countsCellsLeft = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).solving === "fewest";
/** Whether that line is the one of the problem's rule, which a player may well beat. */
export const followsRule = (/** @type {Puzzle} */ puzzle) => infoOf(puzzle).solving === "rule";

/** @type {(replay: Replay) => Ending} */
export const endingOf = (replay) => ({ ...replay.outcome, ...replay.standing });

/** The number that the user chose in place of the headers'. */
export function chosenNumber(/** @type {ReadOptions} */ options) {
  const name = options.game && descriptionOf(options.game).option;
  const value = name && options[name];
  return name && value ? { name, value } : null;
}

/** @type {(game: Game, value: number) => CellKind | undefined} Undefined for an empty cell or an amount. */
export const kindOf = (game, value) => descriptionOf(game).info.alphabet.find((kind) => kind.value === value);

/** @type {(game: Game, value: number) => boolean} In some problems 0 is a thing, such as an unripe tomato. */
export const isEmpty = (game, value) => value === 0 && !kindOf(game, 0);

/** The cell that has this look, such as garbage. */
export const valueLooking = (/** @type {Game} */ game, /** @type {CellKind["paint"]} */ paint) =>
  descriptionOf(game).info.alphabet.find((kind) => kind.paint === paint)?.value;

/** Of a piece that drops by itself: its cell, and how many of them each column gets. */
export function dropOf(/** @type {Game} */ game, /** @type {Exclude<Piece, { pair: unknown }>} */ piece) {
  const isHard = "hard" in piece;
  return {
    value: valueLooking(game, isHard ? "armoured" : "rubble") ?? 0,
    counts: isHard ? piece.hard : piece.garbage,
  };
}

/** @type {(game: Game, value: number) => string} */
export function symbolOf(game, value) {
  const kind = kindOf(game, value);
  if (!kind) return value === 0 ? descriptionOf(game).info.empty : `${value}`;
  return kind.paint === "rubble" ? "×" : kind.text;
}

/** @type {(puzzle: Puzzle, board: Board) => string} Its rows as the judge writes them. */
export const textOfBoard = (puzzle, board) => unwrap(boardText(gameOf(puzzle), { ...board, cells: [...board.cells] }));

/** The puzzle as the judge's input. Throws a Refusal if that format cannot describe it. */
export const inputOf = (/** @type {Puzzle} */ puzzle) => unwrap(judgeInput(puzzle));

/** @type {(board: Board, cell: Cell) => number} */
export const valueAt = (board, { row, col }) => board.cells[row * board.width + col];

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const isSameCell = (a, b) => a?.row === b?.row && a?.col === b?.col;

/** @type {(one: Board, other: Board) => Cell[]} */
export const differingCells = (one, other) =>
  one.cells
    .map((_, index) => ({ row: Math.floor(index / one.width), col: index % one.width }))
    .filter((cell) => valueAt(one, cell) !== valueAt(other, cell));
