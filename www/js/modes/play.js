// Play: make the moves yourself.

import { SHOWN_WHOLE_BELOW } from "../draw/guides.js";
import {
  aimAt,
  canRedo,
  hint,
  playAim,
  previewOfAim,
  redo,
  restart,
  shiftAim,
  solveFromHere,
  turnAim,
  undo,
} from "../state/play.js";
import { columnOf, gameOf, groupsOf, hasMoves, hasQueue, isSolvable, shotsOf } from "../state/puzzle.js";
import { bestOutcome, isProven } from "../state/results.js";
import { switchTab } from "../state/session.js";
import { state, update } from "../state/state.js";
import { lastIndex, stepAt } from "../state/timeline.js";
import { visit } from "../state/visit.js";
import { aboutCard, rulesCard } from "../ui/about.js";
import { press } from "../ui/clicks.js";
import { button, card, changing, icon, iconButton, row } from "../ui/controls.js";
import { h, whenChanged } from "../ui/dom.js";
import { focusBoard } from "../ui/focus.js";
import { answerStrip, goalHeadline, queueStrip, strip } from "../ui/status.js";
import { stepsCard } from "../ui/steps.js";
import { TRANSPORT_KEYS, transport } from "../ui/transport.js";
import { placementSentence } from "../wording/sentences.js";
import { words } from "../wording/words.js";

const isPlayersTurn = () => state.outcome.status === "playing";
/** The result is held back until its cascade has been seen. */
const isAtRest = () => state.cursor === lastIndex() && !state.isPlaying;
const hasEnded = () => !isPlayersTurn() && isAtRest();
/** What the last tap aimed, and whether the finger now down is the second tap on it. */
const tapped = { path: /** @type {unknown} */ (null), isSecond: false };

/** @type {import("./mode.js").Mode} */
export const play = {
  status: () => (hasQueue(visit.puzzle) ? pairsStrip() : hasMoves(visit.puzzle) ? bricksStrip() : answerStrip()),
  dock: () => (hasMoves(visit.puzzle) ? controls() : transport()),
  panel: () => [hasMoves(visit.puzzle) ? aboutCard(helpControls()) : nothingToPlay(), rulesCard(), stepsCard()],

  keys() {
    if (!hasMoves(visit.puzzle)) return TRANSPORT_KEYS;
    const { Home, End } = TRANSPORT_KEYS;
    const turns = hasQueue(visit.puzzle) && { ArrowUp: () => turnAim(1), x: () => turnAim(1), z: () => turnAim(-1) };
    return {
      ...{
        ArrowLeft: () => shiftAim(-1),
        ArrowRight: () => shiftAim(1),
        ArrowDown: playAim,
        Enter: playAim,
        " ": playAim,
      },
      ...{ u: undo, "Ctrl+z": undo, y: redo, "Ctrl+y": redo, "Ctrl+Shift+z": redo, r: restart, Home, End, ...turns },
      h: () => isSolvable(visit.puzzle) && isPlayersTurn() && hint(),
    };
  },

  caption() {
    if (!hasMoves(visit.puzzle) || !isAtRest()) return false;
    if (hasEnded()) return verdict();
    if (state.advice?.proven && !state.advice.line)
      return visit.path.length > 0 ? words.play.deadEnd : words.play.unsolvable;
    const preview = previewOfAim();
    const say = words.play;
    if (!preview || state.aim === null) return state.advice?.columns.length ? valuesExplained() : say.prompt;
    if (hasQueue(visit.puzzle)) {
      const placement = placementSentence(visit.puzzle, state.aim, preview.landed);
      return state.advice?.line?.[0] === state.aim ? say.hinted(placement) : placement;
    }
    const value = state.advice?.columns[preview.col];
    return (
      say.aimShot(preview.col, preview.removed.length) + (value ? ` ${say.columnValue(value.left, value.proven)}` : "")
    );
  },

  pointer(event, cell) {
    if (!hasMoves(visit.puzzle)) return;
    const isTouch = event.pointerType !== "mouse";
    const isPairs = hasQueue(visit.puzzle);
    const before = state.aim;
    if (cell) aimAt(cell.col);
    else if (!isPairs) update({ aim: null });
    if (event.type === "pointerdown") tapped.isSecond = tapped.path === visit.path && before === state.aim;
    else if (before !== state.aim) tapped.isSecond = false;
    if (event.type !== "pointerup" || !cell || state.aim === null) return;

    tapped.path = visit.path;
    if (event.button === 2) turnAim(1);
    // A finger hides what it points at, so its first tap only aims a pair.
    else if (
      event.button === 0 &&
      !press.isRepeat &&
      (!isPairs || !isTouch || (tapped.isSecond && Math.abs(columnOf(state.aim) - cell.col) <= 1))
    )
      playAim();
    if (isTouch) update({ pointed: null, aim: isPairs ? state.aim : null });
  },
};

