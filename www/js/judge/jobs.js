// A worker's jobs on the engine's stress tests, which the page knows by their ids.

import { unwrap } from "../engine/failures.js";
import { engineModule } from "../engine/modules.js";

/** @import { Next, Ran, StressPlan, StressTest } from "../../pkg/engine.js" */
/** @import { Failure } from "./problem.js" */
/** @typedef {Pick<StressTest, "absorb" | "stop" | "free"> & { wants(): Next<Failure> }} AnyStressTest */

/** Those under way, by id. A class's files may be judged while the user's own code is. @type {Record<number, AnyStressTest>} */
const stressTests = {};
let lastId = 0;

/** Gives its id. @param {AnyStressTest} test */
export function addStressTest(test) {
  stressTests[++lastId] = test;
  return lastId;
}

/** A given input that is refused, such as a damaged one from storage, is left out. @param {StressPlan} plan */
export async function startStressTest(plan) {
  const { StressTest } = await engineModule();
  const started = StressTest.start(plan);
  return addStressTest(unwrap(started.ok ? started : StressTest.start({ ...plan, given: undefined })));
}

/** @type {(id: number) => Next<Failure>} */
export const nextRun = (id) => stressTests[id].wants();

/** @type {(id: number, ran: Ran, elapsedMs: number) => Next<Failure>} */
export function absorbRun(id, ran, elapsedMs) {
  unwrap(stressTests[id].absorb(ran, elapsedMs));
  return nextRun(id);
}

/** @param {number} id */
export function stopStressTest(id) {
  stressTests[id].stop();
  return nextRun(id);
}

/** It is gone already if its worker has crashed. @param {number} id */
export function dropStressTest(id) {
  stressTests[id]?.free();
  delete stressTests[id];
}
