// What must be said about the program in the editor: that it is someone else's, not saved, or changed by another tab.

import { changing, message, smallButton } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { copyProgram, currentProgram, giveBack, makeCurrent } from "./current.js";
import { isUnsaved, listPrograms, newerVersionOf } from "./store.js";
import { isPassWaiting, listSubmissions } from "./submissions.js";
import { say } from "./words.js";

/** @import { Child } from "../../app/dom.js" */
/** @import { Program } from "./store.js" */

/** @type {(sentence: string, ...actions: Child[]) => HTMLElement} */
const note = (sentence, ...actions) =>
  message("warn", h("div", { class: "row program-note" }, h("p", {}, sentence), actions));

export const programNotes = () =>
  changing(
    () => [currentProgram(), listPrograms(), listSubmissions()],
    ([program]) => (program.isBorrowed ? borrowedNote(program) : ownNote(program)),
  );

/** @param {Program} program */
function borrowedNote(program) {
  return note(
    say.borrowed(program.name),
    smallButton(say.giveBack, () => giveBack(program.problem)),
    program.isFromTable && smallButton(say.toTable, () => update({ dialog: "class" })),
    smallButton(say.keepCopy, () => copyProgram(program, program.problem)),
  );
}

export const backupButton = () => smallButton(say.saveToFile, () => update({ dialog: "backup" }));

export const notSavedNote = (/** @type {string} */ sentence) => note(sentence, backupButton());

/** @param {Program} program */
function ownNote(program) {
  if (isPassWaiting()) return notSavedNote(say.passNotSaved);
  if (isUnsaved(program)) return notSavedNote(say.notSaved);
  const newer = newerVersionOf(program);
  const openNewer = newer && smallButton(say.openNewer, () => makeCurrent(newer));
  return openNewer && note(say.changedElsewhere, openNewer);
}
