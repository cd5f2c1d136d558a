// Answers a stress test's requests, and keeps a second core busy with the runs that they announce.

import { CORES } from "./runners/host.js";

/** @import { Job, Request } from "../../pkg/engine.js" */
/** @import { Ran } from "./runners/runner.js" */
/** @typedef {{ job: Job, ran?: Promise<Ran> }} Entry `ran` is set once the job has started. */

/** @type {(one: Job, other: Job) => boolean} */
const isSameRun = (one, other) =>
  JSON.stringify(one.program) === JSON.stringify(other.program) && one.input === other.input;

export class RunAhead {
  #run;
  /** @type {Entry[]} The latest request, and those that it announced, in order. */
  #wanted = [];
  /** @type {Set<Promise<unknown>>} These never reject. */
  #running = new Set();

  /** @param {(job: Job) => Promise<Ran>} run */
  constructor(run) {
    this.#run = run;
  }

  /**
   * One request at a time.
   * @param {Job & Pick<Request, "ahead">} request
   * @returns {Promise<Ran>}
   */
  async answer(request) {
    const known = this.#wanted;
    this.#wanted = [request, ...request.ahead].map(
      (job) => known.find((entry) => entry.ran && isSameRun(entry.job, job)) ?? { job },
    );
    const [entry] = this.#wanted;
    this.#startMore();
    while (!entry.ran) await Promise.race(this.#running);
    const ran = await entry.ran;
    this.#wanted = this.#wanted.filter((other) => other !== entry);
    const wasCutShort = ran.ending === "timedOut" && entry.job.limitMs < request.limitMs;
    return wasCutShort ? this.answer(request) : ran;
  }

  /** Starts no more runs, and waits for those under way. */
  async finish() {
    this.#wanted = [];
    await Promise.all(this.#running);
  }

  #startMore() {
    // A request that announces nothing may decide a TLE, so it waits until it has the machine to itself.
    const most = this.#wanted.length > 1 ? CORES : 1;
    for (const entry of this.#wanted) {
      if (entry.ran || this.#running.size >= most) continue;
      entry.ran = this.#run(entry.job);
      const ended = Promise.allSettled([entry.ran]).then(() => {
        this.#running.delete(ended);
        this.#startMore();
      });
      this.#running.add(ended);
    }
  }
}