function valuesExplained() {
  const fewest = Math.min(...(state.advice?.columns ?? []).map(({ left }) => left));
  return fewest < SHOWN_WHOLE_BELOW ? words.play.valuesExplained : words.play.excessExplained(fewest);
}

function verdict() {
  const say = words.play;
  const [{ outcome }, best] = [state, bestOutcome()];
  if (gameOf(visit.puzzle) !== "bricks")
    return outcome.status === "solved"
      ? say.solvedIn(visit.path.length)
      : outcome.status === "dead"
        ? say.dead
        : say.outOfPairs;
  if (outcome.left === 0) return say.cleared;
  if (!best || (!isProven() && outcome.left <= best.left)) return say.ended(outcome.left);
  return outcome.left === best.left ? say.optimal(outcome.left) : say.couldBe(outcome.left, best.left);
}

const hasWon = () =>
  hasEnded() &&
  (state.outcome.status === "solved" ||
    (gameOf(visit.puzzle) === "bricks" &&
      (state.outcome.left === 0 || (isProven() && state.outcome.left === bestOutcome()?.left))));

const wonBadge = () => h("span", { class: "badge good", hidden: () => !hasWon() }, words.play.solved);

function bricksStrip() {
  const say = words.play;
  function par() {
    const best = bestOutcome();
    return best ? say.par(best.left, isProven()) : state.searching ? words.answer.searching : "";
  }
  const shotsLeft = () => say.shotsLeft(shotsOf(visit.puzzle) - state.outcome.used);
  return [
    ...strip(
      () => `${state.outcome.left}`,
      () => `${say.bricksLeft(state.outcome.left)} · ${shotsLeft()}`,
      par,
    ),
    wonBadge(),
  ];
}

/** The chain and score count up with the animation, so the pops still to come are left out. */
function tallyOnShow() {
  let { chains, totalScore: score } = state.outcome;
  for (let index = lastIndex(); state.isPlaying && index > state.cursor; index--) {
    const { event } = stepAt(index);
    if (event.kind === "pop") [chains, score] = [Math.max(0, chains - 1), score - event.score];
  }
  return { chains, score };
}

function pairsStrip() {
  const detail = () => {
    const { chains, score } = tallyOnShow();
    return words.play.chain(chains) + (groupsOf(visit.puzzle)?.scoring ? ` · ${words.answer.score(score)}` : "");
  };
  return [...strip(null, goalHeadline, detail), wonBadge(), queueStrip()];
}

/** The button goes away as the game starts, so the focus moves to the board. */
function tryAgain() {
  restart();
  focusBoard();
}

function controls() {
  const say = words.play;
  const isPairs = hasQueue(visit.puzzle);
  // A pair is always in hand, also when the game has just been opened.
  whenChanged(
    () => [state.replay, state.aim],
    () => isPairs && state.aim === null && aimAt(),
  );
  const inPlay = { hidden: hasEnded, usable: isPlayersTurn };
  return [
    iconButton("undo", say.undo, undo, { repeats: true, usable: () => visit.path.length > 0 }),
    iconButton("redo", say.redo, redo, { repeats: true, usable: canRedo }),
    isPairs &&
      button([icon("turn")], () => turnAim(1), { ...inPlay, repeats: true, "aria-label": say.turn, title: say.turn }),
    isPairs && button([icon("drop"), say.drop], playAim, { ...inPlay, class: "primary" }),
    isSolvable(visit.puzzle) && button(say.hint, hint, inPlay),
    button(say.again, tryAgain, { class: () => (hasWon() ? null : "primary"), hidden: () => !hasEnded() }),
    button(say.another, () => update({ dialog: "open" }), { class: "primary", hidden: () => !hasWon() }),
  ];
}

function helpControls() {
  const say = words.play;
  const values = changing(
    () => [state.advice],
    () => {
      const columns = state.advice?.columns ?? [];
      const listed = columns.map(({ left, proven }, col) =>
        h("li", {}, `${say.column(col)} ${say.columnValue(left, proven)}`),
      );
      return columns.length > 0
        ? [h("p", { class: "soft" }, valuesExplained()), h("ul", { class: "for-readers" }, ...listed)]
        : [];
    },
  );
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "soft" }, hasQueue(visit.puzzle) ? say.howPairs : say.howBricks),
    values,
    row(
      isSolvable(visit.puzzle) && button(say.solveFromHere, solveFromHere, { class: "small", usable: isPlayersTurn }),
      button(say.restart, restart, { class: "small", usable: () => visit.path.length > 0 }),
    ),
  );
}

function nothingToPlay() {
  const say = words.play;
  return card(
    h("p", {}, say.runsByItself),
    row(
      button(say.pickPuzzle, () => update({ dialog: "open" }), { class: "primary" }),
      button(say.addPairs, () => switchTab("build")),
    ),
  );
}
