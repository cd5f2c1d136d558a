// Where files go, and a paste that no box has taken. What is meant for nothing else, intake.js opens.

import { runWithProgress } from "../app/job.js";
import { loadFeature, loadOwnProblems } from "../app/load-feature.js";
import { dismiss, warn } from "../app/notices.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { startsLikeBackup } from "../backup/file.js";
import { nameOfMode } from "../board/mode.js";
import { LONGEST_KEPT_TEXT, ownLinksIn } from "../engine/text.js";
import { canJudgeOpenInput, openInput } from "../judge/cases/boards.js";
import { readFiles } from "../judge/programs/files.js";
import { isProgram } from "../judge/programs/languages.js";
import { fragmentIn, startsLikeProblem } from "../own/format.js";
import { inputOfQuestion, submitAnswer } from "../sets/question.js";
import { loadCodeTab, takeProgram, takeText } from "./intake.js";
import { say } from "./words.js";

const isQuestion = () => nameOfMode("watch") === "question";

export const canCheckOutput = () => !visit.problem && (isQuestion() || canJudgeOpenInput());

/** An output for the open input is checked. Says whether the text was used. @param {import("../engine/cases.js").Data} data */
export async function takePaste(data) {
  if (typeof data !== "string" || data.length > LONGEST_KEPT_TEXT) return takeText(data);
  if (isProgram(data) || ownLinksIn(data).length > 0 || fragmentIn(data)) return takeText(data);
  if (visit.problem && !state.dialog && !data.includes("://")) {
    (await loadOwnProblems()).takeInput(data);
    return true;
  }
  if (!canCheckOutput()) return takeText(data);

  // As a text box would have it.
  const text = data.replace(/\r\n?/g, "\n");
  const question = { open: isQuestion() ? inputOfQuestion() : openInput(), puzzle: visit.puzzle, text };
  const kind = await runWithProgress((remote) => remote.call("kindOfText", question));
  if (!kind) return false;
  if (kind === "other") return takeText(data);
  await takeOutput(text);
  if (kind === "grids") offerAsInput(data);
  return true;
}

/** Puts a text in the box for the open input's answers, and checks it. @param {string} text */
export async function takeOutput(text) {
  update({ dialog: null });
  if (isQuestion()) return submitAnswer(text);
  const { showOutput } = await loadCodeTab();
  await showOutput(text);
}

/** @param {string} text */
function offerAsInput(text) {
  function open() {
    dismiss("takenAsOutput");
    takeText(text);
  }
  warn("takenAsOutput", "puzzle", () => say.takenAsOutput, { label: () => say.openAsInput, run: open });
}

/**
 * One input opens, one program goes to the editor and several to the class table, and a backup or a problem is loaded.
 * Whatever is left is named.
 * @param {File[]} files
 */
export async function takeFiles(files) {
  const { dialog } = state;
  const start = files.length === 1 ? await startOf(files[0]) : "";
  if (startsLikeProblem(start)) return (await loadOwnProblems()).openFile(files[0]);
  if (files.length === 1 && (dialog === "backup" || startsLikeBackup(start))) {
    const { takeBackup } = await loadFeature(import("../backup/dialog.js"));
    return takeBackup(files[0]);
  }

  const { programs, others } = await readFiles(files);
  /** @type {string[]} */
  const skipped = [];
  // An input would change the problem under an open class table.
  let wantsInput = dialog !== "class";
  // A file by itself is treated as a paste, so it may be a program's output.
  const take = files.length === 1 && dialog !== "open" ? takePaste : takeText;
  for (const { name, data } of others) {
    if (data !== null && wantsInput && (await take(data))) wantsInput = false;
    // The Open dialog already says why a lone file did not open.
    else if (data === null || files.length > 1 || !wantsInput) skipped.push(name);
  }

  // Programs go after the input, which may have opened their problem.
  if (programs.length > 1 || dialog === "class") {
    const { takePrograms } = await loadFeature(import("../classroom/table-dialog.js"));
    return takePrograms(programs, skipped);
  }
  const [program] = programs;
  if (program?.source.trim()) await takeProgram(program.source, program.name);
  else if (program) skipped.push(program.name);
  if (skipped.length > 0) warn("files", "puzzle", () => say.notOpened(skipped.join(", ")));
}

/** Empty for a folder. @param {File} file */
function startOf(file) {
  const start = file.slice(0, 1000);
  return start.text().catch(() => "");
}
