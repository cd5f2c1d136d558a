// A mistake, animated beside the right rule. A statement and a verdict both show this.

import { smallBoard } from "../board/small-board.js";
import { descriptionOf, differingCells, infoOf } from "../engine/puzzle.js";
import { state, update } from "../app/state.js";
import { reducedMotion } from "../app/timeline.js";
import { iconButton, row, soft } from "../app/controls.js";
import { follow, h } from "../app/dom.js";
import { words } from "../locales/words.js";
import { place } from "../locales/helpers/format.js";
import { say } from "./words.js";

/** @import { Answer, Contrast, Course } from "../../pkg/engine.js" */

const ROOM = { width: 240, height: 200 };
const MOTION_MS = 500;
const REST_MS = 700;
const MOST_PLACES_NAMED = 8;

/** @param {Answer} answer */
function answerText(answer) {
  if (answer.kind === "number") return say.contrast.prints(`${answer.value}`);
  if (answer.kind === "numbers" && answer.values.length > 0) return say.contrast.prints(answer.values.join(" "));
  if (answer.kind === "text" && answer.text) return say.contrast.prints(answer.text);
  return say.contrast.ends[answer.kind] ?? "";
}

/** @type {(title: string, course: Course, canvas: HTMLElement, label: () => string) => HTMLElement} */
function figure(title, { moves, answer }, canvas, label) {
  const picture = h("div", { role: "img", "aria-label": label }, canvas);
  const caption = h("figcaption", {}, h("b", {}, title), " ", answerText(answer));
  return h("figure", {}, caption, picture, moves.length > 0 && soft(say.contrast.moves(moves)));
}

/**
 * It plays once by itself.
 * @param {Contrast} contrast
 * @param {Answer | null} found What a real program answered, in place of the model's answer.
 */
export function contrastView({ puzzle, sides, followsACase }, found = null) {
  const [right, wrong] = sides;
  const last = right.frames.length - 1;
  const everyBoard = [...right.frames, ...wrong.frames].map(({ board }) => board);
  const rightBoard = smallBoard(puzzle, ROOM, everyBoard);
  const wrongBoard = smallBoard(puzzle, ROOM, everyBoard);
  let at = 0;
  let request = 0;
  const wrongCells = () => differingCells(right.frames[at].board, wrong.frames[at].board);

  /** @param {import("../board/painter.js").Painter} painter */
  function ringWrongCells(painter) {
    for (const cell of wrongCells()) painter.ring(cell, painter.palette.bad, 0.1);
  }

  function paint(t = 1) {
    rightBoard.paint(right.frames[at], t);
    wrongBoard.paint({ ...wrong.frames[at], paintOver: t === 1 ? ringWrongCells : undefined }, t);
  }

  const repaint = () => paint();

  /** @type {(index: number, playsOn?: boolean) => void} */
  function goTo(index, playsOn = false) {
    const began = performance.now();
    const isAnimated = index === at + 1 && !reducedMotion.matches;
    function animate() {
      const elapsed = performance.now() - began;
      paint(isAnimated ? Math.min(1, elapsed / MOTION_MS) : 1);
      if (elapsed < MOTION_MS + REST_MS) request = requestAnimationFrame(animate);
      else if (playsOn && at < last && element.isConnected) goTo(at + 1, true);
    }
    at = Math.max(0, Math.min(index, last));
    cancelAnimationFrame(request);
    update();
    animate();
  }

  const wrongLabel = () => say.contrast.wrongBoard(wrongCells().slice(0, MOST_PLACES_NAMED).map(place));
  const { game, number } = infoOf(puzzle);
  const quantity = descriptionOf(game).info.number;
  const numberText = quantity && `${words.numbers[quantity]}: ${number}.`;
  const figures = [
    figure(say.contrast.right, right, rightBoard.canvas, () => say.contrast.rightBoard),
    figure(say.contrast.wrong, { ...wrong, answer: found ?? wrong.answer }, wrongBoard.canvas, wrongLabel),
  ];
  const element = h(
    "div",
    { class: "stack contrast" },
    h("div", { class: "sides" }, figures),
    row(
      iconButton("back", words.transport.back, () => goTo(at - 1), { usable: () => at > 0, repeats: true }),
      iconButton("play", words.transport.play, () => goTo(0, true), { usable: () => last > 0 }),
      iconButton("next", words.transport.next, () => goTo(at + 1), { usable: () => at < last, repeats: true }),
      h("span", { class: "soft", "aria-live": "polite" }, () => `${at} / ${last}`),
      h("span", { class: "soft" }, numberText, followsACase && !found && ` ${say.contrast.followsACase}`),
    ),
  );
  follow(() => state.isDark, repaint);
  goTo(reducedMotion.matches ? last : 0, true);
  return element;
}
