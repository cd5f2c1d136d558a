// The dialog with the class table: each file's name, verdict and smallest counterexample.

import { button, changing, download, failureOf, message, output, row, smallButton, soft } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { fileButton } from "../app/file-button.js";
import { openFirstExample } from "../app/session.js";
import { update } from "../app/state.js";
import { openProblem } from "../app/visit.js";
import { problemOf } from "../judge/problems.js";
import { readFiles } from "../judge/programs/files.js";
import { verdictBadge, verdictName } from "../judge/programs/pane.js";
import { titleOf } from "../locales/titles.js";
import { judgeInEditor, openInEditor } from "./borrow.js";
import { writeCsv } from "./csv.js";
import { likelierProblem } from "./majority.js";
import { addFiles, clearTable, isJudging, run, start, stop, tableOf } from "./table.js";
import { say } from "./words.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { Row } from "./table.js" */

/** The files of the last drop that were no programs. @type {string[]} */
let skipped = [];

const rows = () => tableOf(openProblem()).rows;
const judgedRows = () => rows().filter(({ verdict }) => verdict);
const isEmpty = () => rows().length === 0;
const isRunning = () => isJudging(openProblem());
const verdictNames = () => problemOf().views.marks?.();

export const title = () => say.table.title;

export function leave() {
  skipped = [];
}

/**
 * Adds programs to the open problem's table, and shows them being judged.
 * @param {{ name: string, source: string }[]} programs
 * @param {string[]} others The names of the files that came with them, and were not used.
 */
export function takePrograms(programs, others) {
  skipped = others;
  addFiles(openProblem(), programs);
  update({ dialog: "class" });
  start(openProblem());
}

/** @param {File[]} files */
async function takeFiles(files) {
  const { programs, others } = await readFiles(files);
  const names = others.map(({ name }) => name);
  takePrograms(programs, names);
}

export function content() {
  const stopOrGoOn = () => (isRunning() ? stop() : start(openProblem()));
  const problemTitle = h("b", {}, () => problemOf().title());
  const headings = say.table.headings.map((heading) => h("th", { scope: "col", class: "faint" }, heading));
  const body = region(
    h("tbody"),
    () => [rows(), run.row],
    () => rows().map(rowView),
  );
  return [
    problemTitle,
    h("p", { class: "soft", role: "status" }, summary),
    row(
      button(() => (isRunning() ? say.table.stop : say.table.goOn), stopOrGoOn, {
        class: "primary",
        hidden: () => judgedRows().length === rows().length,
      }),
      fileButton(say.table.addFiles, takeFiles, { multiple: true, class: () => (isEmpty() ? "primary" : null) }),
      button(say.table.saveCsv, saveCsv, { hidden: isEmpty }),
      button(say.table.clear, () => confirm(say.table.reallyClear) && clearTable(openProblem()), { hidden: isEmpty }),
    ),
    failureOf(() => run.error),
    changing(() => [skipped, tableOf(openProblem())], notes),
    h("table", { class: "class-table", hidden: isEmpty }, h("thead", {}, h("tr", {}, headings)), body),
  ];
}

function summary() {
  const passed = rows().filter(({ verdict }) => verdict === "passed");
  return isEmpty() ? say.table.how : say.table.progress(judgedRows().length, rows().length, passed.length);
}

function notes() {
  const other = likelierProblem(rows());
  return [
    skipped.length > 0 && message("warn", say.table.skipped(skipped.join(", "))),
    !tableOf(openProblem()).isSaved && message("warn", say.table.notSaved),
    other && otherProblemOffer(other),
  ];
}

/** @param {Game} game */
function otherProblemOffer(game) {
  function move() {
    const files = rows();
    clearTable(openProblem());
    openFirstExample(game, { tab: "code" });
    takePrograms(files, []);
  }
  const title = titleOf(game);
  return message("warn", row(say.table.looksLike(title), smallButton(say.table.judgeAs(title), move)));
}

/** @param {Row} file */
function rowView(file) {
  const { name, verdict, counterexample, isTooLong } = file;
  function progress() {
    if (file !== run.row) return say.table.waiting;
    return run.downloaded === null ? say.table.judging : say.table.downloading(Math.floor(100 * run.downloaded));
  }
  const opener = button(name, () => openRow(file), { class: "link" });
  const result = verdict ? verdictBadge(verdict, verdictNames()) : soft(progress);
  const input = counterexample && output(say.table.counterexampleOf(name), counterexample.trimEnd());
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, opener),
    h("td", {}, result),
    h("td", {}, isTooLong ? soft(say.table.tooLong) : input),
  );
}

/** A program that failed is judged again in the editor, for its line and boards. @param {Row} file */
async function openRow({ name, language, source, verdict, counterexample }) {
  const problem = openProblem();
  openInEditor({ problem, name, language, source, counterexample, isFromTable: true });
  if (!verdict || verdict === "passed") return;
  // The table waits meanwhile, since two runs at once would disturb each other's times.
  const wasRunning = isRunning();
  stop();
  await judgeInEditor();
  if (wasRunning) await start(problem);
}

function saveCsv() {
  const cells = rows().map(({ name, verdict, counterexample, isTooLong }) => [
    name,
    verdict ? verdictName(verdict, verdictNames()) : say.table.waiting,
    isTooLong ? say.table.tooLong : (counterexample?.trimEnd() ?? ""),
  ]);
  download(`chainfall-${openProblem()}.csv`, new Blob([writeCsv(say.table.headings, cells)], { type: "text/csv" }));
}
