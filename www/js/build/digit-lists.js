// The lists that are typed in Build: the wall, and each drop of garbage. Good text is an edit at once.
// Refused text stays in its box, over a reload too, until it is mended or dropped.

import { changing, message, row, smallButton, stack } from "../app/controls.js";
import { whenChanged } from "../app/dom.js";
import { tabValue } from "../app/storage.js";
import { visit } from "../app/visit.js";
import { edit } from "../engine/engine.js";
import { groupsOf, infoOf } from "../engine/puzzle.js";
import { errorWords } from "../locales/errors.js";
import { apply, groupRules } from "./editor.js";
import { parseDigits } from "./parse-digits.js";
import { say } from "./words.js";

/** @import { Edit, Piece } from "../engine/engine.js" */
/** @typedef {{ name: string, digits: number[], editFor: (digits: number[]) => Edit }} DigitList */

/**
 * By the list that a text was typed over, so that it shows on no other puzzle.
 * @type {ReturnType<typeof tabValue<{ texts: Record<string, string | undefined> }>>}
 */
const typed = tabValue("typed");

const keyOf = (/** @type {DigitList} */ { name, digits }) => `${name} ${digits.join("")}`;
const refusedText = (/** @type {DigitList} */ list) => typed.value?.texts[keyOf(list)];

/** @type {(list: DigitList, text?: string) => void} */
const setRefusedText = (list, text) => typed.set({ texts: { ...typed.value?.texts, [keyOf(list)]: text } });

/** @returns {DigitList} */
export const wallList = () => ({ name: "wall", digits: infoOf(visit.puzzle).wall, editFor: (wall) => ({ wall }) });

/** The places in the queue of the drops of garbage. */
export const garbagePlaces = () =>
  groupsOf(visit.puzzle)?.queue.flatMap((piece, index) => ("pair" in piece ? [] : index)) ?? [];

/** @type {(index: number) => DigitList} */
export function garbageList(index) {
  const groups = groupRules();
  const [[kind, digits]] = Object.entries(groups.queue[index]);
  const queueWith = (/** @type {number[]} */ counts) =>
    groups.queue.with(index, /** @type {Piece} */ ({ [kind]: counts }));
  return { name: `piece${index}`, digits, editFor: (counts) => ({ groups: { ...groups, queue: queueWith(counts) } }) };
}

/** The first list whose box does not say what the puzzle has. While there is one, Build copies and shares nothing. */
export const refusedList = () =>
  [wallList(), ...garbagePlaces().map(garbageList)].find((list) => refusedText(list) !== undefined);

/** @type {(list: DigitList, text: string) => { change?: Edit, problem?: string }} */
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
  if (text === undefined) return null;
  const { problem = "" } = read(list, text);
  const drop = smallButton(say.dropTyped, () => setRefusedText(list));
  return message("bad", stack(`${problem} ${say.notApplied}`, row(drop)));
}

/**
 * Ties a box to a list, and gives the element that shows its error.
 * @type {(box: HTMLInputElement | HTMLTextAreaElement, list: () => DigitList, separator: string) => HTMLElement}
 */
export function bindDigits(box, list, separator) {
  box.addEventListener("input", () => {
    const { change } = read(list(), box.value);
    setRefusedText(list(), change ? undefined : box.value);
    if (change) apply(change, list().name);
  });
  const keys = () => [keyOf(list()), refusedText(list())];
  whenChanged(keys, () => {
    const refused = refusedText(list());
    const inBox = parseDigits(box.value);
    // Text that already says the same is left as it is being typed.
    const isSame = "digits" in inBox && inBox.digits.join() === list().digits.join();
    if (refused !== undefined || !isSame) box.value = refused ?? list().digits.join(separator);
    box.ariaInvalid = `${refused !== undefined}`;
  });
  return changing(keys, () => refusalMessage(list()));
}
