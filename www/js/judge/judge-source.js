// Judging a source, with no effect on the editor, the board or storage.

import { stressTest } from "./stress-test.js";

/** @import { Finding } from "../../pkg/engine.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Verdict as Mark } from "./programs/submissions.js" */
/** @import { Source } from "./run.js" */
/** @import { Tested, Watch } from "./stress-test.js" */

const LONGEST_KEPT_OUTPUT = 20_000;

/** @type {Record<Finding["fault"], Mark>} */
const FAULT_MARKS = { answer: "WA", form: "WA", crash: "RE", timeout: "TLE" };

/**
 * Gives null if it is stopped before the first run.
 * @param {Source} source
 * @param {Problem} problem
 * @param {Watch} watch
 * @param {string | null} firstInput Tried before ours, such as the last counterexample.
 * @returns {Promise<Tested | null>}
 */
export async function judgeSource(source, problem, watch, firstInput = null) {
  const tested = await stressTest(source, problem, firstInput, watch);
  const ran = findingOf(tested)?.ran;
  if (ran) {
    ran.output = ran.output.slice(0, LONGEST_KEPT_OUTPUT);
    ran.errors = ran.errors.slice(-LONGEST_KEPT_OUTPUT);
  }
  return tested;
}

/** The failure, with its smallest counterexample. @param {Pick<Tested, "outcome"> | null} tested */
export const findingOf = (tested) => (tested?.outcome.kind === "concluded" ? tested.outcome.conclusion.finding : null);

/** @type {(tested: Tested) => Mark} */
export function markOf({ outcome, edits }) {
  if (outcome.kind !== "concluded") return outcome.kind === "compileError" ? "CE" : "unsupported";
  const { finding, untested } = outcome.conclusion;
  if (finding) return FAULT_MARKS[finding.fault];
  if (untested) return "untested";
  return edits.length > 0 ? "needs-edit" : "passed";
}
