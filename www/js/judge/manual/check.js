// The Check button and its result, which holds only for the input and the text that were checked.

import { follow } from "../../app/dom.js";
import { job, runWithProgress } from "../../app/job.js";
import { complain } from "../../app/notices.js";
import { contextOfCase } from "../../app/session.js";
import { update } from "../../app/state.js";
import { visit } from "../../app/visit.js";
import { withRemote } from "../../engine/remote.js";
import { markCells, nameOfPuzzle, openCases, openInput, openWrongCase } from "../cases/boards.js";
import { isNarrow, showPane } from "../screen/panes.js";
import { markComparison, showComparison } from "./prints.js";
import { changeSheet, changeWork, sheet } from "./state.js";
import { say } from "./words.js";

/** @import { WrongCase } from "../../../pkg/engine.js" */
/** @import { Remote } from "../../engine/remote.js" */
/** @import { Checked } from "./jobs.js" */
/** @import { Sheet } from "./state.js" */

/** A sheet is replaced when it changes, and so loses its result. @type {WeakMap<Sheet, Checked>} */
const results = new WeakMap();

/** Whether the user has had this very text checked, perhaps before a reload. */
const wasAsked = () => sheet().checked === nameOfPuzzle();

export const checkResult = () => (wasAsked() ? results.get(sheet()) : undefined);

export function checkButton() {
  follow(
    () => wasAsked() && !checkResult() && sheet(),
    (lacksResult) => lacksResult && checkAgain().catch(complain),
  );
  return job(say.check, check, showResult, { usable: () => sheet().text.trim() !== "" });
}

/** Checks a text that was pasted outside the box, as if it had been pasted there. @param {string} text */
export async function checkPasted(text) {
  changeWork({ isOpen: true });
  changeSheet({ text });
  const checked = await runWithProgress(check);
  if (checked) showResult(checked);
}

/** Gives null if the sheet has changed meanwhile. @param {Remote} remote */
async function check(remote) {
  const asked = sheet();
  const { text, shots, earlier } = asked;
  // Words that are no columns go to the engine as they are, and it says what is wrong with them.
  const moves = shots.match(/[^\s,;[\]()]+/g);
  const checked = await remote.call("checkOutput", { open: openInput(), puzzle: visit.puzzle, text, moves, earlier });
  return asked === sheet() ? checked : null;
}

/** The input stays open. @param {WrongCase} wrong */
function openWrongCaseOfInput(wrong) {
  const { example, seed, draft, caseIndex } = visit;
  const index = openCases() > 1 ? wrong.case - 1 : caseIndex;
  openWrongCase(wrong, { example, seed, draft, ...contextOfCase(index, wrong.puzzle) });
}

/** @param {Checked} checked */
function showResult(checked) {
  if ("comparison" in checked) showComparison(checked.comparison);
  else if (checked.verdict.wrong) openWrongCaseOfInput(checked.verdict.wrong);
  // A wrong case opens as a new visit, so a narrow screen must be told to stay with the result.
  showPane(isNarrow() ? "editor" : "board");
  changeSheet({ checked: nameOfPuzzle() });
  results.set(sheet(), checked);
  requestAnimationFrame(() => document.querySelector(".manual .message")?.scrollIntoView({ block: "nearest" }));
}

/** The user did not press the button this time, so the board stays where it is. */
async function checkAgain() {
  const checked = await withRemote(null, check);
  if (!checked) return;
  results.set(sheet(), checked);
  update();
  if ("comparison" in checked) markComparison(checked.comparison);
  else markCells(checked.verdict.wrong);
}
