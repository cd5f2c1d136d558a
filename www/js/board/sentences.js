// Turns the engine's values into sentences of the current language.

import { memoizeLast } from "../app/memoize.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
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
import { translate, wordsOf } from "../locales/games.js";
import { fill, place } from "../locales/helpers/format.js";
import { words } from "../locales/words.js";

/** @import { Moment } from "../app/timeline.js" */
/** @import { Candidate, Cell, Event, Goal, Move, Outcome, Puzzle, Replay } from "../engine/engine.js" */
/** @import { Stay, Step, Tally, Target, Tile } from "../engine/engine.js" */
/** @typedef {(code: string, values?: object) => string} OwnSentence Fills one of a game's own `steps`, if it has it. */

const MOST_GROUPS_NAMED = 4;

/** @type {(puzzle: Puzzle, value: number) => string} */
export function valueName(puzzle, value) {
  const { cells, cell = "" } = wordsOf(puzzle);
  if (cells?.[value]) return cells[value];
  const kind = kindOf(gameOf(puzzle), value);
  if (!kind) return value && isSimulation(puzzle) ? fill(cell, { value }) : words.cell.empty;
  const { paint, text } = kind;
  if (paint === "rubble") return words.cell.garbage;
  return paint === "rainbow" || paint === "black" || paint === "armoured" ? words.cell[paint] : fill(cell, { text });
}

/** Writes 1234 as "1,234". @param {object} values */
function withCommas(values) {
  const textOf = (/** @type {unknown} */ value) =>
    typeof value === "number" ? value.toLocaleString(words.language) : value;
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, textOf(value)]));
}

/** @type {(puzzle: Puzzle, moves: Move[], step: Step) => string} */
export function stepSentence(puzzle, moves, { id, event }) {
  const say = words.step;
  /** @type {OwnSentence} */
  const own = (code, values) => fill(wordsOf(puzzle).steps?.[code] ?? "", withCommas({ ...id, ...values }));
  switch (event.kind) {
    case "start": {
      if (isSimulation(puzzle)) return say.simulationStart;
      const count = puzzle.board.cells.filter(Boolean).length;
      return own("start", { count }) || say.start(count);
    }
    case "stage":
      return translate(gameOf(puzzle), event.sentence);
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
    case "choice":
      return choiceSentence(own, event);
    case "turn":
      return own("turn", event);
    case "groups": {
      const count = event.groups.length;
      const sizes = event.groups.map(({ cells }) => cells.length).join(" + ");
      const named = event.groups
        .slice(0, MOST_GROUPS_NAMED)
        .map(({ colour, cells }) => say.group(valueName(puzzle, colour), cells.length));
      return own("groups", { count, sizes }) || say.groups(id.round, named, count);
    }
    case "squares": {
      const count = event.squares.length;
      const letters = [...new Set(event.squares.map(({ colour }) => valueName(puzzle, colour)))].join(", ");
      const cells = new Set(event.squares.flatMap((square) => square.cells.map(place))).size;
      const found = own("squares", { count, letters });
      return cells < 4 * count ? `${found} ${own("overlap", { cells, apart: 4 * count })}` : found;
    }
    case "pop": {
      const { groups, garbage, cracked = [], score } = event;
      const cells = groups.reduce((sum, group) => sum + group.cells.length, 0);
      const shared = say.pop(cells, garbage.length, score) + say.cracks(cracked.length);
      return own("pop", { count: groups.length, cells, score }) || shared;
    }
    case "fall": {
      const fallen = event.falls.reduce((sum, { count }) => sum + count, 0);
      return say.fall(fallen, event.heldBy?.map(place) ?? []);
    }
    case "refill":
      if (event.missing > 0) return own("wallRunsOut", { count: event.missing });
      return own("refill", { count: event.landed.length });
  }
}

/**
 * Which move is played, and why the problem's rule takes it. A candidate's keys are `{0}`, `{1}` and so on.
 * @type {(own: OwnSentence, event: Extract<Event, { kind: "choice" }>) => string}
 */
function choiceSentence(own, { candidates, chosen, decidedBy }) {
  const nameOf = (/** @type {Candidate} */ { keys, cells }) => own("candidate", { ...keys, at: place(cells[0]) });
  const played = own("choice", { chosen: nameOf(candidates[chosen]) });
  if (chosen > 0) return `${played} ${words.step.ruleWouldTake(nameOf(candidates[0]))}`;
  if (decidedBy === null) return `${played} ${own("onlyCandidate")}`;
  const [best, next] = candidates.map(({ keys }) => keys);
  const isTied = (/** @type {number[]} */ keys) => keys.slice(0, decidedBy).every((key, index) => key === best[index]);
  const tied = candidates.filter(({ keys }) => isTied(keys)).length;
  const values = { tied, others: tied - 1, ours: best[decidedBy], next: next[decidedBy] };
  return `${played} ${own(`decidedBy${decidedBy}`, values)}`;
}

/** What is counted as the steps go by. @type {(puzzle: Puzzle, tally: Tally) => string} */
export const countSentence = (puzzle, tally) => fill(wordsOf(puzzle).count, tally);

/** @type {(puzzle: Puzzle, tally: Tally, outcome?: Outcome) => string} For the bare board after the last step. */
export function endSentence(puzzle, tally, outcome = state.outcome) {
  const saysCellsLeft = !isSimulation(puzzle) && !followsRule(puzzle) && (!countsCellsLeft(puzzle) || tally.left === 0);
  const result = words.step.end(countSentence(puzzle, tally), saysCellsLeft ? tally.left : null);
  return `${result} ${earlyEnd(puzzle, outcome)}`.trim();
}

/** @type {(puzzle: Puzzle, outcome: Outcome) => string} Why a game is over with turns to spare, if it is. */
export function earlyEnd(puzzle, { status, used }) {
  const turns = infoOf(puzzle).number;
  return status === "over" && used < turns ? fill(wordsOf(puzzle).earlyEnd ?? "", { used, turns }) : "";
}

/** What stands beside the answer's figure. @type {(puzzle: Puzzle, value: number | null) => string} */
export function answerLabel(puzzle, value) {
  const { answer, noAnswer } = wordsOf(puzzle);
  return (value === -1 && noAnswer) || fill(answer, { value });
}

/** What the problem asks, as its goal and its rule. @param {Puzzle} puzzle */
export function taskOf(puzzle) {
  const [numbers] = Object.values(puzzle.rules);
  const values = Array.isArray(numbers) ? { ...numbers, count: numbers.length } : infoOf(puzzle);
  const [goal, rule] = wordsOf(puzzle).task.map((half) => fill(half, values));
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

/** The sentence and the picture both ask, at every refresh. */
const explain = memoizeLast(
  (/** @type {Replay} */ replay, /** @type {number} */ cursor, /** @type {Cell} */ { row, col }) =>
    replay.explain(cursor, row, col),
);

/** Why the step on show did what it did to the cell that is pointed at, in a simulation. */
export const explanationOnShow = () =>
  state.pointed && isSimulation(visit.puzzle) ? explain(state.replay, state.cursor, state.pointed) : null;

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
  if (isSimulation(puzzle)) {
    const explanation = explanationOnShow();
    return explanation ? `${holds}. ${translate(gameOf(puzzle), explanation.sentence)}` : holds;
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
  const { whyGone } = wordsOf(puzzle);
  return whyGone ? fill(whyGone, { size }) : words.why.group(id.round, size, groupsOf(puzzle)?.pop ?? 0);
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
