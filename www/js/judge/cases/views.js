// Answers and boards side by side, and the likely mistakes.

import { boardText, unwrap } from "../../engine/engine.js";
import { callEngine } from "../../engine/remote.js";
import { contrastView } from "../../lesson/contrast.js";
import { descriptionOf, gameOf, symbolOf } from "../../engine/puzzle.js";
import { update } from "../../app/state.js";
import { changing, message, output } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { mistakeSentence } from "../../locales/game-details.js";
import { say } from "./words.js";

/** @import { Answer, Contrast, Suspect, WrongCase } from "../../../pkg/engine.js" */
/** @import { Board, Puzzle } from "../../engine/engine.js" */
/** @import { Child } from "../../app/dom.js" */
/** @import { Difference } from "./difference.js" */

/** In characters. */
const SHOWN_AROUND_MARK = 20_000;

/** @type {(label: string, ...content: Child[]) => HTMLElement} */
export const figure = (label, ...content) =>
  h("figure", {}, h("figcaption", { class: "soft" }, label), output(label, ...content));

/** Its long lines wrap, since a message often ends with the name that it is about. @type {(label: string, text: string) => HTMLElement} */
export function compilerOutput(label, text) {
  const element = output(label, text);
  element.classList.add("wraps");
  return element;
}

/** @type {(label: string, errors: string) => HTMLElement} */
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
  if (mark) requestAnimationFrame(() => scrollTo(mark));
  return [start > 0 && "…", text.slice(start, from), mark, text.slice(to, end), text.length > end && "…"];
}

/** Scrolls only the output itself, which `scrollIntoView` cannot. @param {HTMLElement} mark */
function scrollTo(mark) {
  const box = mark.parentElement;
  box?.scrollTo(mark.offsetLeft - box.clientWidth * 0.7, mark.offsetTop - box.clientHeight * 0.6);
}

/** @type {(...figures: HTMLElement[]) => HTMLElement} */
export const sideBySide = (...figures) => h("div", { class: "comparison" }, ...figures);

/**
 * Two boards of one size, the wrong one first, with its differing cells marked. Rows empty in both are left off the top.
 * @param {Puzzle} puzzle
 * @param {[label: string, board: Board]} right
 * @param {[label: string, board: Board]} wrong
 * @param {boolean} isMarked
 */
export function boardFigures(puzzle, [rightLabel, right], [wrongLabel, wrong], isMarked = true) {
  const { width, height } = right;
  const highest = right.cells.findIndex((value, index) => value || wrong.cells[index]);
  const first = highest < 0 ? height - 1 : Math.floor(highest / width);
  const longest = Math.max(...descriptionOf(gameOf(puzzle)).info.alphabet.map(({ text }) => text.length));
  // Cells of several characters need a space between them.
  const widest = longest > 1 ? longest + 1 : 1;
  /** @param {Board} board */
  function text(board) {
    /** @type {Child[]} */
    const parts = [];
    for (let row = first; row < height; row++) {
      const label = `[${row}]`.padStart(`[${height - 1}]`.length);
      parts.push(row > first && "\n", h("span", { class: "soft" }, `${label} `));
      for (let index = row * width; index < (row + 1) * width; index++) {
        const symbol = symbolOf(gameOf(puzzle), board.cells[index]).padStart(widest);
        parts.push(isMarked && board.cells[index] !== right.cells[index] ? h("mark", {}, symbol) : symbol);
      }
    }
    return parts;
  }
  return [figure(wrongLabel, ...text(wrong)), figure(rightLabel, ...text(right))];
}

/** @type {(puzzle: Puzzle, answer: Answer) => string} */
function answerText(puzzle, answer) {
  if (answer.kind === "number") return `${answer.value}`;
  if (answer.kind === "numbers") return answer.values.join(" ");
  if (answer.kind === "board") return unwrap(boardText(gameOf(puzzle), answer.board));
  return answer.kind === "text" ? answer.text : say.answers[answer.kind];
}

/** @param {WrongCase} wrong */
export function caseFigures({ puzzle, expected, found }) {
  if (expected.kind === "board" && found.kind === "board")
    return boardFigures(puzzle, [say.rightAnswer, expected.board], [say.yourAnswer, found.board]);
  return [figure(say.yourAnswer, answerText(puzzle, found)), figure(say.rightAnswer, answerText(puzzle, expected))];
}

/**
 * @param {Suspect[]} suspects
 * @param {WrongCase | null} shown The case that they were played out on, to show it beside the right rule.
 * @returns {Child[]}
 */
export function suspectsView(suspects, shown) {
  const sentences = suspects.map(({ mistake, sentence }) => mistakeSentence(mistake, sentence));
  if (suspects.length > 1)
    return [h("h3", {}, say.suspects(suspects.length)), ...sentences.map((sentence) => message("warn", sentence))];
  return [message("warn", h("b", {}, `${say.oneSuspect}: `), sentences[0]), shown && besideTheRule(suspects[0], shown)];
}

/** @type {(suspect: Suspect, shown: WrongCase) => Child} */
export function besideTheRule({ mistake, variant }, { puzzle, found }) {
  /** @type {Contrast | null} */
  let played = null;
  // The sentence stands without it, so a failure is passed over.
  callEngine("contrast", puzzle, mistake, variant).then(
    (contrast) => {
      played = contrast;
      update();
    },
    () => {},
  );
  return changing(
    () => [played],
    () => [played && contrastView(played, found)],
  );
}
