// Runs the jobs that a Remote asks for. The first message is the compiled engine.

import { Breakdown, Refusal, initSync } from "./engine.js";
import * as jobs from "./jobs.js";

/** @typedef {{ id: number, name: keyof typeof jobs, args: unknown[] }} Call */

self.onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data: module }) => {
  initSync({ module });
  self.onmessage = answer;
};

/** @param {MessageEvent<Call>} event */
async function answer({ data: { id, name, args } }) {
  try {
    self.postMessage({ id, value: await Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    if (error instanceof Refusal) return self.postMessage({ id, problem: error.problem });
    console.error(error);
    self.postMessage({ id, breakdown: error instanceof Breakdown ? error.key : "workerCrashed" });
  }
}
