// Keeps a sandbox going: starts it when it is needed, lends it to one caller at a time, and replaces it when it is lost.

import { Breakdown } from "../../engine/failures.js";
import { Sandbox, SandboxClosed } from "./sandbox.js";

/** @import { Files } from "./downloads.js" */

/** For starting and compiling, on a slow phone too. */
export const SETUP_MS = 180_000;
/** How many runs may be under way at once. Each needs a runtime of its own, so it is never more than two. */
export const CORES = navigator.hardwareConcurrency > 1 ? 2 : 1;
/** A runtime holds hundreds of megabytes, so it does not stay for ever. */
const IDLE_MS = 600_000;
/** After Stop, a call that ends this soon saves the seconds that a restart takes. */
const STOP_GRACE_MS = 200;

/** @template {Record<string, (...args: any[]) => unknown> & { start(): unknown }} Module */
export class Host {
  #files;
  /** @type {Sandbox<Module> | null} */
  #sandbox = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #idleTimer = 0;
  /** @type {Host<Module> | undefined} */
  #spare;
  #users = 0;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Lends `work` a started sandbox. Throws a `Breakdown` if that fails twice, or the signal's reason.
   * @template T
   * @param {AbortSignal} signal
   * @param {(sandbox: Sandbox<Module>) => Promise<T>} work
   * @returns {Promise<T>}
   */
  use(signal, work) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let isWorking = false;
      const stop = () => {
        reject(signal.reason);
        setTimeout(() => isWorking && this.#closeSandbox(), STOP_GRACE_MS);
      };
      signal.addEventListener("abort", stop);
      this.#queue = this.#queue.then(async () => {
        isWorking = true;
        clearTimeout(this.#idleTimer);
        await this.#tryTwice(signal, work).then(resolve, reject);
        isWorking = false;
        signal.removeEventListener("abort", stop);
        if (!this.#sandbox?.isClosed) this.#idleTimer = window.setTimeout(() => this.#closeSandbox(), IDLE_MS);
      });
    });
  }

  /** A second host of the same kind, for the second core. */
  get spare() {
    return (this.#spare ??= new Host(this.#files));
  }

  /**
   * As `use`, for work that any sandbox can do. While this host is busy, the work also queues at the spare, and is done
   * by whichever gets to it first.
   * @type {Host<Module>["use"]}
   */
  useEither(signal, work) {
    const hosts = this.#users++ > 0 && CORES > 1 ? [this, this.spare] : [this];
    /** @type {Host<Module> | undefined} */
    let taker;
    return new Promise((resolve, reject) => {
      for (const host of hosts) {
        const turn = host.use(signal, async (sandbox) => ((taker ??= host) === host ? work(sandbox) : null));
        turn.then(
          (result) => host === taker && resolve(result),
          // A spare that cannot start is only no help.
          (error) => host === (taker ?? this) && reject(error),
        );
      }
    }).finally(() => this.#users--);
  }

  close() {
    this.#closeSandbox();
    this.#spare?.close();
  }

  #closeSandbox() {
    clearTimeout(this.#idleTimer);
    this.#sandbox?.close();
  }

  /**
   * Sandboxes share a process, so an idle one may have died when another ran out of memory.
   * @template T
   * @param {AbortSignal} signal
   * @param {(sandbox: Sandbox<Module>) => Promise<T>} work
   */
  async #tryTwice(signal, work) {
    for (let tries = 1; ; tries++) {
      signal.throwIfAborted();
      try {
        return await work(await this.#started());
      } catch (error) {
        if (!(error instanceof SandboxClosed)) throw error;
        if (tries === 2 || error.why === "late") throw Object.assign(new Breakdown("workerCrashed"), { cause: error });
      }
    }
  }

  async #started() {
    if (this.#sandbox && !this.#sandbox.isClosed) return this.#sandbox;
    /** @type {Sandbox<any>} */
    const sandbox = new Sandbox(this.#files);
    this.#sandbox = sandbox;
    await sandbox.call("start", [], SETUP_MS);
    return sandbox;
  }
}
