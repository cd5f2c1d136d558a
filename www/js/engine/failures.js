// The two ways in which a call can fail, on the page's thread and in a worker alike.

/** @import { Problem, Result } from "../../pkg/viewer.js" */

/** The engine said no. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** A file did not arrive or is gone, or a worker died. `key` names the message in the wording table. */
export class Breakdown extends Error {
  /**
   * @param {"engineMissing" | "browserTooOld" | "workerCrashed" | "partMissing" | "casesGone" | "boardGone" | "findingUnreadable"
   *   | "oldJavaResult" | "runtimeMissing" | "noJdk" | "runtimeUnsupported" | "runtimeDownload"} key
   */
  constructor(key) {
    super(key);
    this.key = key;
  }
}

/**
 * @template T
 * @param {Result<T>} result
 * @returns {T}
 */
export function unwrap(result) {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}

/**
 * Waits for a module that is loaded on demand.
 * @template T
 * @param {Promise<T>} loading
 */
export const loadPart = (loading) => loading.catch(() => Promise.reject(new Breakdown("partMissing")));
