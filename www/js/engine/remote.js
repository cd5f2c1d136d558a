// A worker whose jobs are called like async functions.

import { Breakdown, Refusal } from "./failures.js";

/** @import { Problem } from "./engine.js" */
/** @typedef {{ id: number, value?: unknown, problem?: Problem, breakdown?: Breakdown["key"] }} Reply */

export class Remote {
  #worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, { resolve: (value: never) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #calls = 0;
  #crashed = false;

  constructor() {
    this.#worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if (data.breakdown) return this.#crash(data.breakdown);
      const caller = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.problem) caller?.reject(new Refusal(data.problem));
      else caller?.resolve(/** @type {never} */ (data.value));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash("workerCrashed");
    };
  }

  /**
   * @template {keyof WorkerJobs} Name
   * @param {Name} name
   * @param {Parameters<WorkerJobs[Name]>} args
   * @returns {Promise<Awaited<ReturnType<WorkerJobs[Name]>>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#crashed) throw new Breakdown("workerCrashed");
      this.#waiting.set(++this.#calls, { resolve, reject });
      this.#worker.postMessage({ id: this.#calls, name, args });
    });
  }

  /** Ends the worker at once, which a busy worker could not do itself. Calls under way never settle. */
  close() {
    this.#worker.terminate();
    this.#waiting.clear();
  }

  /** @param {Breakdown["key"]} key */
  #crash(key) {
    this.#crashed = true;
    for (const { reject } of this.#waiting.values()) reject(new Breakdown(key));
    this.close();
  }
}

/** @type {<T>(signal: AbortSignal | null, work: Promise<T>) => Promise<T | null>} Gives null if `signal` comes first. */
export function unlessStopped(signal, work) {
  /** @type {Promise<null>} */
  const stopped = new Promise((resolve) => signal?.addEventListener("abort", () => resolve(null)));
  return Promise.race([work, stopped]);
}

/**
 * Lends `work` a worker of its own. Gives null if `signal` stops it first.
 * @type {<T>(signal: AbortSignal | null, work: (remote: Remote) => Promise<T>) => Promise<T | null>}
 */
export function withRemote(signal, work) {
  const remote = new Remote();
  return unlessStopped(signal, work(remote)).finally(() => remote.close());
}

/** @type {Remote | null} */
let shared = null;

/** @type {Remote["call"]} For short calls. Its worker stays, since loading the engine takes longer than most of them. */
export function callEngine(name, ...args) {
  return (shared ??= new Remote()).call(name, ...args).catch((error) => {
    if (error instanceof Breakdown) shared = null;
    throw error;
  });
}
