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
   * @param {"engineMissing" | "browserTooOld" | "workerCrashed" | "partMissing" | "casesGone" | "boardGone"
   *   | "oldJavaResult" | "runtimeMissing" | "noJdk" | "runtimeUnsupported" | "runtimeDownload"} key
   */
  constructor(key) {
    super(key);
    this.key = key;
  }
}

/** @type {<T>(result: Result<T>) => T} */
export function unwrap(result) {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}

/** @type {<T>(loading: Promise<T>) => Promise<T>} Waits for a module that is loaded on demand. */
export const loadPart = (loading) => loading.catch(() => Promise.reject(new Breakdown("partMissing")));

/** @type {<T>(load: () => Promise<T>) => () => Promise<T>} Callers share one load. After a failure, the next tries again. */
export function loadOnce(load) {
  /** @type {ReturnType<typeof load> | null} */
  let loading = null;
  /** @type {(error: unknown) => never} */
  function allowRetry(error) {
    loading = null;
    throw error;
  }
  return () => (loading ??= loadPart(load()).catch(allowRetry));
}
