// Watch, for a challenge with no moves: a box for its answer.

import { button, changing, message } from "../app/controls.js";
import { h } from "../app/dom.js";
import { unseal } from "../app/session.js";
import { visit } from "../app/visit.js";
import { sealed } from "../board/mode.js";
import { textOfBoard } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { answerOnShow, kindOfAnswer, setAnswer, submitAnswer } from "./answer.js";
import { isDone } from "./done.js";
import { boardsOfSet, openNextBoard } from "./navigation.js";
import { say } from "./words.js";

const MOST_ROWS_SHOWN = 6;

const isRight = () => answerOnShow()?.isRight ?? null;

/** A final board is written by editing the first one. */
const text = () =>
  answerOnShow()?.text ?? (kindOfAnswer() === "board" ? textOfBoard(visit.puzzle, visit.puzzle.board).trimEnd() : "");

/** @type {import("../board/mode.js").Mode} */
export const mode = { ...sealed, caption: prompt, dock: () => [answerForm()] };
mode.whileSealed = mode;

function prompt() {
  const kind = kindOfAnswer();
  if (kind === "board") return say.question.board;
  return kind === "lines" ? say.question.numbers : say.question.number;
}

function answerForm() {
  const attributes = {
    "aria-label": say.question.answer,
    placeholder: say.question.answer,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    value: () => (kindOfAnswer() === "board" ? text() : text().replace(/\r?\n/g, " ")),
    oninput: () => setAnswer(box.value),
  };
  const rows = () => Math.min(visit.puzzle.board.height, MOST_ROWS_SHOWN);
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const box = kindOfAnswer() === "board" ? h("textarea", { ...attributes, rows, wrap: "off" }) : h("input", attributes);
  function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    mainAction().run();
  }
  const reveal = () => (isRight() ? say.question.watch : words.sealed.reveal);
  return h(
    "form",
    { class: "question", onsubmit },
    box,
    h("button", { class: "primary" }, () => mainAction().label),
    button(reveal, unseal, { hidden: () => mainAction().run === unseal }),
    changing(() => [isRight()], verdict),
  );
}

/** One button checks the answer and then leads on, so that it keeps the focus. */
function mainAction() {
  if (!isRight()) return { label: say.question.check, run: () => text().trim() && submitAnswer(text()) };
  const isSetDone = boardsOfSet().every(({ puzzle }) => isDone(puzzle));
  if (boardsOfSet().length > 1) return { label: isSetDone ? say.result.title : say.next, run: openNextBoard };
  return { label: say.question.watch, run: unseal };
}

function verdict() {
  if (isRight() === null) return [];
  return [isRight() ? message("good", say.question.right) : message("bad", say.question.wrong)];
}
