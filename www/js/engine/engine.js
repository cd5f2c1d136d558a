// The engine on the page's own thread: loading it, and unwrapping its results.

import init, { read } from "../../pkg/chainfall.js";

/** @import { Problem, Result, Scene } from "../../pkg/chainfall.js" */

export * from "../../pkg/chainfall.js";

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
  /** @param {"engineMissing" | "browserTooOld" | "workerCrashed" | "partMissing" | "casesGone"} key */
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

/** @type {WebAssembly.Module} */
let compiled;

export async function loadEngine() {
  if (typeof WebAssembly !== "object") throw new Breakdown("browserTooOld");
  const response = await fetch(new URL("../../pkg/chainfall_bg.wasm", import.meta.url)).catch(() => null);
  const bytes = new Uint8Array(response?.ok ? await response.arrayBuffer() : []);
  // Some hosts answer a missing file with a page, which must not pass for an old browser.
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "\0asm") throw new Breakdown("engineMissing");
  compiled = await WebAssembly.compile(bytes).catch(() => Promise.reject(new Breakdown("browserTooOld")));
  await init({ module_or_path: compiled });
}

/** The compiled engine, so that workers need not fetch it again. */
export const engineModule = () => compiled;

/** The scene in one of our own links, given its part after the `#`. All other text is read in a worker. */
export function sceneOfLink(/** @type {string} */ fragment) {
  const input = unwrap(read(`${location.href.split("#")[0]}#${fragment}`));
  const scene = /** @type {Scene} */ (input.scene(0));
  input.free();
  return scene;
}
