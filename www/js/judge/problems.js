// Every problem, by its id.

import { openProblem } from "../app/visit.js";
import { builtInProblem } from "./built-in.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { Problem } from "./problem.js" */

/** @type {Map<string, Problem>} */
const supplied = new Map();

/** To be called before a visit names the problem. The first one with an id stays. @param {Problem} problem */
export function supplyProblem(problem) {
  if (!supplied.has(problem.id)) supplied.set(problem.id, problem);
}

/** Always the same value for one id, so that views can tell when the problem has changed. @type {(id?: string) => Problem} */
export const problemOf = (id = openProblem()) => supplied.get(id) ?? builtInProblem(/** @type {Game} */ (id));
