// Version 1 of the stored `code` held one program for all problems, and the one before it.

import { load, save } from "../../app/storage.js";
import { addProgram, isUnsaved, newProgram } from "./store.js";
import { lastCounterexample, saveCounterexample } from "./submissions.js";

/** @import { Language } from "./languages.js" */
/** @typedef {{ source?: string, chosen?: Language | null, previous?: string, counterexamples?: Record<string, string> }} OldCode */

/**
 * Files the old code under `problem`, since it does not name one. The old value stays, for a copy of release 1.1
 * on the same origin, and is passed over from the time that all of it is stored anew until that copy changes it.
 * @param {string} problem
 */
export function migrateCode(problem) {
  // The tab's own copy comes last, which makes it the newest.
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    const old = /** @type {OldCode | null} */ (load("code", area));
    const done = load("code-migrated", area);
    if (!old || (done && done.source === old.source)) continue;
    const previous = newProgram(problem, old.previous);
    const current = newProgram(problem, old.source);
    if (old.chosen) Object.assign(current, { language: old.chosen, isLanguageChosen: true });

    let isWhole = true;
    for (const program of [previous, current]) {
      if (program.source.trim() && isUnsaved(addProgram(program))) isWhole = false;
    }
    for (const [game, input] of Object.entries(old.counterexamples ?? {})) {
      const isReplaced = area === "localStorage" && lastCounterexample({ problem: game }) !== null;
      if (!isReplaced && !saveCounterexample(game, input)) isWhole = false;
    }
    if (isWhole) save("code-migrated", { source: old.source }, area);
  }
}
