// What the user has pasted and checked under "I'll run it myself". It lasts as long as the tab.

import { dismiss, warn } from "../../app/notices.js";
import { openSource } from "../../app/source.js";
import { update } from "../../app/state.js";
import { tabStorage } from "../../app/storage.js";
import { visit } from "../../app/visit.js";
import { gameOf } from "../../engine/puzzle.js";
import { callEngine } from "../../engine/remote.js";
import { nameOfOpenInput } from "../cases/boards.js";
import { say } from "./words.js";

/** @import { Game, Run } from "../../../pkg/engine.js" */
/**
 * The result of a check is not stored: after a reload, the text is checked again.
 * @typedef {object} Sheet All that belongs to one input, so that no output is ever held against another.
 * @property {string} input Its name.
 * @property {string} text
 * @property {string} shots
 * @property {string | null} checked The name of the board that was on show when this very text was checked.
 * @property {Run[]} earlier The runs that led to this input. They only help to name a mistake.
 */
/** @typedef {{ isOpen: boolean, sheets: Sheet[], tested: Partial<Record<Game, number>> }} Work */

const MOST_SHEETS = 8;
/** @type {Sheet} */
const BLANK = { input: "", text: "", shots: "", checked: null, earlier: [] };

/** `tested` counts the test inputs that have been opened. @type {Readonly<Work>} */
export let work = { isOpen: false, sheets: [], tested: {}, ...tabStorage.load("debug") };

/** @param {Partial<Work>} changes */
export function changeWork(changes) {
  work = { ...work, ...changes };
  update();
  if (tabStorage.save("debug", work)) dismiss("debugNotKept");
  else warn("debugNotKept", "page", () => say.debugNotKept);
}

/** Folds the card, which hides the console while it is open. */
export const closeManual = () => work.isOpen && changeWork({ isOpen: false });

export const sheet = () => work.sheets.find(({ input }) => input === nameOfOpenInput()) ?? BLANK;

/** @param {Partial<Sheet>} changes */
export function changeSheet(changes) {
  const changed = { ...sheet(), checked: null, ...changes, input: nameOfOpenInput() };
  const others = work.sheets.filter(({ input }) => input !== changed.input);
  changeWork({ sheets: [changed, ...others].slice(0, MOST_SHEETS) });
}

/** @type {(input: string, earlier: Run[]) => Promise<void>} With an empty box, since the program may have changed. */
export async function openNextInput(input, earlier) {
  const reading = await openSource(input, { game: gameOf(visit.puzzle) });
  if (reading) changeSheet({ text: "", earlier });
}

/** Opens the problem's test inputs, one after another. */
export async function openTestInput() {
  const game = gameOf(visit.puzzle);
  const inputs = await callEngine("testInputs", game);
  const opened = work.tested[game] ?? 0;
  changeWork({ tested: { ...work.tested, [game]: opened + 1 } });
  await openNextInput(inputs[opened % inputs.length], []);
}
