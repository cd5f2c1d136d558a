// The class table: source files that are judged in turn. Each problem has its own table, which lasts as long as the tab.

import { update } from "../app/state.js";
import { tabStorage } from "../app/storage.js";
import { callEngine } from "../engine/remote.js";
import { problemOf } from "../judge/problems.js";
import { languageOfFile } from "../judge/programs/files.js";
import { findingOf, markOf, stressTest } from "../judge/stress-test.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { Problem } from "../judge/problem.js" */
/** @import { Language } from "../judge/programs/languages.js" */
/** @import { Verdict } from "../judge/programs/submissions.js" */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {Language} language
 * @property {string} source
 * @property {Verdict | null} verdict Null until it has been judged.
 * @property {string | null} counterexample The smallest that was found. Null too if it is too long for a cell.
 * @property {boolean} isTooLong Whether there is one that is too long.
 * @property {Game | null} looksLike Another problem that the program seems to solve.
 */

/** Excel's cells hold 32,767 characters. */
const LONGEST_COUNTEREXAMPLE = 32_000;
const NOT_JUDGED = { verdict: null, counterexample: null, isTooLong: false, looksLike: null };

/** @type {Map<string, { rows: Row[], isSaved: boolean }>} */
const tables = new Map();

export const run = {
  /** Set while files are being judged. */
  control: /** @type {AbortController | null} */ (null),
  row: /** @type {Row | null} */ (null),
  /** Set while a language's runtime downloads. */
  downloaded: /** @type {number | null} */ (null),
  error: /** @type {unknown} */ (null),
};

/** @param {Partial<typeof run>} changes */
function changeRun(changes) {
  Object.assign(run, changes);
  update();
}

/** @param {string} problem */
export function tableOf(problem) {
  const stored = () => /** @type {Row[]} */ (tabStorage.load(`class:${problem}`)?.rows ?? []);
  const table = tables.get(problem) ?? { rows: stored(), isSaved: true };
  tables.set(problem, table);
  return table;
}

/** @type {(problem: string, rows: Row[]) => void} */
function setRows(problem, rows) {
  const isSaved = tabStorage.save(`class:${problem}`, { rows }) || rows.length === 0;
  tables.set(problem, { rows, isSaved });
  update();
}

/**
 * Two students' files may have one name, so only the very same file is passed over.
 * @type {(problem: string, files: { name: string, source: string }[]) => void}
 */
export function addFiles(problem, files) {
  const { rows } = tableOf(problem);
  const added = files
    // macOS gives Hangul names as separate letters, which Windows shows apart.
    .map(({ name, source }) => ({ name: name.normalize(), source: source.replace(/\r\n?/g, "\n") }))
    .filter((file) => !rows.some(({ name, source }) => name === file.name && source === file.source))
    .map((file) => ({ ...file, language: languageOfFile(file.name, file.source), ...NOT_JUDGED }));
  const byName = new Intl.Collator(undefined, { numeric: true });
  const sorted = [...rows, ...added].sort((a, b) => byName.compare(a.name, b.name));
  setRows(problem, sorted);
}

/** @param {string} problem */
export function clearTable(problem) {
  stop();
  setRows(problem, []);
}

export const isJudging = (/** @type {string} */ problem) => tableOf(problem).rows.some((row) => row === run.row);

/** The file that was being judged goes back to waiting, since a part of a test is no verdict. */
export function stop() {
  run.control?.abort();
  changeRun({ control: null, row: null, downloaded: null });
}

/** Judges every row that has no verdict, those added meanwhile too. @param {string} problem */
export async function start(problem) {
  if (isJudging(problem)) return;
  stop();
  const control = new AbortController();
  const { signal } = control;
  changeRun({ control, error: null });
  /** One language's runtime may fail to load, which must not hold up the others. @type {Set<Row>} */
  const tried = new Set();
  const nextRow = () => tableOf(problem).rows.find((row) => !row.verdict && !tried.has(row));

  for (let row = nextRow(); row; row = nextRow()) {
    tried.add(row);
    changeRun({ row });
    const judged = await judgeRow(problemOf(problem), row, signal).catch((error) => {
      if (!signal.aborted) changeRun({ error });
    });
    if (signal.aborted) return;
    const replace = (/** @type {Row} */ other) => (other === row && judged ? judged : other);
    setRows(problem, tableOf(problem).rows.map(replace));
  }
  stop();
}

/** @type {(problem: Problem, row: Row, signal: AbortSignal) => Promise<Row | null>} */
async function judgeRow(problem, row, signal) {
  /** @param {import("../judge/stress-test.js").Progress} progress */
  function onProgress(progress) {
    const downloaded = progress.stage === "download" ? progress.loaded / progress.total : null;
    if (downloaded !== run.downloaded && !signal.aborted) changeRun({ downloaded });
  }
  const judged = await stressTest(row, problem, null, { signal, onProgress });
  if (!judged || signal.aborted) return null;
  const input = findingOf(judged)?.input ?? null;
  const isTooLong = input !== null && input.length > LONGEST_COUNTEREXAMPLE;
  // Files are often dropped while another problem is open.
  const looksLike = input && problem.judge ? await callEngine("likelierGame", row.source, problem.judge) : null;
  return { ...row, verdict: markOf(judged), counterexample: isTooLong ? null : input, isTooLong, looksLike };
}
