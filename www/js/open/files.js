// Files that were dropped or chosen. One input opens, one program goes to the editor and several to the class table,
// and a backup or a problem is loaded. Whatever is left is named.

import { anotherProblem, loadFeature } from "../app/load-feature.js";
import { warn } from "../app/notices.js";
import { state } from "../app/state.js";
import { startsLikeBackup } from "../backup/file.js";
import { readFiles } from "../judge/programs/files.js";
import { startsLikeProblem } from "../own/format.js";
import { takeProgram, takeText } from "./intake.js";
import { takePaste } from "./paste.js";
import { say } from "./words.js";

/** @param {File[]} files */
export async function takeFiles(files) {
  const { dialog } = state;
  const start = files.length === 1 ? await startOf(files[0]) : "";
  if (startsLikeProblem(start)) return (await anotherProblem()).openFile(files[0]);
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
