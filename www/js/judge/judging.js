// Judging the code in the editor. Its verdict lasts as long as the tab.

import { fingerprint } from "../app/fingerprint.js";
import { savesData } from "../app/settings.js";
import { state } from "../app/state.js";
import { tabStorage, tabValue } from "../app/storage.js";
import { setFound } from "./fix/state.js";
import { searchForFixes } from "./fixing.js";
import { currentProgram, hasSource } from "./programs/current.js";
import { addSubmission, lastCounterexample } from "./programs/submissions.js";
import { ofVerdict } from "./recording/state.js";
import { showPane } from "./screen/panes.js";
import { findingOf, markOf, stressTest } from "./stress-test.js";
import { doTask, task } from "./task.js";

/** @import { Failure, Problem } from "./problem.js" */
/** @import { Tested } from "./stress-test.js" */
/** @typedef {Tested & { owner: string, code: string, hasAskedForHints?: boolean }} Verdict */

/** In characters. A longer counterexample would crowd the user's code out of the storage, and is slow to replay. */
const LONGEST_KEPT_INPUT = 100_000;

/** @type {ReturnType<typeof tabValue<Verdict>>} */
const last = tabValue("last-verdict");

/** @param {Tested | null} judged */
const hasLongInput = (judged) => (findingOf(judged)?.input.length ?? 0) > LONGEST_KEPT_INPUT;

/** @param {Verdict | null} verdict */
function setVerdict(verdict) {
  last.set(verdict);
  if (hasLongInput(verdict)) tabStorage.save("last-verdict", null);
}

/** Whose code is in a problem's editor, since one person's verdict is never shown beside another's code. @param {Problem} problem */
function ownerOf(problem) {
  const { id, isBorrowed } = currentProgram(problem.id);
  return isBorrowed ? `${problem.id} ${id}` : problem.id;
}

/** It changes with the code in the editor, and with the problem. @param {Problem} problem */
function nameOfCode(problem) {
  const { language, source } = currentProgram(problem.id);
  return `${language} ${fingerprint(source)} ${problem.revision?.() ?? ""}`;
}

/** It may be outdated. @param {Problem} problem */
export const verdictOn = (problem) => (last.value?.owner === ownerOf(problem) ? last.value : null);

/** Null once the code or the problem has changed. @param {Problem} problem */
export const currentVerdict = (problem) => (verdictOn(problem)?.code === nameOfCode(problem) ? last.value : null);

/** Whether the line and the mistake are held back. */
export const holdsHints = () => state.settings.holdsHints && last.value !== null && !last.value.hasAskedForHints;

export const askForHints = () => setVerdict(last.value && { ...last.value, hasAskedForHints: true });

/** The likeliest first. @param {Failure} failure */
export const faultyLines = ({ ran }) => [ran.line ?? [], ofVerdict.suspectLines].flat();

/** The line of the editor that the verdict is about. @param {Problem} problem */
export function blamedLine(problem) {
  const judged = currentVerdict(problem);
  const finding = findingOf(judged);
  if (!judged || (finding && holdsHints())) return null;
  if (judged.outcome.kind === "compileError") return judged.outcome.line;
  return (finding && faultyLines(finding)[0]) ?? judged.edits[0]?.line ?? judged.readOutside?.line ?? null;
}

/**
 * @param {Problem} problem
 * @param {string} [firstInput] Otherwise the last counterexample runs first, since an edit is usually meant to mend it.
 */
export async function judge(problem, firstInput) {
  const program = currentProgram(problem.id);
  if (task.current || !hasSource(program)) return;
  const { language, source } = program;
  const about = { owner: ownerOf(problem), code: nameOfCode(problem) };
  setVerdict(null);
  setFound(null);
  ofVerdict.drop();
  showPane("verdict");
  /** @type {Promise<void> | undefined} */
  let recording;
  await doTask("judge", problem, async (watch) => {
    const judged = await stressTest({ language, source }, problem, firstInput ?? lastCounterexample(program), watch);
    if (!judged) return;
    setVerdict({ ...judged, ...about });
    const finding = hasLongInput(judged) ? null : findingOf(judged);
    addSubmission(program, markOf(judged), finding && problem.isWorthKeeping(finding) ? finding.input : null);
    if (finding) recording = problem.locate({ language, source, io: judged.io }, finding);
  });
  // The console says why it could not be done.
  if (task.error) showPane("editor");
  // The recording has the runtime first, and names the lines to try first.
  const outcome = last.value?.outcome;
  await recording;
  if (last.value?.outcome === outcome && !savesData()) lookForFixes(problem);
}

/** The failure of the code in the editor, while the runtime is free to look for its fix. @param {Problem} problem */
export function failureToFix(problem) {
  const finding = task.current || ofVerdict.isBusy ? null : findingOf(currentVerdict(problem));
  return finding && problem.canTestFixes(finding) ? finding : null;
}

/** @param {Problem} problem */
export function lookForFixes(problem) {
  const finding = failureToFix(problem);
  if (finding) searchForFixes(problem, finding, faultyLines(finding));
}
