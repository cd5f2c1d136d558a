// Judging the code in the editor. Its verdict lasts as long as the tab.

import { fingerprint } from "../app/fingerprint.js";
import { state, update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { setFound } from "./fix/state.js";
import { searchForFixes } from "./fixing.js";
import { findingOf, judgeSource, markOf } from "./judge-source.js";
import { currentProgram, hasSource } from "./programs/current.js";
import { addSubmission, lastCounterexample } from "./programs/submissions.js";
import { ofVerdict } from "./recording/state.js";
import { savesData } from "./run.js";
import { showPane } from "./screen/panes.js";
import { doTask, task } from "./task.js";

/** @import { Problem } from "./problem.js" */
/** @import { Tested } from "./stress-test.js" */
/**
 * `code` names the source and language that were judged, and `borrowedId` their program if it was someone else's.
 * @typedef {Tested & { problem: string, code: string, borrowedId?: string, hasAskedForHints?: boolean }} Verdict
 */

/** In characters. A longer counterexample would crowd the user's code out of the storage, and is slow to replay. */
const LONGEST_KEPT_INPUT = 100_000;

let verdict = /** @type {Verdict | null} */ (load("last-verdict", "sessionStorage"));

/** @param {Tested} judged */
const hasLongInput = (judged) => (findingOf(judged)?.input.length ?? 0) > LONGEST_KEPT_INPUT;

/** @param {Verdict | null} next */
function setVerdict(next) {
  verdict = next;
  update();
  // Removed first, so that a failed save leaves no older verdict to come back.
  save("last-verdict", null, "sessionStorage");
  if (verdict && !hasLongInput(verdict)) save("last-verdict", { ...verdict, version: 1 }, "sessionStorage");
}

const borrowedIdOf = (/** @type {{ id: string, isBorrowed?: boolean }} */ { id, isBorrowed }) =>
  isBorrowed ? id : undefined;

/** One person's verdict is never shown beside another's code. @param {Problem} problem */
export const verdictOn = ({ id }) =>
  verdict?.problem === id && verdict.borrowedId === borrowedIdOf(currentProgram(id)) ? verdict : null;

export const isBeingJudged = (/** @type {Problem} */ problem) =>
  task.current?.kind === "judge" && task.current.problem === problem;

/** @type {(program: { language: string, source: string }, problem: Problem) => string} */
const nameOfCode = ({ language, source }, problem) =>
  `${language} ${fingerprint(source)} ${problem.revision?.() ?? ""}`;

/** Whether the code in the editor, or the problem, is no longer what was judged. @type {(verdict: Verdict, problem: Problem) => boolean} */
export const isOutdated = ({ code }, problem) => code !== nameOfCode(currentProgram(problem.id), problem);

/** Whether the line and the mistake are held back. */
export function holdsHints() {
  return state.settings.holdsHints && verdict !== null && !verdict.hasAskedForHints;
}

export const askForHints = () => setVerdict(verdict && { ...verdict, hasAskedForHints: true });

/** The line of the editor that the verdict is about. After an edit it could be another line. @param {Problem} problem */
export function blamedLine(problem) {
  const judged = verdictOn(problem);
  if (!judged || isOutdated(judged, problem)) return null;
  if (judged.outcome.kind === "compileError") return judged.outcome.line;
  const finding = findingOf(judged);
  if (finding && holdsHints()) return null;
  const faulty = finding && (finding.ran.line ?? ofVerdict.suspectLines[0]);
  return faulty ?? judged.edits[0]?.line ?? judged.readOutside?.line ?? null;
}

/**
 * @param {Problem} problem
 * @param {string} [firstInput] Otherwise the last counterexample runs first, since an edit is usually meant to mend it.
 */
export async function judge(problem, firstInput) {
  const program = currentProgram(problem.id);
  if (task.current || !hasSource(program)) return;
  setVerdict(null);
  setFound(null);
  ofVerdict.drop();
  /** @type {Promise<void> | undefined} */
  let recording;
  showPane("verdict");
  await doTask("judge", problem, async (watch) => {
    const { language, source } = program;
    const code = nameOfCode(program, problem);
    const judged = await judgeSource({ language, source }, problem, watch, firstInput ?? lastCounterexample(program));
    if (!judged) return;
    setVerdict({ ...judged, problem: problem.id, code, borrowedId: borrowedIdOf(program) });
    const finding = hasLongInput(judged) ? null : findingOf(judged);
    addSubmission(program, markOf(judged), finding && problem.isWorthKeeping(finding) ? finding.input : null);
    if (finding && judged.io) recording = problem.locate({ language, source, io: judged.io }, finding);
  });
  // The console says why it could not be done.
  if (task.error) showPane("editor");
  // The recording has the runtime first, and names the lines to try first.
  const judged = verdict?.outcome;
  await recording;
  if (verdict?.outcome === judged && !savesData()) lookForFixes(problem);
}

/** The failure of the code in the editor, while the runtime is free to look for its fix. @param {Problem} problem */
export function failureToFix(problem) {
  const judged = verdictOn(problem);
  if (!judged || task.current || ofVerdict.isBusy || isOutdated(judged, problem)) return null;
  const finding = findingOf(judged);
  return finding && problem.canTestFixes(finding) ? finding : null;
}

/** @param {Problem} problem */
export function lookForFixes(problem) {
  const finding = failureToFix(problem);
  if (finding) searchForFixes(problem, finding, [finding.ran.line ?? [], ofVerdict.suspectLines].flat());
}
