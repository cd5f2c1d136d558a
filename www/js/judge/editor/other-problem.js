// Noticing that the code looks like a solution to another problem, and offering to move it there.

import { button, changing, message, row } from "../../app/controls.js";
import { h, whenChanged } from "../../app/dom.js";
import { update } from "../../app/state.js";
import { callEngine } from "../../engine/engine-worker.js";
import { titleOf } from "../../locales/titles.js";
import { openGame } from "../cases/boards.js";
import { currentProgram, hasSource, moveProgram } from "../programs/current.js";
import { say } from "./words.js";

/** @import { Game } from "../../engine/engine.js" */

const TYPING_PAUSE_MS = 500;

/** The program that was last looked at, and the problem that suits it better. @type {{ id: string, game: Game | null }} */
let likelier = { id: "", game: null };
let timer = 0;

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

/** @param {(game: Game) => void} [judgeAgain] Run after the move. */
export function otherGameOffer(judgeAgain) {
  const offered = () => (likelier.id === currentProgram().id ? likelier.game : null);
  return changing(
    () => [offered()],
    () => {
      const game = offered();
      if (!game) return [];
      const move = () => {
        moveProgram(game);
        openGame(game);
        judgeAgain?.(game);
      };
      const title = titleOf(game);
      const label = judgeAgain ? say.judgeAs(title) : say.switchTo(title);
      return [message("warn", row(h("p", {}, say.looksLike(title)), button(label, move, { class: "small" })))];
    },
  );
}
