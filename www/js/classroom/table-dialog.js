// The dialog with the class table: each file's name, verdict and smallest counterexample.

import { button, changing, download, failureOf, message, output, row } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { openFirstExample } from "../app/session.js";
import { update } from "../app/state.js";
import { openProblem } from "../app/visit.js";
import { problemOf } from "../judge/problems.js";
import { readFiles } from "../judge/programs/files.js";
import { verdictBadge, verdictName } from "../judge/programs/pane.js";
import { titleOf } from "../locales/titles.js";
import { judgeInEditor, openInEditor } from "./borrow.js";
import { writeCsv } from "./csv.js";
import { addFiles, clearTable, run, start, stop, tableOf } from "./table.js";
import { say } from "./words.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { Row } from "./table.js" */

/** The files of the last drop that were no programs. @type {string[]} */
let skipped = [];

const rows = () => tableOf(openProblem()).rows;
const isRunning = () => run.row !== null && rows().includes(run.row);
const verdictNames = () => problemOf().views.marks?.();
const hasWaiting = () => rows().some(({ verdict }) => !verdict);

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

export function content() {
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: pick });
  async function pick() {
    const { programs, others } = await readFiles([...(picker.files ?? [])]);
    takePrograms(
      programs,
      others.map(({ name }) => name),
    );
    picker.value = "";
  }
  const isEmpty = () => rows().length === 0;
  const stopOrGoOn = () => (isRunning() ? stop() : start(openProblem()));
  return [
    h(
      "p",
      {},
      h("b", {}, () => problemOf().title()),
    ),
    h("p", { class: "soft", role: "status" }, summary),
    row(
      button(() => (isRunning() ? say.table.stop : say.table.goOn), stopOrGoOn, {
        class: "primary",
        hidden: () => !hasWaiting(),
      }),
      button(say.table.addFiles, () => picker.click(), { class: () => (isEmpty() ? "primary" : null) }),
      button(say.table.saveCsv, saveCsv, { hidden: isEmpty }),
      button(say.table.clear, () => confirm(say.table.reallyClear) && clearTable(openProblem()), { hidden: isEmpty }),
    ),
    failureOf(() => run.error),
    changing(() => [skipped, tableOf(openProblem())], notes),
    h(
      "table",
      { class: "class-table", hidden: isEmpty },
      h("thead", {}, h("tr", {}, ...say.table.headings.map((heading) => h("th", { scope: "col" }, heading)))),
      region(
        h("tbody"),
        () => [rows(), run.row],
        () => rows().map(rowView),
      ),
    ),
    picker,
  ];
}

function summary() {
  if (rows().length === 0) return say.table.how;
  const judged = rows().filter(({ verdict }) => verdict);
  const passed = judged.filter(({ verdict }) => verdict === "passed");
  return say.table.progress(judged.length, rows().length, passed.length);
}

function notes() {
  const judged = rows().filter(({ verdict }) => verdict);
  const other = judged.find(({ looksLike }) => looksLike)?.looksLike;
  const isMostlyOther = other && judged.filter(({ looksLike }) => looksLike === other).length > judged.length / 2;
  return [
    skipped.length > 0 && message("warn", say.table.skipped(skipped.join(", "))),
    !tableOf(openProblem()).isSaved && message("warn", say.table.notSaved),
    isMostlyOther && otherProblemOffer(other),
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
  const offer = button(say.table.judgeAs(title), move, { class: "small" });
  return message("warn", h("div", { class: "row program-note" }, h("p", {}, say.table.looksLike(title)), offer));
}

/** @param {Row} file */
function rowView(file) {
  const { name, verdict, counterexample, isTooLong } = file;
  function progress() {
    if (file !== run.row) return say.table.waiting;
    return run.downloaded === null ? say.table.judging : say.table.downloading(Math.floor(100 * run.downloaded));
  }
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      button(name, () => openRow(file)),
    ),
    h("td", {}, verdict ? verdictBadge(verdict, verdictNames()) : h("span", { class: "soft" }, progress)),
    h(
      "td",
      {},
      counterexample && output(say.table.counterexampleOf(name), counterexample.trimEnd()),
      isTooLong && h("span", { class: "soft" }, say.table.tooLong),
    ),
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
