// Noticing that the code looks like a solution to another problem, and offering to move it there.
// Few programs show which problem they are for, so a pasted one is always told what it will be judged as.

import { loadOwnProblems } from "../../app/load-feature.js";
import { changing, message, row, smallButton, soft, spread } from "../../app/controls.js";
import { follow, h } from "../../app/dom.js";
import { openFirstExample } from "../../app/session.js";
import { update } from "../../app/state.js";
import { callEngine } from "../../engine/remote.js";
import { titleOf } from "../../locales/titles.js";
import { currentProgram, hasSource, moveProgram } from "../programs/current.js";
import { say } from "./words.js";

/** @import { Game } from "../../engine/engine.js" */
/** @import { Program } from "../programs/store.js" */

const TYPING_PAUSE_MS = 500;

/** The program that was last looked at, and the problem that suits it better. @type {{ id: string, game: Game | null }} */
let likelier = { id: "", game: null };
let timer = 0;
/** The id of the program that was pasted last. It outlasts edits, so that the editor does not move under the user's hands. */
let pasted = "";

/** To be called when a whole program has been put in the editor. */
export const notePaste = () => (pasted = currentProgram().id);

/** The offer that stands above the editor, and follows the code. @param {Game} open */
export function followingOffer(open) {
  follow(currentProgram, (program) => {
    clearTimeout(timer);
    if (hasSource(program))
      timer = setTimeout(() => ask(program, open), program.id === likelier.id ? TYPING_PAUSE_MS : 0);
    else likelier = { id: "", game: null };
  });
  return otherGameOffer(open);
}

/** @type {(program: Program, open: Game) => Promise<void>} */
async function ask(program, open) {
  // It is only advice, so a failure is passed over.
  const game = await callEngine("likelierGame", program.source, open).catch(() => null);
  if (program === currentProgram()) likelier = { id: program.id, game };
  update();
}

const anotherButton = () =>
  smallButton(say.anotherProblem, async () => (await loadOwnProblems()).startProblem({ takesCode: true }));

/**
 * @param {Game} open
 * @param {(game: Game) => void} [judgeAgain] Given by a verdict that failed every input. It is run after the move.
 */
export function otherGameOffer(open, judgeAgain) {
  /** @param {Game} game */
  function move(game) {
    moveProgram(game);
    openFirstExample(game, { tab: "code" });
    judgeAgain?.(game);
  }
  return changing(
    () => [likelier.id === currentProgram().id && likelier.game, currentProgram().id === pasted],
    ([game, isPasted]) => {
      if (game) {
        const switching = smallButton((judgeAgain ? say.judgeAs : say.switchTo)(titleOf(game)), () => move(game));
        return message("warn", row(h("p", {}, say.looksLike(titleOf(game))), switching, anotherButton()));
      }
      const sentence = (judgeAgain ? say.failedAllAs : say.willBeJudgedAs)(titleOf(open));
      return (judgeAgain || isPasted) && spread(soft(sentence), anotherButton());
    },
  );
}
