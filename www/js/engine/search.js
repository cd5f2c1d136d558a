// Shares one search out over workers. One runs at a time, so the memory limit holds for the page.

import { Search, unwrap } from "./engine.js";
import { Remote } from "./remote.js";

/** @import { Aim, Move, Progress, Puzzle } from "./engine.js" */

const IS_PHONE = matchMedia("(pointer: coarse)").matches;
const WORKERS = Math.min(navigator.hardwareConcurrency || 2, IS_PHONE ? 4 : 8);
// What is left of 256 MB is for the engines themselves and for one other job.
const MEMORY = (IS_PHONE ? 64 : 160) * 2 ** 20;
// Most searches end sooner than a worker starts.
const SPREAD_AFTER_MS = 120;
const REPORT_EVERY_MS = 100;

/** A worker kept from a short search. One from a long search is closed, as wasm memory never shrinks. */
let spare = /** @type {Remote | null} */ (null);

/**
 * Gives the proven answer, or the best so far once `signal` stops it.
 * @param {{ puzzle: Puzzle, moves: Move[], aim: Aim }} question
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Progress>}
 */
export function search({ puzzle, moves, aim }, signal, onProgress) {
  const plan = unwrap(Search.start(puzzle, moves, aim));
  /** @type {Remote[]} */
  const team = [];
  /** @type {Remote[]} */
  const idle = [];
  let isOver = false;
  let isLong = false;
  let hasNews = false;

  return new Promise((resolve, reject) => {
    const spreading = setTimeout(() => {
      isLong = true;
      while (team.length < WORKERS) hire(new Remote());
      handOut();
    }, SPREAD_AFTER_MS);
    // Until a worker has reported, the line is only a placeholder that nobody should start to watch.
    const reporting = setInterval(() => hasNews && onProgress(plan.progress()), REPORT_EVERY_MS);
    signal.addEventListener("abort", () => end());
    hire(spare ?? new Remote());
    spare = null;
    handOut();

    /** @param {Remote} remote */
    function hire(remote) {
      team.push(remote);
      idle.push(remote);
      remote.call("joinSearch", puzzle, moves, aim, Math.floor(MEMORY / WORKERS)).catch(end);
    }

    function handOut() {
      for (let task; idle.length > 0 && (task = plan.nextTask());) {
        const remote = /** @type {Remote} */ (idle.pop());
        const done = remote.call("runTask", task).then((report) => {
          if (isOver) return;
          unwrap(plan.absorb(report));
          hasNews = true;
          idle.push(remote);
          handOut();
        });
        done.catch(end);
      }
      if (idle.length === team.length) end();
    }

    /** @param {unknown} [error] */
    function end(error) {
      if (isOver) return;
      isOver = true;
      clearTimeout(spreading);
      clearInterval(reporting);
      if (isLong || error) team.forEach((remote) => remote.close());
      else spare = team[0];
      if (error) reject(error);
      else resolve(plan.progress());
      plan.free();
    }
  });
}
