// "I'll run it myself": one box for a program's answers or debug prints, on the input that is open.

import { changing, copyButton, field, provided, row, smallButton, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { complain } from "../../app/notices.js";
import { boundTo, codeArea } from "../../app/text-boxes.js";
import { visit } from "../../app/visit.js";
import { infoOf } from "../../engine/puzzle.js";
import { canJudgeOpenInput, openCases, textOfOpenInput } from "../cases/boards.js";
import { causeView, tallyView } from "./answers.js";
import { checkButton, checkResult } from "./check.js";
import { comparisonView } from "./prints.js";
import { changeSheet, changeWork, openTestInput, sheet, work } from "./state.js";
import { say } from "./words.js";

export function manualCard() {
  /** @type {HTMLDetailsElement} */
  const element = h(
    "details",
    { class: "manual", open: () => work.isOpen, ontoggle: () => changeWork({ isOpen: element.open }) },
    h("summary", { class: () => (work.isOpen ? null : "faint") }, say.title),
    changing(() => [work.isOpen, canJudgeOpenInput()], content),
  );
  return element;
}

const hasShots = () => infoOf(visit.puzzle).moveKind === "shot";

/** @param {"text" | "shots"} name */
function boundToSheet(name) {
  const change = (/** @type {string} */ typed) => changeSheet({ [name]: typed });
  return boundTo(() => sheet()[name], change);
}

function content() {
  if (!work.isOpen) return null;
  if (!canJudgeOpenInput()) return soft(say.noJudgeInput);
  const { trigger, failure } = checkButton();
  const outputBox = codeArea({ rows: 3, placeholder: say.outputKinds, ...boundToSheet("text") });
  const shots = field(say.shots, h("input", { placeholder: say.inferred, ...boundToSheet("shots") }));
  const needsShots = () => hasShots() && (sheet().shots !== "" || "comparison" in (checkResult() ?? {}));
  return [
    soft(() => (sheet().earlier.length > 0 ? say.runUnchanged : say.runOpenInput(openCases()))),
    row(
      copyButton(say.copyInput, textOfOpenInput),
      smallButton(say.testInput, () => openTestInput().catch(complain)),
    ),
    field(say.yourOutput, outputBox),
    row(h("div", { class: "field", hidden: () => !needsShots() }, shots), trigger),
    failure,
    provided(checkResult, resultView),
  ];
}

/** @param {import("./jobs.js").Checked} checked */
function resultView(checked) {
  if ("comparison" in checked) return [comparisonView(checked.comparison), hasShots() && soft(say.oneLine)];
  return [tallyView(checked.verdict), causeView(checked.cause, checked.run)];
}
