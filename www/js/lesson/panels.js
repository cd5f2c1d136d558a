// What every lesson shows around the board: its heading, its variables and queue, and its program.

import { listing as programText } from "../../pkg/engine.js";
import { button, copyButton, icon, row, switcher } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { memoizeLast } from "../app/memoize.js";
import { visit } from "../app/visit.js";
import { tileStyle } from "../board/chip.js";
import { unwrap } from "../engine/engine.js";
import { gameOf } from "../engine/puzzle.js";
import { lineOf, listing, litLine } from "./listing.js";
import { LANGUAGES, chooseLanguage, leave, route, shortcutsOf } from "./route.js";
import { say } from "./words.js";

/** @import { Game, Language, View } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @typedef {{ text: string, value: number, isBest?: boolean }} Item `value` gives it a cell's colour, unless it is 0. */

const MOST_QUEUED_SHOWN = 24;

const sourceOf = memoizeLast(
  (/** @type {Game} */ game, /** @type {Language} */ language, /** @type {number} */ shortcuts) =>
    unwrap(programText(game, language, shortcutsOf(shortcuts))) ?? "",
);

/** The usual solution. */
const source = () => sourceOf(gameOf(visit.puzzle), route().language, route().shortcuts);

/** @type {(view: View | null) => number | null} */
const lineNumberOf = (view) => view?.beat.lines?.[route().language] ?? null;

/** @type {(title: () => string, detail: () => string) => Child[]} */
export function heading(title, detail) {
  // On a phone, what opened the lesson may be far below the board.
  scrollTo(0, 0);
  return [
    button([icon("out"), h("span", {}, say.leave)], leave, { class: "small leave", "aria-label": say.leave }),
    h("p", { class: "headline lesson" }, title, h("span", { class: "soft" }, detail)),
  ];
}

/** @type {(name: "over" | "inside", label: () => string, run: () => void, usable?: () => boolean) => HTMLElement} */
export function stepButton(name, label, run, usable = () => true) {
  const attributes = { class: "over", "aria-label": label, title: label, usable, repeats: name === "over" };
  return button([icon(name), h("span", {}, label)], run, attributes);
}

/** @type {(view: View) => string[]} */
const variablesOf = ({ beat }) => Object.entries(beat.variables).map(([name, value]) => `${name}=${value}`);

/** The line that has run, and the variables after it. @param {() => View} view */
export const programState = (view) => [
  litLine(source, () => lineNumberOf(view())),
  region(
    h("p", { class: "variables", role: "group", "aria-label": say.variables }),
    () => [view()],
    () => variablesOf(view()).map((text) => h("code", {}, text)),
  ),
];

/** The same as text, for a picture. @param {View} view */
export const programStateAsText = (view) => [lineOf(source(), lineNumberOf(view)), variablesOf(view).join("  ")];

/** The queue, or the list that stands in its place. @type {(view: View) => { name: string, items: Item[] }} */
function queueOf({ beat, list }) {
  if (!list) {
    return { name: say.queue, items: beat.queue.map(({ row, col, value }) => ({ text: `[${row}][${col}]`, value })) };
  }
  const [kind, numbers] = list;
  if (kind === "wall") return { name: say.wall, items: numbers.map((value) => ({ text: `${value}`, value })) };
  const best = numbers.indexOf(Math.max(1, ...numbers));
  const items = numbers.map((worth, index) => ({ text: `${worth}`, value: 0, isBest: index === best }));
  return { name: say.worths, items };
}

/** @type {(view: () => View, hasQueue: () => boolean) => HTMLElement} */
export function queueRow(view, hasQueue) {
  /** @param {Item} item */
  function listItem({ text, value, isBest }) {
    const style = value ? tileStyle(gameOf(visit.puzzle), value) : null;
    return h("li", { style, "aria-current": isBest || null }, text);
  }
  function content() {
    const { list } = view();
    if (!list && !hasQueue()) return [];
    const { name, items } = queueOf(view());
    const shown = list ? items : items.slice(0, MOST_QUEUED_SHOWN);
    return [
      h("span", { class: "soft" }, list ? name : `${name} (${items.length})`),
      h("ol", { "aria-label": name, class: list?.[0] }, ...shown.map(listItem)),
    ];
  }
  return region(h("div", { class: "waiting" }), () => [view()], content);
}

/** @param {View} view */
export function queueAsText(view) {
  const { name, items } = queueOf(view);
  return items.length > 0 ? `${name}: ${items.map(({ text }) => text).join(" ")}` : "";
}

/** @type {(view: () => View | null, ...more: Child[]) => HTMLElement} */
export function programCard(view, ...more) {
  const languages = switcher(say.language, LANGUAGES, () => route().language, chooseLanguage);
  const header = row(h("h2", {}, say.program), languages, copyButton(say.copy, source, { class: "small" }));
  const content = () => [header, listing(say.program, source(), () => lineNumberOf(view())), more];
  return region(h("section", { class: "card stack program" }), () => [source()], content);
}
