// Has text read in a worker, which then keeps its cases and hands them over one at a time.

import { unwrap } from "./engine.js";
import { Remote } from "./remote.js";

/** @import { ReadOptions } from "./engine.js" */
/** @import * as Cases from "./cases.js" */
/** @typedef {Cases.Data} Data */
/** @typedef {Cases.Reading} Reading */
/** @typedef {Cases.Source} Source */

/** The worker that holds the cases last read. @type {{ id: string, remote: Remote } | null} */
let holder = null;

/**
 * Gives null if `signal` comes first. The worker is then ended, since a busy one cannot listen.
 * @template T
 * @param {Remote} remote
 * @param {AbortSignal} signal
 * @param {Promise<T>} reply
 * @returns {Promise<T | null>}
 */
function unlessStopped(remote, signal, reply) {
  return new Promise((resolve, reject) => {
    const stop = () => (release(remote), resolve(null));
    signal.addEventListener("abort", stop);
    reply
      .finally(() => signal.removeEventListener("abort", stop))
      .then(resolve, (error) => (release(remote), reject(error)));
  });
}

/** @param {Remote} remote */
function release(remote) {
  remote.close();
  if (holder?.remote === remote) holder = null;
}

/**
 * @param {string} id
 * @param {Data} data
 * @param {ReadOptions} options
 * @param {AbortSignal} signal
 */
export async function readSource(id, data, options, signal) {
  const remote = new Remote();
  const reply = await unlessStopped(remote, signal, remote.call("readText", data, options));
  if (reply?.result.ok) holder?.remote.close();
  if (reply?.result.ok) holder = reply.result.value.count > 1 ? { id, remote } : null;
  if (holder?.remote !== remote) remote.close();
  return reply;
}

/**
 * @param {Source} source
 * @param {Data} data
 * @param {number} index
 * @param {AbortSignal} signal
 */
export async function readCase(source, data, index, signal) {
  if (holder?.id !== source.id) {
    const reply = await readSource(source.id, data, source.options, signal);
    if (!reply) return null;
    unwrap(reply.result);
  }
  const scene = (await holder?.remote.call("caseAt", index, source.isSettled).catch(forgetHolder)) ?? null;
  return signal.aborted ? null : scene;
}

/** @type {(error: unknown) => never} */
function forgetHolder(error) {
  holder = null;
  throw error;
}
