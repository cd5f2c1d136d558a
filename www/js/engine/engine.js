// The engine on the page's own thread, which has links, replays and descriptions. Workers do all the rest.
//
// It starts as the small module `viewer`. That cannot run a simulation or edit a board, so those bring in `engine`, which
// has all the same exports and more.

import * as viewer from "../../pkg/viewer.js";
import { Breakdown, unwrap } from "./failures.js";
import { engineModule } from "./modules.js";

export * from "../../pkg/viewer.js";
export * from "./failures.js";

/** These come from `engine` once that has loaded. */
export let { boardText, describe, judgeInput, linkFragment, openLink, replay, writeLink } = viewer;
/** It needs `loadWholeEngine`. @type {typeof import("../../pkg/engine.js").edit} */
export let edit;
/** @type {viewer.Example[] | undefined} */
let knownExamples;

/** Those of the simulations are among them once `loadWholeEngine` is done. */
export const examples = () => (knownExamples ??= viewer.examples());

export async function loadEngine() {
  // `toSorted` is the newest JavaScript that the page uses. Compiling, below, finds a lack of SIMD.
  if (typeof WebAssembly !== "object" || !Array.prototype.toSorted) throw new Breakdown("browserTooOld");
  const response = await fetch(new URL("../../pkg/viewer_bg.wasm", import.meta.url)).catch(() => null);
  const bytes = new Uint8Array(response?.ok ? await response.arrayBuffer() : []);
  // Some hosts answer a missing file with a page, which must not pass for an old browser.
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "\0asm") throw new Breakdown("engineMissing");
  const compiled = await WebAssembly.compile(bytes).catch(() => Promise.reject(new Breakdown("browserTooOld")));
  await viewer.default({ module_or_path: compiled });
}

export async function loadWholeEngine() {
  const whole = await engineModule();
  if (edit === whole.edit) return;
  ({ boardText, describe, edit, judgeInput, linkFragment, openLink, replay, writeLink } = whole);
  knownExamples = whole.examples();
}

/** Reads one of our own links, given its part after the `#`. All other text is read in a worker. */
export const readLink = (/** @type {string} */ fragment) => unwrap(openLink(`#${fragment}`));
