// What a check of pasted answers found: how many are wrong, and which mistake would explain them.

import { button, copyButton, message, row, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { complain } from "../../app/notices.js";
import { caseFigures, figure, sideBySide, suspectsView } from "../cases/views.js";
import { openNextInput, sheet } from "./state.js";
import { say } from "./words.js";

/** @import { Run, Verdict } from "../../../pkg/engine.js" */
/** @import { Child } from "../../app/dom.js" */

/** A judge's whole input. */
const MOST_CASES_LISTED = 50;

/** @type {(verdict: Verdict) => Child[]} */
export function answersView({ tally, wrong, wrongCases }) {
  const total = tally.right + tally.wrong + tally.missing;
  const hint = tally.hint && message("warn", say.hints[tally.hint]);
  if (!wrong && hint) return [message("bad", say.wrongForm), hint];
  if (!wrong) return [message("good", say.allRight(total))];
  return [
    message(
      "bad",
      say.tally(tally.wrong, tally.missing, total),
      total > 1 && ` ${say.smallestOpen(wrong.case, wrong.mayBeLater)}`,
    ),
    total > 1 && h("p", {}, say.failing(wrongCases.slice(0, MOST_CASES_LISTED), wrongCases.length)),
    hint,
    sideBySide(...caseFigures(wrong)),
    total > 1 && row(copyButton(say.copyCase, () => wrong.input, { class: "small" })),
  ];
}

/** @type {(cause: Verdict, run: Run) => Child[]} */
export function causeView({ wrong, suspects, next, partial }, run) {
  const { earlier } = sheet();
  if (!wrong) return [];
  const isEarlier = wrong.run < earlier.length;
  const runNext = () => openNextInput(next ?? "", [...earlier, run]).catch(complain);
  return [
    earlier.length > 0 && h("p", {}, say.withEarlier(earlier.length)),
    ...(suspects.length > 0
      ? [
          isEarlier && sideBySide(figure(say.input, wrong.input), ...caseFigures(wrong)),
          ...suspectsView(suspects, wrong),
        ]
      : [soft(next ? say.needsMore : say.noSuspect)]),
    next !== null && row(button(say.runNext, runNext, { class: "small" })),
    partial && soft(say.partial),
  ];
}
