// The recording that is being stepped through, and what the user has picked in it. The step is in the address.

import { memoizeLast } from "../../app/memoize.js";
import { update } from "../../app/state.js";
import { show } from "../../app/timeline.js";
import { visit } from "../../app/visit.js";
import { playbackControls } from "../../lesson/playback.js";
import { isOnShow } from "../cases/boards.js";
import { ofRun, ofVerdict } from "../recording/state.js";
import { drawnGrids, pointerAt } from "./cells.js";
import { cellLists } from "./lists.js";
import { Trace } from "./trace.js";

/** @import { Pointer } from "./cells.js" */
/** @typedef {{ depth?: number, cell?: Pointer | null, listName?: string }} Picks A call, a grid's cell and a list. */
/** @typedef {ReturnType<typeof momentAt>} Moment */

export const recording = () => (visit.view?.startsWith(ofRun.letter) ? ofRun : ofVerdict);

const traceOf = memoizeLast(
  (/** @type {typeof ofRun.recorded} */ run) => new Trace(run?.recording ?? "", run?.source ?? ""),
);
export const trace = () => traceOf(recording().recorded);

/** Whether the address names a recording that this tab has, and that belongs with the open board. */
export function isWatching() {
  const { letter, isBusy, analysis } = recording();
  if (!visit.view?.startsWith(letter) || isBusy) return false;
  return (!analysis || isOnShow(analysis.puzzle)) && trace().last >= 0;
}

export const controls = playbackControls({
  index: () => Math.min(Number(visit.view?.slice(1)) || 0, trace().last),
  last: () => trace().last,
  goTo: (step) => show({ view: `${recording().letter}${step}` }),
});

/** The list stays picked. The rest holds only in the recording and at the step where it was picked. */
let picked = /** @type {Picks & { trace?: Trace, step?: number }} */ ({});

/** @param {Picks} picks */
export function pick(picks) {
  const { step, frame } = now();
  picked = { listName: picked.listName, trace: trace(), step, depth: frame.call.depth, ...picks };
  update();
}

/**
 * The program's state after a step.
 * @param {Trace} trace
 * @param {number} step
 * @param {typeof picked} picks
 */
export function momentAt(trace, step, picks = {}) {
  const { depth, cell: pickedCell } = picks.trace === trace && picks.step === step ? picks : {};
  const stack = trace.stackAt(step);
  const frame = stack.find(({ call }) => call.depth === depth) ?? stack[stack.length - 1];
  const grids = drawnGrids(trace, step);
  const lists = cellLists(trace, frame.call, step);
  const list = lists.find(({ name }) => name === picks.listName) ?? lists.at(0);
  const pointer = pointerAt(trace, step, grids.length > 0 ? grids : trace.gridsAt(step).filter(({ isFlat }) => isFlat));
  return { step, stack, frame, grids, lists, list, pointer, pickedCell };
}

const lastMoment = memoizeLast(momentAt);

/** What is on show. It is the same object until that changes. */
export const now = () => lastMoment(trace(), controls.index(), picked);
