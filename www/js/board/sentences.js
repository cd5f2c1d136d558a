// Turns the engine's values into sentences of the current language.

import { state } from "../app/state.js";
import {
  countsCellsLeft,
  followsRule,
  gameOf,
  groupsOf,
  hasQueue,
  infoOf,
  isSameCell,
  isSimulation,
  kindOf,
  valueAt,
} from "../engine/puzzle.js";
import { place } from "../locales/helpers/format.js";
import { wordsOf } from "../locales/games.js";
import { words } from "../locales/words.js";
import { explanationOnShow } from "./explanation.js";

/** @import { Moment } from "../app/timeline.js" */
/** @import { Cell, Goal, Move, Outcome, Puzzle, Replay, Stay, Step, Tally, Target, Tile } from "../engine/engine.js" */
/** @import { Task } from "../locales/games/types.js" */

const MOST_GROUPS_NAMED = 4;

/** @type {(puzzle: Puzzle, value: number) => string} */
export function valueName(puzzle, value) {
  if (isSimulation(puzzle)) return wordsOf(puzzle).cell("", value);
  const kind = kindOf(gameOf(puzzle), value);
  if (!kind) return words.cell.empty;
  const { paint, text } = kind;
  if (paint === "rubble") return words.cell.garbage;
  return paint === "rainbow" || paint === "black" || paint === "armoured"
    ? words.cell[paint]
    : wordsOf(puzzle).cell(text, value);
}

/** @type {(lists: { cells: Cell[] }[]) => number} */
const cellsIn = (lists) => lists.reduce((sum, { cells }) => sum + cells.length, 0);

/**
 * @param {Puzzle} puzzle
 * @param {Move[]} moves
 * @param {Step} step
 */
export function stepSentence(puzzle, moves, step) {
  const { id, event } = step;
  const say = words.step;
  const own = wordsOf(puzzle).step?.(step, (value) => valueName(puzzle, value));
  if (own) return own;
  switch (event.kind) {
    case "start":
      return (wordsOf(puzzle).start ?? say.start)(puzzle.board.cells.filter(Boolean).length);
    case "marble":
      return event.hit ? say.hit(id.move, event.col, event.hit.value, place(event.hit)) : say.miss(id.move, event.col);
    case "blast": {
      const { source } = event.blasts[0];
      const reached = event.blasts.reduce((sum, blast) => sum + blast.reached.length, 0);
      if (event.blasts.length > 1) return say.blasts(id.round, event.blasts.length, reached);
      return say.blast(id.round, source.value, place(source), reached);
    }
    case "pair":
      return say.pair(id.move, placementSentence(puzzle, moves[id.move - 1], event.landed));
    case "garbage":
      return say.garbage(event.landed.length);
    case "groups": {
      const named = event.groups
        .slice(0, MOST_GROUPS_NAMED)
        .map(({ colour, cells }) => say.group(valueName(puzzle, colour), cells.length));
      return say.groups(id.round, named, event.groups.length);
    }
    case "pop":
      return say.pop(cellsIn(event.groups), event.garbage.length, event.score) + say.cracks(event.cracked?.length ?? 0);
    case "fall":
      return say.fall(
        event.falls.reduce((sum, { count }) => sum + count, 0),
        event.heldBy?.map(place) ?? [],
      );
    default:
      // Only a game's own words know what its other steps mean.
      return "";
  }
}

/** @type {(puzzle: Puzzle, tally: Tally, outcome?: Outcome) => string} For the bare board after the last step. */
export function endSentence(puzzle, tally, outcome = state.outcome) {
  const count = wordsOf(puzzle).now(tally);
  const saysCellsLeft = !isSimulation(puzzle) && !followsRule(puzzle) && (!countsCellsLeft(puzzle) || tally.left === 0);
  return `${words.step.end(count, saysCellsLeft ? tally.left : null)} ${earlyEnd(puzzle, outcome)}`.trim();
}

/** @type {(puzzle: Puzzle, outcome: Outcome) => string} Why a game is over with turns to spare, if it is. */
export function earlyEnd(puzzle, { status, used }) {
  const turns = infoOf(puzzle).number;
  return (status === "over" && used < turns && wordsOf(puzzle).earlyEnd?.(used, turns)) || "";
}

/** @type {(puzzle: Puzzle) => Task} */
export function taskOf(puzzle) {
  const [goal, rule] = wordsOf(puzzle).task(infoOf(puzzle).number, Object.values(puzzle.rules)[0]);
  if (!hasQueue(puzzle)) return [goal, rule];
  const wanted = groupsOf(puzzle)?.goal;
  return [wanted ? goalSentence(puzzle, wanted) : words.goal.free, rule];
}

