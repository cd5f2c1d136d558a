// The lists that are typed in Build: the wall, and each drop of garbage. Good text is an edit at once.
// Refused text stays in its box, over a reload too, until it is mended or dropped.

import { button, changing, message, row, stack } from "../app/controls.js";
import { whenChanged } from "../app/dom.js";
import { update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { edit } from "../engine/engine.js";
import { dropOf, gameOf, groupsOf, infoOf } from "../engine/puzzle.js";
import { errorWords } from "../locales/errors.js";
import { apply } from "./editor.js";
import { parseDigits } from "./parse-digits.js";
import { say } from "./words.js";

/** @import { Edit } from "../engine/engine.js" */
/** @typedef {{ name: string, digits: number[], editFor: (digits: number[]) => Edit }} DigitList */

/** By the list that the text was typed over, so that it shows on no other puzzle. */
const refusedTexts = new Map(Object.entries(load("typed", "sessionStorage")?.texts ?? {}));

const keyOf = (/** @type {DigitList} */ { name, digits }) => `${name} ${digits.join("")}`;

/** @type {(list: DigitList) => string | undefined} */
const refusedText = (list) => refusedTexts.get(keyOf(list));

/** @type {(list: DigitList, text: string | null) => void} */
function setRefusedText(list, text) {
  if (text === null) refusedTexts.delete(keyOf(list));
  else refusedTexts.set(keyOf(list), text);
  save("typed", { version: 1, texts: Object.fromEntries(refusedTexts) }, "sessionStorage");
  update();
}

/** @returns {DigitList} */
export const wallList = () => ({ name: "wall", digits: infoOf(visit.puzzle).wall, editFor: (wall) => ({ wall }) });

/** @returns {Map<number, DigitList>} By the index in the queue. */
export function garbageLists() {
  const lists = new Map();
  const groups = groupsOf(visit.puzzle);
  for (const [index, piece] of groups?.queue.entries() ?? []) {
    if (!groups || "pair" in piece) continue;
    /** @param {number[]} counts */
    const editFor = (counts) => {
      const queue = groups.queue.with(index, "hard" in piece ? { hard: counts } : { garbage: counts });
      return { groups: { ...groups, queue } };
    };
    lists.set(index, { name: `piece${index}`, digits: dropOf(gameOf(visit.puzzle), piece).counts, editFor });
  }
  return lists;
}

/** The first list whose box does not say what the puzzle has. While there is one, Build copies and shares nothing. */
export const refusedList = () =>
  [wallList(), ...garbageLists().values()].find((list) => refusedText(list) !== undefined);

/** @type {(list: DigitList, text: string) => { change: Edit } | { problem: string }} */
function read(list, text) {
  const parsed = parseDigits(text);
  if (!("digits" in parsed)) return { problem: say.notADigit(parsed.place, parsed.found) };
  const change = list.editFor(parsed.digits);
  const result = edit(visit.puzzle, change);
  return result.ok ? { change } : { problem: errorWords.problem(result.error) };
}

/** Says what is wrong with a list's refused text, if it has any, and offers to drop it. @param {DigitList} list */
export function refusalMessage(list) {
  const text = refusedText(list);
  const outcome = text === undefined ? null : read(list, text);
  if (!outcome) return null;
  const problem = "problem" in outcome ? outcome.problem : "";
  const drop = button(say.dropTyped, () => setRefusedText(list, null), { class: "small" });
  return message("bad", stack(`${problem} ${say.notApplied}`, row(drop)));
}

/**
 * Ties a box to a list, and gives the element that shows its error.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {() => DigitList} list
 * @param {string} separator
 */
export function bindDigits(box, list, separator) {
  box.addEventListener("input", () => {
    const outcome = read(list(), box.value);
    setRefusedText(list(), "problem" in outcome ? box.value : null);
    if ("change" in outcome) apply(outcome.change, list().name);
  });
  const keys = () => [keyOf(list()), refusedText(list())];
  whenChanged(keys, () => {
    const refused = refusedText(list());
    const typed = parseDigits(box.value);
    // Text that already says the same is left as it is being typed.
    const isSame = "digits" in typed && typed.digits.join() === list().digits.join();
    if (refused !== undefined || !isSame) box.value = refused ?? list().digits.join(separator);
    box.ariaInvalid = `${refused !== undefined}`;
  });
  return changing(keys, () => [refusalMessage(list())]);
}
