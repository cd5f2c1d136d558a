// Noticing that the code looks like a solution to another problem, and offering to move it there.
// Few programs show which problem they are for, so a pasted one is always told what it will be judged as.

import { anotherProblem } from "../../app/load-feature.js";
import { button, changing, message, row, soft } from "../../app/controls.js";
import { h, whenChanged } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { callEngine } from "../../engine/remote.js";
import { titleOf } from "../../locales/titles.js";
import { openGame } from "../cases/boards.js";
import { currentProgram, hasSource, moveProgram } from "../programs/current.js";
import { say } from "./words.js";

/** @import { Game } from "../../engine/engine.js" */

const TYPING_PAUSE_MS = 500;

/** The program that was last looked at, and the problem that suits it better. @type {{ id: string, game: Game | null }} */
let likelier = { id: "", game: null };
let timer = 0;
let lastPasted = { source: "", id: "" };

/** For a whole program that is about to be put in the editor. @param {string} source */
export function notePaste(source) {
  lastPasted = { source: source.replace(/\r\n?/g, "\n").trim(), id: "" };
}

/** It holds through edits and verdicts, so that the editor does not move under the user's hands. */
function isPasted() {
  const { id, source } = currentProgram();
  if (lastPasted.id === "" && lastPasted.source !== "" && source.trim() === lastPasted.source) lastPasted.id = id;
  return id === lastPasted.id;
}

/** @param {Game} open */
export function followLikelierProblem(open) {
  whenChanged(
    () => [currentProgram()],
    () => {
      clearTimeout(timer);
      const isTyping = currentProgram().id === likelier.id;
      if (hasSource(currentProgram())) timer = setTimeout(() => ask(open), isTyping ? TYPING_PAUSE_MS : 0);
      else likelier = { id: "", game: null };
    },
  );
}

/** @param {Game} open */
async function ask(open) {
  const program = currentProgram(open);
  // It is only advice, so a failure is passed over.
  const game = await callEngine("likelierGame", program.source, open).catch(() => null);
  if (program === currentProgram()) likelier = { id: program.id, game };
  update();
}

const anotherButton = () =>
  button(say.anotherProblem, async () => (await anotherProblem()).startProblem({ takesCode: true }), {
    class: "small",
  });

/**
 * @param {Game} open
 * @param {(game: Game) => void} [judgeAgain] Given by a verdict that failed every input. It is run after the move.
 */
export function otherGameOffer(open, judgeAgain) {
  const offered = () => (likelier.id === currentProgram().id ? likelier.game : null);
  /** @param {Game} game */
  function move(game) {
    moveProgram(game);
    openGame(game);
    judgeAgain?.(game);
  }
  return changing(
    () => [offered(), isPasted()],
    () => {
      const game = offered();
      if (game) {
        const label = (judgeAgain ? say.judgeAs : say.switchTo)(titleOf(game));
        const switching = button(label, () => move(game), { class: "small" });
        return [message("warn", row(h("p", {}, say.looksLike(titleOf(game))), switching, anotherButton()))];
      }
      if (!judgeAgain && !isPasted()) return [];
      const sentence = (judgeAgain ? say.failedAllAs : say.willBeJudgedAs)(titleOf(open));
      return [h("div", { class: "row spread other-problem" }, soft(sentence), anotherButton())];
    },
  );
}
