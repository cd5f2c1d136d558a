// Watch, for a challenge with no moves: a box for its answer, and checking that.

import { button, changing, message } from "../app/controls.js";
import { h } from "../app/dom.js";
import { complain } from "../app/notices.js";
import { switchTab, unseal } from "../app/session.js";
import { update } from "../app/state.js";
import { tabValue } from "../app/storage.js";
import { boundTo, codeArea } from "../app/text-boxes.js";
import { fragmentOfPuzzle, isInSet, visit } from "../app/visit.js";
import { sealed } from "../board/mode.js";
import { callEngine } from "../engine/remote.js";
import { descriptionOf, gameOf, textOfBoard } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { idOf, isDone } from "./done.js";
import { boardsOfSet, openNextBoard } from "./navigation.js";
import { say } from "./words.js";

/** @typedef {{ text: string, isRight: boolean | null }} Answer `isRight` is null until this text has been checked. */

const MOST_ROWS_SHOWN = 6;

/** What has been typed, by puzzle. @type {ReturnType<typeof tabValue<Record<string, Answer | undefined>>>} */
const answers = tabValue("answers");

const answerOnShow = () => answers.value?.[idOf(visit.puzzle)];
const isRight = () => answerOnShow()?.isRight ?? null;
const kindOfAnswer = () => descriptionOf(gameOf(visit.puzzle)).info.answer;

/** @type {(text: string, isRight?: boolean | null) => void} */
function setAnswer(text, isRight = null) {
  answers.set({ ...answers.value, [idOf(visit.puzzle)]: { text, isRight } });
  if (isRight) update({ answered: { puzzle: visit.puzzle, text } });
}

/** A link holds any rules, where the judge's input does not. */
export const inputOfQuestion = () => ({ input: `#${fragmentOfPuzzle()}`, options: {} });

/** @param {string} text */
export async function submitAnswer(text) {
  const { puzzle } = visit;
  switchTab("watch");
  setAnswer(text);
  // The box has one line, where the judge wants a line for each number.
  const output = kindOfAnswer() === "lines" ? text.trim().replace(/[\s,]+/g, "\n") : text;
  const isRight = await callEngine("isRightAnswer", { ...inputOfQuestion(), output }).catch(complain);
  if (visit.puzzle === puzzle && answerOnShow()?.text === text) setAnswer(text, isRight ?? null);
}

/** A final board is written by editing the first one. */
const text = () =>
  answerOnShow()?.text ?? (kindOfAnswer() === "board" ? textOfBoard(visit.puzzle, visit.puzzle.board).trimEnd() : "");

/** @type {import("../board/mode.js").Mode} */
export const mode = { ...sealed, caption: prompt, dock: () => answerForm() };
mode.whileSealed = mode;

function prompt() {
  const kind = kindOfAnswer();
  if (kind === "board") return say.question.board;
  return kind === "lines" ? say.question.numbers : say.question.number;
}

function answerForm() {
  const shown = () => (kindOfAnswer() === "board" ? text() : text().replace(/\r?\n/g, " "));
  const attributes = {
    "aria-label": say.question.answer,
    placeholder: say.question.answer,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...boundTo(shown, setAnswer),
  };
  const rows = () => Math.min(visit.puzzle.board.height, MOST_ROWS_SHOWN);
  const box = kindOfAnswer() === "board" ? codeArea({ ...attributes, rows }) : h("input", attributes);
  function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    mainAction().run();
  }
  const reveal = () => (isRight() ? say.question.watch : words.sealed.reveal);
  return h(
    "form",
    { class: "row question", onsubmit },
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
  if (isInSet()) return { label: isSetDone ? say.result.title : say.next, run: openNextBoard };
  return { label: say.question.watch, run: unseal };
}

function verdict() {
  if (isRight() === null) return null;
  return isRight() ? message("good", say.question.right) : message("bad", say.question.wrong);
}
