// The Play tab: make the moves yourself.

import { aboutCard, rulesCard } from "../app/about.js";
import { button, icon, iconButton, provided, row, smallButton, soft, stack } from "../app/controls.js";
import { h, whenChanged } from "../app/dom.js";
import { focusBoard } from "../app/focus.js";
import { loadFeature } from "../app/load-feature.js";
import { isPassed, isPlayersTurn } from "../app/results.js";
import { state, update } from "../app/state.js";
import { reducedMotion } from "../app/timeline.js";
import { changeVisit, isInSet, visit } from "../app/visit.js";
import { stepsCard } from "../board/steps.js";
import { followsRule, hasQueue, infoOf, isSolvable } from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { words } from "../locales/words.js";
import { canRedo, goToPosition, hint, playAim, redo, restart, solveFromHere, undo } from "./actions.js";
import { aimAt, aimedCell, aimedTurn, shiftAim, turnAim } from "./aim.js";
import { throwConfetti } from "./confetti.js";
import { aimWithPointer, playKeys } from "./input.js";
import { paintLane, pictureOfAim } from "./preview.js";
import { hasEnded, playSentence, playStatus, showsWin, valuesExplained } from "./status.js";
import { say } from "./words.js";

/** @type {import("../board/mode.js").Mode} */
export const mode = {
  status: playStatus,
  dock: controls,
  panel: () => [aboutCard(helpControls()), stepsCard(goToPosition), rulesCard()],
  keys: playKeys,
  caption: playSentence,
  pointer: aimWithPointer,
  preview: pictureOfAim,
  paintLane,
};

function controls() {
  const gameWords = wordsOf(visit.puzzle).play;
  const inPlay = { hidden: hasEnded, usable: isPlayersTurn };
  const angle = [icon("turn"), () => `${90 * aimedTurn()}°`];
  celebrateWins();
  return [
    iconButton("undo", words.actions.undo, undo, { repeats: true, usable: () => visit.path.length > 0 }),
    iconButton("redo", words.actions.redo, redo, { repeats: true, usable: canRedo }),
    hasQueue(visit.puzzle) && steering(),
    infoOf(visit.puzzle).moveKind === "turn" &&
      button(angle, () => turnAim(1), { ...inPlay, repeats: true, title: say.angle }),
    gameWords && button(gameWords.confirm, playAim, { ...inPlay, class: "primary" }),
    hasQueue(visit.puzzle) && button([icon("drop"), say.drop], playAim, { ...inPlay, class: "primary" }),
    isSolvable(visit.puzzle) && button(say.hint, hint, inPlay),
    button(say.again, tryAgain, { class: () => (offersNext() ? null : "primary"), hidden: () => !hasEnded() }),
    button(() => (isInSet() ? say.next : say.another), openNext, { class: "primary", hidden: () => !offersNext() }),
  ];
}

function celebrateWins() {
  let wasPlaying = false;
  whenChanged(
    () => [showsWin(), state.isPlaying],
    () => {
      if (showsWin() && visit.isSealed) changeVisit({ isSealed: false });
      if (showsWin() && wasPlaying && !reducedMotion.matches) throwConfetti();
      wasPlaying = state.isPlaying;
    },
  );
}

/** The buttons that move a pair. One is always aimed, also when the game has just been opened. */
function steering() {
  whenChanged(
    () => [state.replay, state.aim],
    () => state.aim === null && aimAt(aimedCell(), 0),
  );
  const steer = { class: "steer", usable: isPlayersTurn, repeats: true };
  return h(
    "div",
    { class: "steering", hidden: hasEnded },
    iconButton("back", say.left, () => shiftAim(0, -1), steer),
    iconButton("turnBack", say.turnBack, () => turnAim(-1), steer),
    iconButton("turn", say.turn, () => turnAim(1), steer),
    iconButton("next", say.right, () => shiftAim(0, 1), steer),
  );
}

/** The button goes away as the game starts, so the focus moves to the board. */
function tryAgain() {
  restart();
  focusBoard();
}

/** A lone board in another site's page has no next puzzle. */
const offersNext = () => hasEnded() && isPassed() && (isInSet() || !visit.isEmbedded);

async function openNext() {
  if (isInSet()) {
    const { openNextBoard } = await loadFeature(import("../sets/navigation.js"));
    openNextBoard();
  } else if (visit.recipe) {
    const { makeAnother } = await loadFeature(import("./generate.js"));
    await makeAnother(visit.recipe);
  } else {
    update({ dialog: "open" });
  }
}

function helpControls() {
  const how = wordsOf(visit.puzzle).play?.how ?? (hasQueue(visit.puzzle) ? say.howPairs : say.howShots);
  const solve = followsRule(visit.puzzle) ? say.ruleFromHere : say.solveFromHere;
  return stack(
    soft(how),
    provided(() => state.advice?.columns, columnValues),
    row(
      isSolvable(visit.puzzle) && smallButton(solve, solveFromHere, { usable: isPlayersTurn }),
      smallButton(say.restart, tryAgain, { hidden: () => visit.path.length === 0 || hasEnded() }),
    ),
  );
}

/** The hint's numbers are painted on the board, so a screen reader gets them as a list. */
function columnValues(/** @type {import("../engine/engine.js").ColumnValue[]} */ columns) {
  if (columns.length === 0) return null;
  const items = columns.map(({ left, proven }, col) =>
    h("li", {}, `${say.column(col)} ${say.columnValue(left, proven)}`),
  );
  return [soft(valuesExplained()), h("ul", { class: "for-readers" }, items)];
}
