// The Check button and its result, which holds only for the input and the text that were checked.

import { whenChanged } from "../../app/dom.js";
import { job } from "../../app/job.js";
import { complain } from "../../app/notices.js";
import { whileReading } from "../../app/reading.js";
import { contextOfCase } from "../../app/session.js";
import { update } from "../../app/state.js";
import { visit } from "../../app/visit.js";
import { withRemote } from "../../engine/remote.js";
import { markCells, nameOfOpenInput, nameOfPuzzle, openInput, openCases, openWrongCase } from "../cases/boards.js";
import { isNarrow, showPane } from "../screen/panes.js";
import { markComparison, showComparison } from "./prints.js";
import { changeSheet, changeWork, sheet } from "./state.js";
import { say } from "./words.js";

/** @import { WrongCase } from "../../../pkg/engine.js" */
/** @import { Remote } from "../../engine/remote.js" */
/** @import { Checked } from "./jobs.js" */

/** Kept while the user looks at other things. @type {{ question: unknown[], checked: Checked } | null} */
let last = null;

/** All that the result depends on. */
const question = () => [nameOfOpenInput(), sheet().text, sheet().shots, sheet().earlier];
const isCurrent = (/** @type {unknown[]} */ asked) => question().every((part, index) => part === asked[index]);
/** Whether the user has had this very text checked, perhaps before a reload. */
const wasAsked = () => sheet().checked === nameOfPuzzle();

export const checkResult = () => (last && wasAsked() && isCurrent(last.question) ? last.checked : null);

export function checkButton() {
  const isResultMissing = () => wasAsked() && !checkResult();
  whenChanged(
    () => [isResultMissing()],
    () => isResultMissing() && checkAgain().catch(complain),
  );
  return job(say.check, check, showResult, { usable: () => sheet().text.trim() !== "" });
}

/** Checks a text that was pasted outside the box, as if it had been pasted there. @param {string} text */
export async function checkPasted(text) {
  changeWork({ isOpen: true });
  changeSheet({ text });
  const checked = await whileReading((signal) => withRemote(signal, check));
  if (checked) showResult(checked);
}

/** Gives null if the question has changed meanwhile. @param {Remote} remote */
async function check(remote) {
  const asked = question();
  const { text, shots, earlier } = sheet();
  // Words that are no columns go to the engine as they are, and it says what is wrong with them.
  const moves = shots.match(/[^\s,;[\]()]+/g);
  const checked = await remote.call("checkOutput", { open: openInput(), puzzle: visit.puzzle, text, moves, earlier });
  if (!isCurrent(asked)) return null;
  last = { question: asked, checked };
  update();
  return checked;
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
  requestAnimationFrame(() => document.querySelector(".manual .message")?.scrollIntoView({ block: "nearest" }));
}

/** The user did not press the button this time, so the board stays where it is. */
async function checkAgain() {
  const checked = await withRemote(new AbortController().signal, check);
  if (!checked) return;
  if ("comparison" in checked) markComparison(checked.comparison);
  else markCells(checked.verdict.wrong);
}