/** Where the columns are numbered from 1, indices would disagree with the ruler. @type {(puzzle: Puzzle, cell: Cell) => string} */
const cellName = (puzzle, cell) =>
  infoOf(puzzle).firstColumn ? words.cell.at(cell.row, cell.col + infoOf(puzzle).firstColumn) : place(cell);

/** @type {(puzzle: Puzzle, move: Move, landed: Tile[]) => string} */
export function placementSentence(puzzle, move, landed) {
  const side = /** @type {"U" | "R" | "D" | "L"} */ (`${move}`.slice(-1));
  const [axis, child] = landed.map(({ value }) => valueName(puzzle, value));
  return words.step.placement(`${move}`, landed[0].col + 1, side, axis, child ?? null);
}

/**
 * What a cell holds, and why it goes or stays, before anything moves on either side of a step.
 * @param {Puzzle} puzzle
 * @param {Replay} replay
 * @param {number} cursor
 * @param {Moment} moment
 * @param {Cell} cell
 */
export function cellSentence(puzzle, replay, cursor, { step: shown, board }, cell) {
  const value = valueAt(board, cell);
  const holds = `${cellName(puzzle, cell)} ${valueName(puzzle, value)}`;
  const { simulation } = wordsOf(puzzle);
  if (simulation) {
    const explanation = explanationOnShow();
    return explanation ? `${holds}. ${simulation.translate(explanation.sentence)}` : holds;
  }
  // A filled cell is explained by the steps to come, and an empty one by those that have been.
  const direction = value ? 1 : -1;
  for (let index = value ? cursor + 1 : cursor; index > 0 && index < replay.length; index += direction) {
    const step = /** @type {Step} */ (replay.step(index));
    // Once cells have moved, or another move has begun, this place holds another cell.
    if (["fall", "turn", "refill"].includes(step.event.kind) || step.id.move !== shown.id.move) break;
    if (step.event.kind === "pop" && step.event.cracked?.some((other) => isSameCell(other, cell)))
      return words.why.cracks(holds, step.id.round);
    const removed = replay.marks(index).find((mark) => mark.kind === "vanish" && isSameCell(mark.tile, cell));
    if (removed?.kind !== "vanish") continue;
    const subject = `${cellName(puzzle, cell)} ${valueName(puzzle, removed.tile.value)}`;
    return (value ? words.why.willGo : words.why.went)(subject, reason(puzzle, step, cell));
  }
  const stay = state.sketch ? null : replay.whyItStays(cursor, cell.row, cell.col);
  return stay ? staySentence(holds, stay, shown.id.move) : holds;
}

/** @type {(cell: string, stay: Stay, move: number) => string} */
function staySentence(cell, stay, move) {
  const say = words.why;
  if (stay.kind === "unpicked") return say.unpicked(cell, stay.size);
  if (stay.kind === "unhit") return move > 0 ? say.stays(cell, say.unhit(move)) : say.reaches(cell, stay.reach);
  return say.stays(cell, stay.kind === "smallGroup" ? say.smallGroup(stay.size, stay.needed) : say.kept[stay.kind]);
}

/** @type {(puzzle: Puzzle, step: Step, cell: Cell) => string} */
function reason(puzzle, { id, event }, cell) {
  const isIn = (/** @type {Cell[]} */ cells) => cells.some((other) => isSameCell(other, cell));
  const blast = event.kind === "blast" && event.blasts.find(({ reached }) => isIn(reached));
  if (blast) return words.why.blast(id.round, blast.source.value, place(blast.source));
  if (event.kind !== "pop") return words.why.marble(id.move);
  const group = event.groups.find(({ cells }) => isIn(cells));
  if (!group) return words.why.garbage(id.round);
  const size = group.cells.length;
  return wordsOf(puzzle).whyGone?.(size) ?? words.why.group(id.round, size, groupsOf(puzzle)?.pop ?? 0);
}

/** @type {(puzzle: Puzzle, target: Target) => string} */
export function targetName(puzzle, target) {
  return typeof target === "string" ? words.goal.targets[target] : valueName(puzzle, target.colour);
}

/** @type {(puzzle: Puzzle, goal: Goal) => string} */
function goalSentence(puzzle, { main, clear }) {
  const named = (/** @type {Target} */ target) => (target === "all" ? "" : targetName(puzzle, target));
  return words.goal.sentence(
    main &&
      words.goal.measures[main.measure](words.goal.amount(main.count, main.exact), main.count, named(main.target)),
    clear && words.goal.clear(named(clear)),
  );
}
