// Runs the jobs that a Remote asks for.

import { Breakdown, Refusal } from "./engine/failures.js";
import * as jobs from "./engine/jobs.js";

/** @typedef {{ id: number, name: keyof typeof jobs, args: unknown[] }} Call */

self.onmessage = async (/** @type {MessageEvent<Call>} */ { data: { id, name, args } }) => {
  try {
    self.postMessage({ id, value: await Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    if (error instanceof Refusal) return self.postMessage({ id, problem: error.problem });
    console.error(error);
    self.postMessage({ id, breakdown: error instanceof Breakdown ? error.key : "workerCrashed" });
  }
};
