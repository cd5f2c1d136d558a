// A worker: runs the jobs that a Remote asks for. A worker serves one purpose, so jobs may keep state in their modules.

import { Breakdown, Refusal } from "./engine/failures.js";
import * as cases from "./engine/cases.js";
import * as searching from "./engine/searching.js";
import * as judgeCases from "./judge/cases/jobs.js";
import * as judge from "./judge/jobs.js";
import * as manual from "./judge/manual/jobs.js";
import * as own from "./own/jobs.js";
import * as play from "./play/jobs.js";
import * as share from "./share/jobs.js";

export const jobs = { ...cases, ...searching, ...judge, ...judgeCases, ...manual, ...own, ...play, ...share };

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
