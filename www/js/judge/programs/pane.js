// The Submissions pane: a problem's judged versions with their verdicts, and its saved programs.

import { button, changing, iconButton, row, smallButton, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { UndoDeletes } from "../../app/undo-deletes.js";
import { allGames } from "../../engine/puzzle.js";
import { titleOf } from "../../locales/titles.js";
import { words } from "../../locales/words.js";
import { showPane } from "../screen/panes.js";
import { copyProgram, currentProgram, makeCurrent } from "./current.js";
import { LANGUAGE_NAMES } from "./languages.js";
import { backupButton } from "./notes.js";
import { isUnsaved, listPrograms, programsOf, removeProgram, saveProgram } from "./store.js";
import {
  MOST_FAILED_KEPT,
  VERDICT_TONES,
  isPass,
  isSameCode,
  isWaiting,
  listSubmissions,
  removeSubmission,
  storeSubmission,
  submissionsOf,
} from "./submissions.js";
import { say } from "./words.js";

/** @import { Program } from "./store.js" */
/** @import { Submission, Verdict } from "./submissions.js" */
/** @typedef {Partial<Record<Verdict, string>> | undefined} Names A problem's own names for verdicts. */

/** What the dialog that sends a pass is about. @type {Submission | null} */
export let passToSend = null;

/** @param {Submission | null} pass */
function sendPass(pass) {
  passToSend = pass;
  update({ dialog: "pass" });
}

/** A pass travels in the link of a board, so its problem must be one of the engine's. @param {string} problem */
const gameNamed = (problem) => allGames().find(({ game }) => game === problem)?.game;

/** For the verdict. It shows only while the editor holds the user's own code that has passed. */
export function sendPassButton() {
  function passInEditor() {
    const program = currentProgram();
    if (program.isBorrowed) return null;
    return listSubmissions().find((submission) => isPass(submission) && isSameCode(submission, program)) ?? null;
  }
  return smallButton(say.sendPass, () => sendPass(passInEditor()), { hidden: () => !passInEditor() });
}

/** @type {(verdict: Verdict, names: Names) => string} */
export const verdictName = (verdict, names) => names?.[verdict] ?? say.verdicts[verdict];

/** @type {(verdict: Verdict, names: Names) => HTMLElement} */
export const verdictBadge = (verdict, names) =>
  h("span", { class: `badge ${VERDICT_TONES[verdict]}` }, verdictName(verdict, names));

export const dateOf = (/** @type {number} */ time) =>
  new Date(time).toLocaleString(words.language, { dateStyle: "short", timeStyle: "short" });

const undoDeletes = new UndoDeletes();

/** @type {(problem: string, names: Names) => HTMLElement} */
export function submissionsPane(problem, names) {
  function lists() {
    const submissions = submissionsOf(problem).map((submission) => submissionItem(submission, names));
    const programs = programsOf(problem).map(programItem);
    return [
      programs.length === 0 && copyOffer(problem),
      h("h2", {}, say.judged),
      soft(submissions.length > 0 ? say.howMany(MOST_FAILED_KEPT) : say.noneJudged),
      submissions.length > 0 && h("ol", { class: "list judged" }, submissions),
      programs.length > 0 && [h("h2", {}, say.programs), h("ol", { class: "list programs" }, programs)],
    ];
  }
  return h(
    "section",
    { class: "stack submissions" },
    row(
      smallButton(say.judgeFiles, () => update({ dialog: "class" })),
      backupButton(),
      undoDeletes.button(),
    ),
    changing(() => [listPrograms(), listSubmissions()], lists),
  );
}

/** @type {(code: Program | Submission, time: number) => string} */
function headingOf({ name, language, source }, time) {
  const lines = say.lines(source.trimEnd().split("\n").length);
  return [name || LANGUAGE_NAMES[language], lines, time && dateOf(time)].filter(Boolean).join(" · ");
}

const unsavedBadge = () => h("span", { class: "badge bad" }, say.unsaved);

/** Editing the copy changes no history. @type {(code: Program | Submission, problem: string) => void} */
function openCopy(code, problem) {
  copyProgram(code, problem);
  showPane("editor");
}

/** @type {(submission: Submission, names: Names) => HTMLElement} */
function submissionItem(submission, names) {
  const { problem, verdict, judged } = submission;
  const title = headingOf(submission, judged);
  const label = [verdictBadge(verdict, names), h("span", {}, title), isWaiting(submission) && unsavedBadge()];
  const isCurrent = () => isSameCode(submission, currentProgram());
  function remove() {
    removeSubmission(submission);
    undoDeletes.add(() => storeSubmission(submission));
  }
  return h(
    "li",
    {},
    button(label, () => openCopy(submission, problem), { "aria-current": isCurrent }),
    isPass(submission) && gameNamed(problem) && iconButton("share", say.sendPassOf(title), () => sendPass(submission)),
    iconButton("close", say.remove(`${verdictName(verdict, names)} · ${title}`), remove),
  );
}

/** @param {Program} program */
function programItem(program) {
  const title = headingOf(program, program.saved);
  const isCurrent = () => program.id === currentProgram().id && program.source === currentProgram().source;
  function open() {
    makeCurrent(program);
    showPane("editor");
  }
  function remove() {
    removeProgram(program);
    undoDeletes.add(() => saveProgram(program));
  }
  return h(
    "li",
    {},
    button([h("span", {}, title), isUnsaved(program) && unsavedBadge()], open, { "aria-current": isCurrent }),
    iconButton("close", say.remove(title), remove, { hidden: isCurrent }),
  );
}

/** People often paste their code first and choose its problem afterwards. @param {string} problem */
function copyOffer(problem) {
  const [latest] = listPrograms();
  const game = latest && gameNamed(latest.problem);
  return game && row(smallButton(say.copyFrom(titleOf(game)), () => openCopy(latest, problem)));
}
