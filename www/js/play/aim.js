// The move that the player is about to make: pointing at it, turning it, and what it would do.

import { memoizeLast } from "../app/memoize.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { unwrap } from "../engine/engine.js";
import { infoOf, isSameCell } from "../engine/puzzle.js";

/** @import { Cell, Move, MoveOption, Replay } from "../engine/engine.js" */

/** The quarter turns of the last aim, which the next one starts with. */
let lastTurn = 0;

const optionsIn = memoizeLast((/** @type {Replay} */ replay) => replay.options());
const previewIn = memoizeLast((/** @type {Replay} */ replay, /** @type {Move} */ move) => unwrap(replay.preview(move)));

const options = () => optionsIn(state.replay);
export const aimedOption = () => options().find(({ move }) => move === state.aim);

/** Where the aim is, or where it would start. @returns {Cell} */
export function aimedCell() {
  const option = aimedOption();
  const middleRow = Math.floor(visit.puzzle.board.height / 2);
  return option?.cells[0] ?? { row: middleRow, col: option?.col ?? infoOf(visit.puzzle).entryColumn };
}

/** The quarter turns of the aim, or those that it would start with. */
export const aimedTurn = () =>
  aimedOption()?.turn ?? (options().some(({ turn }) => turn === lastTurn) ? lastTurn : (options()[0]?.turn ?? 0));

/** @param {MoveOption | undefined} option */
function aimWith(option) {
  if (option && option.cells.length > 0) lastTurn = option.turn;
  if ((option?.move ?? null) !== state.aim) update({ aim: option?.move ?? null });
}

/** Aims at the legal move nearest to a cell, turned this way if it can be. */
export function aimAt(cell = aimedCell(), turn = aimedTurn()) {
  const cost = (/** @type {MoveOption} */ option) =>
    Math.abs(option.col - cell.col) +
    Math.abs((option.cells[0]?.row ?? cell.row) - cell.row) +
    (option.turn === turn ? 0 : 100);
  aimWith([...options()].sort((a, b) => cost(a) - cost(b))[0]);
}

/** Aims at the group that a cell is in, if any. A cell in several stays with the one that is aimed at. */
export function aimAtGroup(/** @type {Cell} */ cell) {
  aimWith([aimedOption(), ...options()].find((option) => option?.cells.some((other) => isSameCell(other, cell))));
}

/** @type {(rows: number, columns: number) => void} The first press only shows the aim. */
export function shiftAim(rows, columns) {
  const { row, col } = aimedCell();
  aimAt(state.aim === null ? { row, col } : { row: row + rows, col: col + columns });
}

/** Aims at the next group in reading order, or the one before for -1. */
export function stepAim(/** @type {1 | -1} */ direction) {
  const inOrder = [...options()].sort((a, b) => a.cells[0].row - b.cells[0].row || a.col - b.col);
  const now = inOrder.findIndex(({ move }) => move === state.aim);
  aimWith(inOrder.at(now < 0 ? Math.min(direction, 0) : (now + direction) % inOrder.length));
}

/** Turns the aim clockwise, or the other way for -1, past any turn that is not possible. */
export function turnAim(/** @type {1 | -1} */ direction) {
  const turns = [1, 2, 3].map((quarters) => (aimedTurn() + quarters * direction + 4) % 4);
  const possible = turns.find((turn) => options().some((option) => option.turn === turn));
  aimAt(aimedCell(), possible);
}

/** What the aimed move would place, turn and remove before anything falls. */
export const previewOfAim = () => (state.aim === null ? null : previewIn(state.replay, state.aim));
