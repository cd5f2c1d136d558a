// Shares one search out over workers. One runs at a time, so the memory limit holds for the page.

import { Remote } from "./remote.js";

/** @import { Progress, Report } from "../../pkg/solver.js" */
/** @import { Question } from "./searching.js" */
/** @typedef {(progress: Progress) => void} OnProgress */

const IS_PHONE = matchMedia("(pointer: coarse)").matches;
const HELPERS = Math.min(navigator.hardwareConcurrency || 2, IS_PHONE ? 4 : 8);
// What is left of 256 MB is for the engines themselves, the leader and one other job.
const MEMORY = (IS_PHONE ? 64 : 160) * 2 ** 20;
const REPORT_EVERY_MS = 100;

/** The worker that holds the plan of every search. */
let leader = /** @type {Remote | null} */ (null);
let searches = 0;

/**
 * Gives the proven answer, or the best so far once `signal` stops it.
 * @type {(question: Question, signal: AbortSignal, onProgress: OnProgress) => Promise<Progress>}
 */
export async function search(question, signal, onProgress) {
  const id = ++searches;
  leader ??= new Remote();
  const mine = leader;
  const dismiss = () => {
    mine.close();
    if (leader === mine) leader = null;
  };
  try {
    const first = await mine.call("startSearch", id, question);
    if (!first.proven && !signal.aborted) {
      onProgress(first);
      await shareOut(mine, id, question, signal, onProgress);
    }
    const last = await mine.call("endSearch", id);
    // The memory of a long search comes back only when its worker ends.
    if (!first.proven && id === searches) dismiss();
    return last;
  } catch (error) {
    dismiss();
    throw error;
  }
}

/**
 * Passes tasks and reports between the leader and helpers of their own, until the end or until `signal`.
 * @type {(leader: Remote, id: number, question: Question, signal: AbortSignal, onProgress: OnProgress) => Promise<void>}
 */
async function shareOut(leader, id, question, signal, onProgress) {
  const team = Array.from({ length: HELPERS }, () => new Remote());
  /** @type {Remote[]} */
  const idle = [];
  let isOver = false;
  let reporting = 0;
  await new Promise((resolve, reject) => {
    /** @type {(helper: Remote, report: Report | null) => Promise<void>} Hands in a report, and gives every idle helper a task. */
    async function serve(helper, report) {
      if (isOver) return;
      const asking = [helper, ...idle.splice(0)];
      const tasks = await leader.call("exchangeTasks", id, report, asking.length);
      idle.push(...asking.slice(tasks.length));
      if (idle.length === team.length) resolve(null);
      tasks.forEach((task, index) => serveAfter(asking[index], asking[index].call("runTask", task)));
    }
    /** @type {(helper: Remote, work: Promise<Report | void>) => void} */
    const serveAfter = (helper, work) => void work.then((report) => serve(helper, report ?? null)).catch(reject);

    team.forEach((helper) => serveAfter(helper, helper.call("joinSearch", question, Math.floor(MEMORY / HELPERS))));
    async function reportProgress() {
      const progress = await leader.call("progressOf", id);
      if (!isOver) onProgress(progress);
    }
    reporting = window.setInterval(() => reportProgress().catch(reject), REPORT_EVERY_MS);
    signal.addEventListener("abort", resolve);
  }).finally(() => {
    isOver = true;
    clearInterval(reporting);
    team.forEach((helper) => helper.close());
  });
}
