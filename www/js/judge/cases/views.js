// Outputs with their first difference marked, and the likely mistakes.

import { later, message, output } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { isSimulation } from "../../engine/puzzle.js";
import { callEngine } from "../../engine/remote.js";
import { contrastView } from "../../lesson/contrast.js";
import { mistakeSentence } from "../../locales/game-details.js";
import { firstDifference } from "./difference.js";
import { say } from "./words.js";

/** @import { Puzzle, Suspect, WrongCase } from "../../../pkg/engine.js" */
/** @import { Child } from "../../app/dom.js" */
/** @import { Difference } from "./difference.js" */

/** In characters. */
const SHOWN_AROUND_MARK = 20_000;

/** @type {(label: string, ...content: Child[]) => HTMLElement} */
export const figure = (label, ...content) =>
  h("figure", {}, h("figcaption", { class: "soft" }, label), output(label, content));

export const sideBySide = (/** @type {Child[]} */ ...figures) => h("div", { class: "outputs" }, figures);

/** Its long lines wrap, since a message often ends with the name that it is about. @type {(label: string, errors: string) => HTMLElement} */
export function errorOutput(label, errors) {
  const element = figure(label, errors.trimEnd());
  element.lastElementChild?.classList.add("wraps");
  // Python names the error last.
  if (errors.includes("Traceback (most")) element.lastElementChild?.classList.add("from-bottom");
  return element;
}

/**
 * An output with its side of a difference marked. Of a long one, only the part around the mark is given.
 * @param {string} text
 * @param {Difference | null} difference
 * @param {"found" | "expected"} side
 * @returns {Child[]}
 */
export function markedText(text, difference = null, side = "found") {
  const { from, to } = difference?.[side] ?? { from: 0, to: 0 };
  const start = Math.max(0, from - SHOWN_AROUND_MARK);
  const end = from + SHOWN_AROUND_MARK;
  const mark = difference && h("mark", {}, text.slice(from, Math.min(to, end)));
  scrollToMark(mark);
  return [start > 0 && "…", text.slice(start, from), mark, text.slice(to, end), text.length > end && "…"];
}

/** Scrolls only the output itself, which `scrollIntoView` cannot. @param {HTMLElement | null} mark */
export function scrollToMark(mark) {
  if (!mark) return;
  requestAnimationFrame(() => {
    const box = mark.parentElement;
    box?.scrollTo(mark.offsetLeft - box.clientWidth * 0.7, mark.offsetTop - box.clientHeight * 0.6);
  });
}

/** @type {(found: string, expected: string, expectedLabel?: string) => HTMLElement} */
export function answersView(found, expected, expectedLabel = say.rightAnswer) {
  const isBlank = found.trim() === "";
  const difference = isBlank ? null : firstDifference(found, expected);
  const printed = isBlank ? h("span", { class: "soft" }, say.answers.missing) : markedText(found, difference, "found");
  return sideBySide(
    figure(say.yourAnswer, printed),
    figure(expectedLabel, markedText(expected, difference, "expected")),
  );
}

/** The engine models common mistakes only for the cascade games. @param {Puzzle} puzzle */
export const hasKnownMistakes = (puzzle) => !isSimulation(puzzle);

/** @type {(suspects: Suspect[]) => Child} */
export function suspectsView(suspects) {
  const sentences = suspects.map(({ mistake, sentence }) => mistakeSentence(mistake, sentence));
  if (suspects.length === 1) return message("warn", h("b", {}, `${say.oneSuspect}: `), sentences[0]);
  const heading = suspects.length > 0 && h("h3", {}, say.suspects(suspects.length));
  return [heading, sentences.map((sentence) => message("warn", sentence))];
}

/** A mistake, played on a case beside the right rule. @type {(suspect: Suspect, shown: WrongCase) => Child} */
export function besideTheRule({ mistake, variant }, { puzzle, found }) {
  // The mistake's sentence stands without it, so a failure is passed over.
  const playing = callEngine("contrast", puzzle, mistake, variant).catch(() => null);
  return later(playing, (played) => played && contrastView(played, found));
}
