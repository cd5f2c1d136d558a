// A worker's jobs in a search. The leader holds the plan, and helpers run its tasks.

import { goalSolver, solver } from "./modules.js";

/** @import { Progress, Search, Searcher } from "../../pkg/solver.js" */
/** @typedef {{ link: string, wantsAll: boolean, hasGoal: boolean }} Question */

/** Wasm memory never shrinks, and the leader outlives its searches. */
const LEADERS_MEMORY = 16 * 2 ** 20;

/** @type {Map<number, Search>} */
const plans = new Map();
/** @type {Searcher} */
let searcher;

const planOf = (/** @type {number} */ id) => /** @type {Search} */ (plans.get(id));

const solverFor = (/** @type {Question} */ { hasGoal }) => (hasGoal ? goalSolver() : solver());

/** @type {(question: Question, memory: number) => Promise<Searcher>} */
const newSearcher = async (question, memory) =>
  /** @type {Searcher} */ ((await solverFor(question)).Searcher.start(question.link, question.wantsAll, memory));

/**
 * Searches alone for a moment, which is enough for most puzzles.
 * @type {(id: number, question: Question, milliseconds: number) => Promise<void>}
 */
export async function startSearch(id, question, milliseconds) {
  const alone = await newSearcher(question, LEADERS_MEMORY);
  const plan = /** @type {Search} */ ((await solverFor(question)).Search.start(question.link, question.wantsAll));
  plans.set(id, plan);
  const deadline = performance.now() + milliseconds;
  for (let task; performance.now() < deadline && (task = plan.nextTask());) {
    plan.absorb(/** @type {Uint8Array} */ (alone.run(task)));
  }
  alone.free();
}

/**
 * Takes in a report, and gives up to `wanted` new tasks.
 * @type {(id: number, report: Uint8Array | null, wanted: number) => Uint8Array[]}
 */
export function exchangeTasks(id, report, wanted) {
  if (report) planOf(id).absorb(report);
  const tasks = [];
  for (let task; tasks.length < wanted && (task = planOf(id).nextTask());) tasks.push(task);
  return tasks;
}

/** @type {(id: number) => Progress} */
export const progressOf = (id) => planOf(id).progress();

/** @type {(id: number) => Progress} */
export function endSearch(id) {
  const last = progressOf(id);
  planOf(id).free();
  plans.delete(id);
  return last;
}

/** @type {(question: Question, memory: number) => Promise<void>} */
export async function joinSearch(question, memory) {
  searcher = await newSearcher(question, memory);
}

export const runTask = (/** @type {Uint8Array} */ task) => /** @type {Uint8Array} */ (searcher.run(task));
