// Controls that run a job in a worker of their own, and show why it failed.

import { withRemote } from "../engine/remote.js";
import { words } from "../locales/words.js";
import { button, failureOf, later, soft } from "./controls.js";
import { whileReading } from "./reading.js";
import { update } from "./state.js";

/** @import { Remote } from "../engine/remote.js" */
/** @import { Child } from "./dom.js" */

/**
 * A button that starts the job, and stops it when pressed again.
 * `finish` is skipped if the job was stopped, or if the button has left the page meanwhile.
 * @template T
 * @param {string} label
 * @param {(remote: Remote) => Promise<T | null>} work
 * @param {(result: T) => void} finish
 * @param {Parameters<typeof button>[2]} attributes
 */
export function job(label, work, finish, attributes = {}) {
  /** @type {AbortController | null} */
  let running = null;
  /** @type {unknown} */
  let error = null;

  async function run() {
    if (running) return running.abort();
    running = new AbortController();
    error = null;
    update();
    const result = await withRemote(running.signal, work).catch((cause) => {
      error = cause;
    });
    running = null;
    update();
    if (result && trigger.isConnected) finish(result);
  }

  const trigger = button(() => (running ? words.cancel : label), run, attributes);
  return { trigger, failure: failureOf(() => error), isRunning: () => running !== null };
}

/**
 * Starts the job at once, and shows its result when that comes.
 * @template T
 * @param {(remote: Remote) => Promise<T>} work
 * @param {(result: NonNullable<T>) => Child} view
 * @param {AbortSignal | null} signal
 */
export function jobResult(work, view, signal = null) {
  return later(withRemote(signal, work), (result) => (result ? view(result) : null), soft(words.reading));
}

/**
 * Runs the job under the page's progress bar. Gives null if it is cancelled.
 * @type {<T>(work: (remote: Remote) => Promise<T>) => Promise<T | null>}
 */
export const runWithProgress = (work) => whileReading((signal) => withRemote(signal, work));
