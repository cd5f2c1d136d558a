// The judged versions of the user's code, with their verdicts. One that passed is removed only when the user asks.

import { load, newId, save, tabStorage } from "../../app/storage.js";
import { collection, nextTime } from "./collection.js";
import { isLanguage } from "./languages.js";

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

/** @type {ReturnType<typeof collection<Submission>>} */
const submissions = collection(
  "submission",
  ({ source, language, verdict }) => typeof source === "string" && isLanguage(language) && verdict in VERDICT_TONES,
  ({ judged }) => judged,
);

export const listSubmissions = submissions.list;

export const submissionsOf = (/** @type {string} */ wanted) =>
  listSubmissions().filter(({ problem }) => problem === wanted);

export const isPass = (/** @type {Submission} */ { verdict }) => verdict === "passed";

/** Whether `localStorage` has refused it so far. The tab's own storage carries it over a reload. */
export const isWaiting = (/** @type {Submission} */ { id }) => submissions.unsaved.has(id);

export const isPassWaiting = () => [...submissions.unsaved.values()].some(isPass);

/** Whether two are the same code for the same problem. @type {(a: JudgedProgram, b: JudgedProgram) => boolean} */
export const isSameCode = (a, b) => a.problem === b.problem && a.language === b.language && a.source === b.source;

/**
 * Keeps a verdict on the user's own code. Another verdict on the same code is a new entry, so that a pass outlives it.
 * @param {JudgedProgram} program As it was when the judging began.
 * @param {Verdict} verdict
 * @param {string | null} counterexample It runs first the next time.
 */
export function addSubmission(program, verdict, counterexample) {
  if (program.isBorrowed) return;
  const { problem, language, source, name } = program;
  // Another tab may have judged it a moment ago.
  submissions.refresh();
  const twin = listSubmissions().find((other) => isSameCode(other, program) && other.verdict === verdict);
  storeSubmission({ id: twin?.id ?? newId(), problem, language, source, name, verdict, judged: nextTime() });

  const failed = submissionsOf(problem).filter((other) => other.language === language && !isPass(other));
  for (const old of failed.slice(MOST_FAILED_KEPT)) removeSubmission(old);
  if (counterexample !== null) saveCounterexample(problem, counterexample);
}

/** @type {(submission: Submission, write: (key: string, value: object) => boolean) => void} */
function put(submission, write) {
  const isStored = submissions.put(submission, write);
  tabStorage.save(`submission:${submission.id}`, isStored ? null : submission);
}

export const storeSubmission = (/** @type {Submission} */ submission) => put(submission, saveMakingRoom);

/** @param {Submission} submission */
export function removeSubmission({ id }) {
  submissions.remove(id);
  tabStorage.save(`submission:${id}`, null);
  refreshSubmissions();
}

/** To be called when the storage has changed. Whatever waits is stored if it now fits. */
export function refreshSubmissions() {
  for (const submission of [...submissions.unsaved.values()]) put(submission, save);
  submissions.refresh();
}

/**
 * Like `save`, but when the storage is full, the oldest versions that did not pass give way, if that is sure to help.
 * @type {(key: string, value: object) => boolean}
 */
export function saveMakingRoom(key, value) {
  if (save(key, value)) return true;
  const failed = listSubmissions().filter((old) => !isPass(old) && !isWaiting(old) && key !== `submission:${old.id}`);
  if (JSON.stringify(failed).length < JSON.stringify([key, value]).length) return false;
  for (const { id } of failed.reverse()) {
    submissions.remove(id);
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
export const saveCounterexample = (problem, input) => save(`counterexample:${problem}`, { input });

for (const id of tabStorage.idsOf("submission")) {
  const waiting = /** @type {Submission | null} */ (tabStorage.load(`submission:${id}`));
  if (waiting) put(waiting, save);
}
addEventListener("storage", refreshSubmissions);
// Closing the tab would drop a pass that only this tab holds, so the browser asks first.
addEventListener("beforeunload", (event) => isPassWaiting() && event.preventDefault());
