// A worker's jobs in a search. The leader holds the plan, and helpers run its tasks.

import { unwrap } from "./failures.js";
import { solver } from "./modules.js";

/** @import { Aim, Move, Progress, Puzzle, Report, Search, Searcher, Task } from "../../pkg/solver.js" */
/** @typedef {{ puzzle: Puzzle, moves: Move[], aim: Aim }} Question */

/** Wasm memory never shrinks, and the leader outlives its searches. */
const LEADERS_MEMORY = 16 * 2 ** 20;
/** Most searches end sooner than a helper starts. */
const ALONE_MS = 120;

/** @type {Map<number, Search>} */
const plans = new Map();
/** @type {Searcher} */
let searcher;

const planOf = (/** @type {number} */ id) => /** @type {Search} */ (plans.get(id));

/** @type {(id: number, question: Question) => Promise<Progress>} Searches alone for a moment. */
export async function startSearch(id, { puzzle, moves, aim }) {
  const { Search, Searcher } = await solver();
  const alone = unwrap(Searcher.start(puzzle, moves, aim, LEADERS_MEMORY));
  const plan = unwrap(Search.start(puzzle, moves, aim));
  plans.set(id, plan);
  const deadline = performance.now() + ALONE_MS;
  while (performance.now() < deadline) {
    const task = plan.nextTask();
    if (!task) break;
    plan.absorb(unwrap(alone.run(task)));
  }
  alone.free();
  return plan.progress();
}

/**
 * Takes in a report, and gives up to `wanted` new tasks.
 * @type {(id: number, report: Report | null, wanted: number) => Task[]}
 */
export function exchangeTasks(id, report, wanted) {
  if (report) planOf(id).absorb(report);
  const tasks = [];
  while (tasks.length < wanted) {
    const task = planOf(id).nextTask();
    if (!task) break;
    tasks.push(task);
  }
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
export async function joinSearch({ puzzle, moves, aim }, memory) {
  const { Searcher } = await solver();
  searcher = unwrap(Searcher.start(puzzle, moves, aim, memory));
}

export const runTask = (/** @type {Task} */ task) => unwrap(searcher.run(task));
