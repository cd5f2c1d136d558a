// The body of a verdict that found no failure: a pass, or why it is none.

import { message, row, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { sendPassButton } from "./programs/pane.js";
import { say } from "./words.js";

/** @import { Conclusion, Untested } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */

/** @type {(conclusion: Conclusion<unknown>, editLines: number[]) => Child[]} */
export function noFailureView({ score, untested, timing }, editLines) {
  if (untested) return [h("p", {}, score.passed > 0 && `${say.noFailureIn(score.passed)} `, whyUntested(untested))];
  const slowness = timing?.isSlow && message("warn", say.slow(Math.floor(timing.ms / Math.max(timing.usualMs, 1))));
  if (editLines.length > 0) return [h("p", {}, say.needsEdit(editLines)), slowness];
  return [
    h("p", {}, say.passed(score.passed), " ", say.notTheJudge),
    slowness,
    soft(timing ? say.timed(timing.inputs, timing.ms, timing.usualMs) : say.notTimed),
    row(sendPassButton()),
  ];
}

/** @param {Untested} reason */
export function whyUntested(reason) {
  if (reason.kind === "skipped") return say.skipped(reason.limitMs);
  if (reason.kind === "slow") return say.overLimit(reason.ms, reason.limitMs);
  return say.untested[reason.kind];
}
