// Opening someone else's program on the Code screen, where the user's own stays as it is.

import { update } from "../app/state.js";
import { newId } from "../app/storage.js";
import { show } from "../app/timeline.js";
import { judge } from "../judge/judging.js";
import { problemOf } from "../judge/problems.js";
import { borrow } from "../judge/programs/current.js";
import { newProgram } from "../judge/programs/store.js";
import { task } from "../judge/task.js";

/** @import { Program } from "../judge/programs/store.js" */

/** @param {Pick<Program, "problem" | "language" | "source" | "name" | "counterexample" | "isFromTable">} code */
export function openInEditor(code) {
  borrow({ ...newProgram(code.problem), ...code, isLanguageChosen: true });
  update({ dialog: null });
  // A new history entry, so that Back returns to where the program was opened from.
  show({ id: newId(), tab: "code", pane: "editor", view: null });
}

/** Whatever is being judged is no longer the program in the editor. */
export async function judgeInEditor() {
  await task.current?.stop();
  await judge(problemOf());
}
