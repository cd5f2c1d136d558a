// A worker: runs the jobs that a Remote asks for. A worker serves one purpose, so jobs may keep state in their modules.

import { Breakdown, Refusal, unwrap } from "./engine/failures.js";
import { engineModule } from "./engine/modules.js";
import * as cases from "./engine/cases.js";
import * as searching from "./engine/searching.js";
import * as judgeCases from "./judge/cases/jobs.js";
import * as judge from "./judge/jobs.js";
import * as manual from "./judge/manual/jobs.js";
import * as own from "./own/jobs.js";
import * as play from "./play/jobs.js";
import * as share from "./share/jobs.js";

export const jobs = { ...cases, ...searching, ...judge, ...judgeCases, ...manual, ...own, ...play, ...share };

/** @type {(name: string, args: unknown[]) => Promise<unknown>} A name that is no job is a function of the engine. */
async function run(name, args) {
  if (name in jobs) return Reflect.get(jobs, name)(...args);
  return unwrap(Reflect.get(await engineModule(), name)(...args));
}

self.onmessage = async ({ data: { id, name, args } }) => {
  try {
    self.postMessage({ id, value: await run(name, args) });
  } catch (error) {
    if (error instanceof Refusal) return self.postMessage({ id, problem: error.problem });
    console.error(error);
    self.postMessage({ id, breakdown: error instanceof Breakdown ? error.key : "workerCrashed" });
  }
};
