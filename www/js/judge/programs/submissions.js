// The judged versions of the user's code, with their verdicts. Each has a key of its own, so two tabs cannot overwrite
// each other's. A version that passed is removed only by `removeSubmission`, when the user asks.

import { update } from "../../app/state.js";
import { idsOf, load, newId, save } from "../../app/storage.js";
import { LANGUAGE_NAMES } from "./languages.js";

/** @import { Language } from "./languages.js" */
/** @typedef {keyof typeof VERDICT_TONES} Verdict A value of `data-verdict`. */
/**
 * @typedef {object} Submission
 * @property {string} id
 * @property {string} problem
 * @property {Language} language
 * @property {string} source
 * @property {string} name Of the file that it came from, or empty.
 * @property {Verdict} verdict
 * @property {number} judged When it last got this verdict, in milliseconds since 1970.
 */
/** @typedef {Pick<Submission, "problem" | "language" | "source" | "name"> & Borrowed} JudgedProgram */
/** @typedef {{ isBorrowed?: boolean, counterexample?: string | null }} Borrowed See `Program` in store.js. */

export const VERDICT_TONES = /** @type {const} */ ({
  passed: "good",
  "needs-edit": "warn",
  untested: "warn",
  unsupported: "warn",
  WA: "bad",
  RE: "bad",
  TLE: "bad",
  CE: "bad",
});

/** Of the versions that did not pass, this many are kept for each problem and language. */
export const MOST_FAILED_KEPT = 20;

const keyOf = (/** @type {string} */ id) => `submission:${id}`;

export const isPass = (/** @type {Submission} */ { verdict }) => verdict === "passed";

/** @param {import("../../app/storage.js").Area} area */
function readAll(area) {
  return idsOf("submission", area).flatMap((id) => {
    const stored = load(keyOf(id), area);
    // What only a newer copy of the page can show is not this one's to list, or to delete for room.
    const isKnown = stored && `${stored.language}` in LANGUAGE_NAMES && `${stored.verdict}` in VERDICT_TONES;
    return isKnown && typeof stored.source === "string" ? [/** @type {Submission} */ ({ ...stored, id })] : [];
  });
}

/** What `localStorage` has refused so far, by id. The tab's own storage carries it over a reload. */
const waiting = new Map(readAll("sessionStorage").map((submission) => [submission.id, submission]));

/** Views ask for the list after every change of the page, so it is read only when it has changed. @type {Submission[] | null} */
let listed = null;

/** Of all problems, the newest first. */
export function listSubmissions() {
  if (listed) return listed;
  const stored = readAll("localStorage").filter(({ id }) => !waiting.has(id));
  listed = [...waiting.values(), ...stored].sort((a, b) => b.judged - a.judged);
  return listed;
}

export const submissionsOf = (/** @type {string} */ wanted) =>
  listSubmissions().filter(({ problem }) => problem === wanted);

export const isWaiting = (/** @type {Submission} */ { id }) => waiting.has(id);

/** Whether two are the same code for the same problem. @type {(a: JudgedProgram, b: JudgedProgram) => boolean} */
export const isSameCode = (a, b) => a.problem === b.problem && a.language === b.language && a.source === b.source;

/** Two verdicts in one millisecond must still be in order. */
let lastJudged = 0;

/**
 * Keeps a verdict on the user's own code. Another verdict on the same code is a new entry, so that a pass outlives it.
 * @param {JudgedProgram} program As it was when the judging began.
 * @param {Verdict} verdict
 * @param {string | null} counterexample It runs first the next time.
 */
export function addSubmission(program, verdict, counterexample) {
  if (program.isBorrowed) return;
  const { problem, language, source, name } = program;
  listed = null;
  const twin = listSubmissions().find((other) => isSameCode(other, program) && other.verdict === verdict);
  lastJudged = Math.max(Date.now(), lastJudged + 1);
  storeSubmission({ id: twin?.id ?? newId(), problem, language, source, name, verdict, judged: lastJudged });

  const failed = submissionsOf(problem).filter((other) => other.language === language && !isPass(other));
  for (const old of failed.slice(MOST_FAILED_KEPT)) removeSubmission(old);
  if (counterexample !== null) saveCounterexample(problem, counterexample);
}

/** @param {Submission} submission */
export function storeSubmission(submission) {
  const key = keyOf(submission.id);
  const value = { ...submission, version: /** @type {const} */ (1) };
  const isStored = saveMakingRoom(key, value);
  if (isStored) waiting.delete(submission.id);
  else waiting.set(submission.id, submission);
  save(key, isStored ? null : value, "sessionStorage");
  refreshSubmissions();
}

/** @param {Submission} submission */
export function removeSubmission({ id }) {
  waiting.delete(id);
  save(keyOf(id), null);
  save(keyOf(id), null, "sessionStorage");
  refreshSubmissions();
}

/** To be called when the storage has changed. Whatever waits is stored if it now fits. */
export function refreshSubmissions() {
  for (const [id, submission] of waiting) {
    if (!save(keyOf(id), { ...submission, version: 1 })) continue;
    waiting.delete(id);
    save(keyOf(id), null, "sessionStorage");
  }
  listed = null;
  update();
}

/**
 * Like `save`, but when the storage is full, the oldest versions that did not pass give way, if that is sure to help.
 * @param {string} key
 * @param {{ version: 1 } & Record<string, unknown>} value
 */
export function saveMakingRoom(key, value) {
  if (save(key, value)) return true;
  const failed = listSubmissions().filter((other) => !isPass(other) && !isWaiting(other) && keyOf(other.id) !== key);
  if (JSON.stringify(failed).length < JSON.stringify([key, value]).length) return false;
  listed = null;
  for (const { id } of failed.reverse()) {
    save(keyOf(id), null);
    if (save(key, value)) return true;
  }
  return false;
}

/** The last input that this problem's code failed on. @param {{ problem: string } & Borrowed} program */
export function lastCounterexample({ problem, isBorrowed, counterexample = null }) {
  if (isBorrowed) return counterexample;
  const input = load(`counterexample:${problem}`)?.input;
  return typeof input === "string" ? input : null;
}

/** @type {(problem: string, input: string) => boolean} */
export const saveCounterexample = (problem, input) => save(`counterexample:${problem}`, { version: 1, input });

addEventListener("storage", refreshSubmissions);
// Closing the tab would drop a pass that only this tab holds, so the browser asks first.
addEventListener("beforeunload", (event) => {
  if ([...waiting.values()].some(isPass)) event.preventDefault();
});
refreshSubmissions();
