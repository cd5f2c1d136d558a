// Watch, for a problem that runs by itself: its rounds, what its cells mean, and its input to edit.

import { aboutCard, rulesCard } from "../app/about.js";
import { changing, fold, iconButton, numberInput } from "../app/controls.js";
import { h } from "../app/dom.js";
import { watchLine } from "../app/session.js";
import { state } from "../app/state.js";
import { endOfMove, goTo, lastIndex, place, stepAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { chip } from "../board/chip.js";
import { valueName } from "../board/sentences.js";
import { progressRow, replayStatus } from "../board/status.js";
import { stepsCard } from "../board/steps.js";
import { transport, transportKeys } from "../board/transport.js";
import { descriptionOf, gameOf } from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { inputEditor } from "./input-editor.js";
import { judgeOutput, severalCases } from "./judge-output.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */

/** @type {import("../board/mode.js").Mode} */
export const mode = {
  status: replayStatus,
  dock: () => transport(),
  under: () => [legend(), progressRow(roundPicker())],
  keys: () => ({ ...transportKeys(), ArrowUp: previousRound, ArrowDown: nextRound }),
  panel: () => [aboutCard(), changing(() => [severalCases() !== null], folds)],
};

/** The output of several cases stands in sight, and that of one with its input. @param {boolean[]} keys */
function folds([hasSeveral]) {
  const input = () => [inputEditor(), !hasSeveral && judgeOutput()];
  return [hasSeveral && judgeOutput(), stepsCard(watchLine), fold("input", say.input.title, input), rulesCard()];
}

const roundOnShow = () => stepAt(state.cursor).id.move;
const lastRound = () => stepAt(lastIndex()).id.move;

/** Goes to the last step of a round. The one before the first is the start. @param {number} round */
const goToRound = (round) => goTo(round > 0 ? endOfMove(round) : 0);

const previousRound = () => goToRound(roundOnShow() - 1);

function nextRound() {
  const end = endOfMove(roundOnShow());
  goTo(end > state.cursor ? end : endOfMove(roundOnShow() + 1));
}

function roundPicker() {
  const number = numberInput(roundOnShow, goToRound, { min: 0, max: lastRound, "data-passes-arrows": true });
  return h(
    "div",
    { class: "bar round-picker", hidden: () => lastRound() < 2 },
    iconButton("up", say.previousRound, previousRound, { repeats: true, usable: () => place() > 0 }),
    h("label", { class: "choice" }, wordsOf(visit.puzzle).round, number, () => `/ ${lastRound()}`),
    iconButton("down", say.nextRound, nextRound, { repeats: true, usable: () => place() < lastIndex() }),
  );
}

function legend() {
  const { puzzle } = visit;
  const game = gameOf(puzzle);
  const { alphabet, scale } = descriptionOf(game).info;
  const item = (/** @type {Child[]} */ ...content) => h("li", { class: "bar" }, content);
  const items = alphabet.map(({ value }) => item(chip(game, value), valueName(puzzle, value)));
  if (scale) {
    const least = scale.isLogarithmic ? 2 : 1;
    items.push(item(chip(game, least), "…", chip(game, scale.most), wordsOf(puzzle).scale));
  }
  return h("ul", { class: "row cell-legend soft", "aria-label": say.legend }, items);
}
