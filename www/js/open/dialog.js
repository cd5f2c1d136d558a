// The Open dialog: paste or pick a file, or choose from the gallery.

import { loadOwnProblems } from "../app/load-feature.js";
import { button, changing, failureOf, field, row, section, select, soft } from "../app/controls.js";
import { h } from "../app/dom.js";
import { fileButton } from "../app/file-button.js";
import { readingSign } from "../app/reading.js";
import { state } from "../app/state.js";
import { loadGamesOfDrafts } from "../build/drafts.js";
import { Refusal } from "../engine/engine.js";
import { allGames, descriptionOf } from "../engine/puzzle.js";
import { isAboutLink } from "../engine/text.js";
import { gameChoices, titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { draftsSection, examplesSection } from "./gallery.js";
import { candidateGames, changeIntake, dropChoice, intake, submit, takeProgram } from "./intake.js";
import { canCheckOutput, takeFiles, takeOutput } from "./paste.js";
import { textBox } from "./text-box.js";
import { say } from "./words.js";

/** @import { Game } from "../engine/engine.js" */

export const title = () => say.title;

export const ready = loadGamesOfDrafts;

export const content = () => [pasteSection(), examplesSection(), draftsSection()];

/** A choice of game is for the text in the dialog, and a read under way was for the dialog too. */
export function leave() {
  dropChoice();
  state.reading?.abort();
}

function pasteSection() {
  return section(
    field(say.paste, textBox()),
    h("p", { class: "soft", hidden: () => intake.longData === null || state.reading !== null }, say.tooLongToShow),
    failureOf(() => intake.error),
    changing(() => [intake.error], recoveryButtons),
    readingSign(),
    row(
      gameField(),
      numberField(),
      fileButton(say.file, takeFiles, { multiple: true }),
      button(say.submit, () => submit(), { class: "primary" }),
    ),
  );
}

function gameField() {
  /** @type {[Game | null, string][]} */
  const games = [[null, say.detect], ...gameChoices(allGames().map(({ game }) => game))];
  const choose = (/** @type {Game | null} */ game) => changeIntake({ game, isChoiceTried: false });
  const list = select(games, () => intake.game, choose);
  return field(words.game, list);
}

/** The shots or K of the chosen game, for a grid with no header. */
function numberField() {
  const option = () => intake.game && descriptionOf(intake.game).option;
  /** @type {HTMLInputElement} */
  const input = h("input", { inputmode: "numeric", size: 4, value: () => intake.number, oninput });
  function oninput() {
    input.value = input.value.replace(/\D/g, "").slice(0, 9);
    changeIntake({ number: input.value, isChoiceTried: false });
  }
  return field(() => words.numbers[option() ?? "pop"], input, { hidden: () => !option() });
}

/** What can be done with a text that was refused. */
function recoveryButtons() {
  const { error, text } = intake;
  if (!(error instanceof Refusal)) return [];
  /** @param {Game} game */
  function readAs(game) {
    changeIntake({ game });
    submit();
  }
  const buttons = candidateGames(error).map((game) => button(say.readAs(titleOf(game)), () => readAs(game)));
  const { good, nearest } = error.problem;
  if (good) buttons.push(button(say.takeGood(good.cases), () => submit(good.lastLine)));
  const startProblem = async () => (await loadOwnProblems()).startProblem({ input: text });
  if (text.trim() !== "" && !isAboutLink(error.problem.cause)) buttons.push(button(say.takeAsAnother, startProblem));
  // A line or two of code is too little to be taken for a program unasked.
  if (/[a-z]\(/.test(text)) buttons.push(button(say.takeAsCode, () => takeProgram(text)));
  if (!good && text.trim() && canCheckOutput()) buttons.push(button(say.takeAsOutput, () => takeOutput(text)));
  const isGuessed = nearest && candidateGames(error).length === 0;
  return [isGuessed && soft(say.nearest(titleOf(nearest))), buttons.length > 0 && row(buttons)];
}
