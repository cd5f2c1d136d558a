// What both lessons show of a small step: its picture and controls, its variables, and its program.

import { listing as programText } from "../../pkg/engine.js";
import { button, copyButton, icon, row, switcher } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { memoizeLast } from "../app/memoize.js";
import { visit } from "../app/visit.js";
import { transport, transportKeys } from "../board/transport.js";
import { unwrap } from "../engine/engine.js";
import { gameOf } from "../engine/puzzle.js";
import { pictureOf } from "./legend.js";
import { lineOf, listing, litLine } from "./listing.js";
import { LANGUAGES, chooseLanguage, leave, route, shortcutsOf } from "./route.js";
import { sentenceOf } from "./sentence.js";
import { say } from "./words.js";

/** @import { Game, Language, View } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Controls } from "../board/transport.js" */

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
    h("p", { class: "headline lesson" }, title, h("span", { class: "soft ellipsis" }, detail)),
  ];
}

/** @type {(name: "over" | "inside", label: () => string, run: () => void, usable?: () => boolean) => HTMLElement} */
export function stepButton(name, label, run, usable = () => true) {
  const attributes = { class: "over", "aria-label": label, title: label, usable, repeats: name === "over" };
  return button([icon(name), h("span", {}, label)], run, attributes);
}

/** @type {(view: View) => string[]} */
const variablesOf = ({ beat }) => Object.entries(beat.variables).map(([name, value]) => `${name}=${value}`);

const pictureOfView = (/** @type {View} */ { board, highlights, beat }) => pictureOf(board, highlights, beat.queue);
const pictureOnShow = memoizeLast(pictureOfView);

/**
 * The parts of a mode that go through small steps.
 * @param {() => View} view The one on show.
 * @param {Controls} controls
 * @param {{ label: () => string, run: () => void }} stepOver
 */
export const smallSteps = (view, controls, stepOver) => ({
  picture: () => pictureOnShow(view()),
  caption: () => sentenceOf(view()),
  under: () => [
    litLine(source, () => lineNumberOf(view())),
    region(
      h("p", { class: "bar variables", role: "group", "aria-label": say.variables }),
      () => variablesOf(view()),
      (texts) => texts.map((text) => h("code", {}, text)),
    ),
  ],
  dock: () => [transport(controls), stepButton("over", stepOver.label, stepOver.run, controls.hasAhead)],
  keys: () => ({ ...transportKeys(controls), ArrowDown: stepOver.run }),
});

/** A small step for a PNG or GIF. @type {(view: View, notes: string[]) => import("../board/mode.js").Frame} */
export const frameOf = (view, notes) => ({
  picture: pictureOfView(view),
  sentence: sentenceOf(view),
  notes: [lineOf(source(), lineNumberOf(view)), variablesOf(view).join("  "), ...notes],
});

/** @type {(view: () => View | null, ...more: Child[]) => HTMLElement} */
export function programCard(view, ...more) {
  const languages = switcher(say.language, LANGUAGES, () => route().language, chooseLanguage);
  const header = row(h("h2", {}, say.program), languages, copyButton(say.copy, source));
  const content = () => [header, listing(say.program, source(), () => lineNumberOf(view())), more];
  return region(h("section", { class: "card stack program" }), () => [source()], content);
}
