// Has text read in a worker, which then keeps its cases and hands them over one at a time.

import { Remote, unlessStopped } from "./remote.js";

/** @import { ReadOptions, Scene } from "./engine.js" */
/** @import { Data, Reading, Source } from "./cases.js" */

/** The worker that holds the cases last read. @type {{ name: string, remote: Remote } | null} */
let holder = null;

/** A paste has other cases once its floating cells have fallen. @param {Pick<Source, "id" | "options">} source */
export const nameOfSource = ({ id, options }) => `${id} ${Boolean(options.settle)}`;

/**
 * Throws a Refusal if the data cannot be read. Gives null if `signal` comes first.
 * @type {(id: string, data: Data, options: ReadOptions, signal: AbortSignal) => Promise<Reading | null>}
 */
export async function readSource(id, data, options, signal) {
  const remote = new Remote();
  try {
    const reading = await unlessStopped(signal, remote.call("readText", data, options));
    if (!reading) return null;
    holder?.remote.close();
    holder = reading.count > 1 ? { name: nameOfSource({ id, options }), remote } : null;
    return reading;
  } finally {
    if (holder?.remote !== remote) remote.close();
  }
}

/** @type {(source: Source, data: Data, index: number, signal: AbortSignal) => Promise<Scene | null>} */
export async function readCase(source, data, index, signal) {
  if (holder?.name !== nameOfSource(source)) await readSource(source.id, data, source.options, signal);
  if (holder?.name !== nameOfSource(source)) return null;
  try {
    const scene = await holder.remote.call("caseAt", index);
    return signal.aborted ? null : scene;
  } catch (error) {
    // The worker has died, so the next call reads the data again.
    holder = null;
    throw error;
  }
}
