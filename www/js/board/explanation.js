// Why the step on show did what it did to the cell that is pointed at, in a simulation.

import { memoizeLast } from "../app/memoize.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { isSimulation } from "../engine/puzzle.js";

/** @import { Cell, Replay } from "../engine/engine.js" */

/** The sentence and the picture both ask, at every refresh. */
const explain = memoizeLast(
  (/** @type {Replay} */ replay, /** @type {number} */ cursor, /** @type {Cell} */ { row, col }) =>
    replay.explain(cursor, row, col),
);

export const explanationOnShow = () =>
  state.pointed && isSimulation(visit.puzzle) ? explain(state.replay, state.cursor, state.pointed) : null;
