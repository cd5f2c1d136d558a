// The user's code for the open problem: its judged versions with their verdicts, and the saved programs.

import { button, changing, iconButton, row, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { visit } from "../../app/visit.js";
import { allGames } from "../../engine/puzzle.js";
import { titleOf } from "../../locales/titles.js";
import { words } from "../../locales/words.js";
import { copyProgram, currentProgram, makeCurrent, openProblem } from "../programs/current.js";
import { LANGUAGE_NAMES } from "../programs/languages.js";
import { isUnsaved, listPrograms, programsOf, removeProgram, saveProgram } from "../programs/store.js";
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
} from "../programs/submissions.js";
import { say } from "./words.js";

/** @import { Program } from "../programs/store.js" */
/** @import { Submission, Verdict } from "../programs/submissions.js" */

/** What the dialog that sends a pass is about. @type {Submission | null} */
export let passToSend = null;

/** @param {Submission} pass */
function sendPass(pass) {
  passToSend = pass;
  update({ dialog: "pass" });
}

/** For the verdict. It shows only while the editor holds the user's own code that has passed. */
export function sendPassButton() {
  function passInEditor() {
    const program = currentProgram();
    if (program.isBorrowed) return undefined;
    return listSubmissions().find((submission) => isPass(submission) && isSameCode(submission, program));
  }
  function send() {
    const pass = passInEditor();
    if (pass) sendPass(pass);
  }
  return button(say.sendPass, send, { class: "small", hidden: () => !passInEditor() });
}

/** @typedef {Partial<Record<Verdict, string>> | undefined} Names A problem's own names for verdicts. */

/** @type {(verdict: Verdict, names: Names) => string} */
export const verdictName = (verdict, names) => names?.[verdict] ?? say.verdicts[verdict];

/** @type {(verdict: Verdict, names: Names) => HTMLElement} */
export const verdictBadge = (verdict, names) =>
  h("span", { class: `badge ${VERDICT_TONES[verdict]}` }, verdictName(verdict, names));

export const dateOf = (/** @type {number} */ time) =>
  new Date(time).toLocaleString(words.language, { dateStyle: "short", timeStyle: "short" });

/** Each puts back one thing that was deleted in this tab, the latest last. @type {(() => unknown)[]} */
const undoDeletes = [];

function undoDelete() {
  undoDeletes.pop()?.();
  update();
}

/**
 * @param {() => void} showEditor Called when some code has been opened.
 * @param {() => Names} names
 */
export function submissionsPane(showEditor, names) {
  const keys = () => [openProblem(), listPrograms(), listSubmissions()];
  function lists() {
    const submissions = submissionsOf(openProblem()).map((submission) =>
      submissionItem(submission, showEditor, names()),
    );
    const programs = programsOf(openProblem()).map((program) => programItem(program, showEditor));
    return [
      h("h2", {}, say.judged),
      soft(submissions.length > 0 ? say.howMany(MOST_FAILED_KEPT) : say.noneJudged),
      submissions.length > 0 && h("ol", { class: "list judged" }, ...submissions),
      programs.length > 0 && h("h2", {}, say.programs),
      programs.length > 0 && h("ol", { class: "list programs" }, ...programs),
    ];
  }
  return h(
    "section",
    { class: "stack submissions" },
    row(
      button(say.judgeFiles, () => update({ dialog: "class" }), { class: "small" }),
      button(say.saveToFile, () => update({ dialog: "backup" }), { class: "small" }),
      button(say.undoDelete, undoDelete, { class: "small", hidden: () => undoDeletes.length === 0 }),
    ),
    copyOffer(showEditor),
    changing(keys, lists),
  );
}

/** @type {(code: Program | Submission, time: number) => string} */
function headingOf({ name, language, source }, time) {
  const lines = say.lines(source.trimEnd().split("\n").length);
  return [name || LANGUAGE_NAMES[language], lines, time && dateOf(time)].filter(Boolean).join(" · ");
}

const unsavedBadge = () => h("span", { class: "badge bad" }, say.unsaved);

/** Opening a version makes a copy, so that editing it changes no history. @type {(submission: Submission, showEditor: () => void, names: Names) => HTMLElement} */
function submissionItem(submission, showEditor, names) {
  const title = headingOf(submission, submission.judged);
  function open() {
    copyProgram(submission, submission.problem);
    showEditor();
  }
  function remove() {
    removeSubmission(submission);
    undoDeletes.push(() => storeSubmission(submission));
  }
  const label = [
    verdictBadge(submission.verdict, names),
    h("span", {}, title),
    isWaiting(submission) && unsavedBadge(),
  ];
  return h(
    "li",
    {},
    button(label, open, { "aria-current": () => isSameCode(submission, currentProgram()) }),
    // A pass travels in a board's link.
    isPass(submission) && !visit.problem && iconButton("share", say.sendPassOf(title), () => sendPass(submission)),
    iconButton("close", say.remove(`${verdictName(submission.verdict, names)} · ${title}`), remove),
  );
}

/** @type {(program: Program, showEditor: () => void) => HTMLElement} */
function programItem(program, showEditor) {
  const title = headingOf(program, program.saved);
  const isCurrent = () => program.id === currentProgram().id && program.source === currentProgram().source;
  function open() {
    makeCurrent(program);
    showEditor();
  }
  function remove() {
    removeProgram(program);
    undoDeletes.push(() => saveProgram(program));
  }
  return h(
    "li",
    {},
    button([h("span", {}, title), isUnsaved(program) && unsavedBadge()], open, { "aria-current": isCurrent }),
    iconButton("close", say.remove(title), remove, { hidden: isCurrent }),
  );
}

/** People often paste their code first and choose its problem afterwards. @param {() => void} showEditor */
function copyOffer(showEditor) {
  const offered = () => (programsOf(openProblem()).length === 0 ? listPrograms()[0] : undefined);
  return changing(
    () => [offered()],
    () => {
      const program = offered();
      const from = allGames().find(({ game }) => game === program?.problem);
      if (!program || !from) return [];
      const copy = () => {
        copyProgram(program, openProblem());
        showEditor();
      };
      return [row(button(say.copyFrom(titleOf(from.game)), copy, { class: "small" }))];
    },
  );
}
