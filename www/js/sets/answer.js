// The answer that the user gives to a challenge with no moves. What was typed lasts as long as the tab.

import { complain } from "../app/notices.js";
import { switchTab } from "../app/session.js";
import { update } from "../app/state.js";
import { load, save } from "../app/storage.js";
import { fragmentOfPuzzle, visit } from "../app/visit.js";
import { callEngine } from "../engine/remote.js";
import { descriptionOf, gameOf } from "../engine/puzzle.js";
import { idOf } from "./done.js";

/** @typedef {{ text: string, isRight: boolean | null }} Answer `isRight` is null until this text has been checked. */

/** By puzzle. @type {Map<string, Answer>} */
const answers = new Map();

/** A link holds any rules, where the judge's input does not. */
export const inputOfQuestion = () => ({ input: `#${fragmentOfPuzzle("replay")}`, options: {} });

export const kindOfAnswer = () => descriptionOf(gameOf(visit.puzzle)).info.answer;

export function answerOnShow() {
  const id = idOf(visit.puzzle);
  const stored = answers.get(id) ?? load(`answer:${id}`, "sessionStorage");
  return /** @type {Answer | null} */ (stored);
}

/** @type {(text: string, isRight?: boolean | null) => void} */
export function setAnswer(text, isRight = null) {
  const id = idOf(visit.puzzle);
  answers.set(id, { text, isRight });
  save(`answer:${id}`, { version: 1, text, isRight }, "sessionStorage");
  update(isRight ? { answered: { puzzle: visit.puzzle, text } } : {});
}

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
