// Opening one of the user's own problems: a new one, a kept one, or one from a link or a file. Opening runs nothing.

import { notify } from "../app/notices.js";
import { openFirstExample } from "../app/session.js";
import { stopSearch } from "../app/solver.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { setInput } from "../judge/cases/input-box.js";
import { problemOf, supplyProblem } from "../judge/problems.js";
import { currentProgram, hasSource, makeCurrent, moveProgram } from "../judge/programs/current.js";
import { newProgram, programsOf, removeProgram, saveProgram } from "../judge/programs/store.js";
import { removeSubmission, storeSubmission, submissionsOf } from "../judge/programs/submissions.js";
import { showPane } from "../judge/screen/panes.js";
import { ready } from "../judge/tab.js";
import { LARGEST_FILE_BYTES, readFile, readFragment } from "./format.js";
import { samplesOf } from "./given.js";
import { ownProblem } from "./problem.js";
import { changeProblem, contentOf, idFor, isProblemId, keptProblem, newProblemId, removeProblem } from "./store.js";
import { say } from "./words.js";

/** @import { Entry } from "../app/entry.js" */
/** @import { Visit } from "../app/visit.js" */
/** @import { Content, Refused } from "./format.js" */

/** @type {(id: string, context?: Partial<Visit>) => void} */
function show(id, context = {}) {
  supplyProblem(ownProblem(id));
  const problem = { id, title: problemOf(id).title() };
  // A visit always has a puzzle, which stays out of sight and needs no search.
  openFirstExample(undefined, { tab: "code", pane: "problem", ...context, problem });
  stopSearch();
  update({ dialog: null });
}

/** @param {string} id */
export async function openKept(id) {
  await ready();
  show(id);
}

/** With a first sample, or with the program that is in the editor. */
export async function startProblem({ input = "", takesCode = false } = {}) {
  await ready();
  const id = newProblemId();
  if (input) changeProblem(id, { samples: [{ input, output: "" }] });
  if (takesCode) moveProgram(id);
  show(id);
}

/** Text that was pasted beside the boxes is the first sample, or else the next input to run. @param {string} input */
export function takeInput(input) {
  const problem = problemOf();
  const content = contentOf(problem.id);
  if (samplesOf(content).length === 0) {
    const [first, ...rest] = content.samples;
    changeProblem(problem.id, { samples: [{ input, output: first?.output ?? "" }, ...rest] });
  }
  setInput(input, problem.input);
  showPane("editor");
}

/** @type {(sentence: () => string, tone?: "warn" | "bad") => void} */
const tell = (sentence, tone = "bad") =>
  notify({ topic: "ownProblem", about: "puzzle", tone, lines: () => [sentence()] });

/** @type {(read: Content | Refused, from: "link" | "file", context?: Partial<Visit>) => void} */
function receive(read, from, context) {
  if ("code" in read) {
    update({ dialog: null });
    return tell(() => say.refused[read.code](say.from[from], "field" in read ? read.field : ""));
  }
  const id = idFor(read);
  if (!keptProblem(id)) changeProblem(id, read);
  show(id, context);
  if (hasSource(read.right) || hasSource(read.generator)) tell(() => say.received, "warn");
}

/** @param {File} file */
export async function openFile(file) {
  await ready();
  receive(file.size > LARGEST_FILE_BYTES ? { code: "tooLarge" } : readFile(await file.text()), "file");
}

/** @type {(fragment: string, entry?: Entry | null, isWanted?: () => boolean) => Promise<void>} */
export async function openAddress(fragment, entry = null, isWanted = () => true) {
  const [named, view = null] = fragment.split("/");
  // An entry knows its problem even while the address is still the link that brought it.
  const id = entry?.problem?.id ?? (isProblemId(named) ? named : null);
  const [read] = await Promise.all([id ? null : readFragment(fragment), ready()]);
  if (!isWanted()) return;
  const context = entry?.problem ? { id: entry.id, pane: entry.pane } : {};
  if (read) return receive(read, "link", context);
  if (id && (entry?.problem || keptProblem(id))) return show(id, { ...context, view });
  tell(() => say.notHere);
}

/** Deletes a problem with its code and verdicts, and gives the way to undo that. @param {string} id */
export function deleteProblem(id) {
  const [content, programs, submissions] = [contentOf(id), programsOf(id), submissionsOf(id)];
  programs.forEach(removeProgram);
  submissions.forEach(removeSubmission);
  makeCurrent({ ...newProgram(id), language: currentProgram(id).language });
  removeProblem(id);
  if (visit.problem?.id === id) {
    show(newProblemId());
    update({ dialog: "problems" });
  }
  return () => {
    changeProblem(id, content);
    submissions.forEach(storeSubmission);
    for (const program of [...programs].reverse()) makeCurrent(saveProgram(program));
  };
}
