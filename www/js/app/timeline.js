// The cursor over the steps, and its motion. Buttons, keys and the list of steps all end here.

import { followsRule } from "../engine/puzzle.js";
import { state, update } from "./state.js";
import { changeVisit, isInGame, visit } from "./visit.js";

/** @import { Board, Mark, Phase, Replay, Step, Tally } from "../engine/engine.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {{ step: Step, board: Board, marks: Mark[], tally: Tally }} Moment A step, how things stand after it, and what to draw. */

/** @type {Record<Phase, number>} */
export const MOTION_MS = {
  start: 0,
  marble: 480,
  blast: 520,
  pair: 420,
  garbage: 420,
  groups: 380,
  pop: 480,
  fall: 520,
  squares: 420,
  choice: 700,
  turn: 700,
  refill: 800,
  stage: 480,
};
/** The time to read a step before the next one. A player wants the next move sooner. */
const REST_MS = { watching: 380, playing: 40 };
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The step being animated and how far along it is, or null at rest. It changes too often for `update`. */
export let motion = /** @type {{ index: number, t: number } | null} */ (null);
let request = 0;
/** @type {() => void} */
let onMotion = () => {};
/** @type {{ replay: Replay, index: number, moment: Moment }[]} */
let recent = [];

/** @param {() => void} paint */
export function paintOnMotion(paint) {
  onMotion = paint;
}

export const lastIndex = () => state.replay.length - 1;
export const stepAt = (/** @type {number} */ index) => /** @type {Step} */ (state.replay.briefStep(index));

/** @type {(replay: Replay, index: number, size: Board) => Moment} `size` is any board of the replay. */
export function momentOf(replay, index, { width, height }) {
  // A typed array crosses from the engine in one copy, and is read like any other.
  const cells = /** @type {number[]} */ (/** @type {unknown} */ (replay.cellsAt(index)));
  return {
    step: replay.briefStep(index),
    board: { width, height, cells },
    marks: replay.marks(index),
    tally: replay.tally(index),
  };
}

/** @type {(index: number) => Moment} */
export function momentAt(index) {
  const known = recent.find((entry) => entry.replay === state.replay && entry.index === index);
  if (known) return known.moment;
  const moment = momentOf(state.replay, index, visit.puzzle.board);
  recent = [{ replay: state.replay, index, moment }, ...recent.slice(0, 2)];
  return moment;
}

/** Whether a step opens a move, or a round of a cascade in a game with no choice of move. */
export function beginsRound(/** @type {Step} */ { id: { phase, round } }) {
  if (phase === "stage") return round === 1;
  return ["marble", "pair", "choice", "squares"].includes(phase) || (phase === "groups" && !followsRule(visit.puzzle));
}

/** The index of the last step of a move, counted from 1. */
export function endOfMove(/** @type {number} */ move) {
  let low = 0;
  let high = lastIndex();
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (stepAt(middle).id.move <= move) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Changes what is on the timeline, and stops its motion.
 * @param {Partial<Visit>} changes
 */
export function show(changes) {
  changeVisit(changes);
  cancelAnimationFrame(request);
  motion = null;
  update({ isPlaying: false });
}

/** After its steps, a replay has one more place: the bare final board. A game and a lesson end on their own. */
export const lastPlace = () => lastIndex() + Number(lastIndex() > 0 && !isInGame() && !visit.view);
export const isAtEnd = () => visit.isAtEnd && state.cursor === lastIndex() && lastPlace() > lastIndex();
export const place = () => state.cursor + Number(isAtEnd());

/** @param {number} index */
export function goTo(index) {
  const within = Math.min(index, lastIndex());
  show({ step: within > 0 ? stepAt(within).id : null, isAtEnd: index > lastIndex() });
}

export const pause = () => goTo(place());

export function stepForward() {
  const index = state.cursor + 1;
  goTo(index);
  if (index <= lastIndex()) animate(index, false);
}

export function stepBack() {
  const index = place();
  goTo(index - 1);
  if (index > 0 && index <= lastIndex()) animate(index, true);
}

export function togglePlaying() {
  if (state.isPlaying) return pause();
  if (place() === lastPlace()) goTo(0);
  playOn();
}

/** Plays from the cursor to the end. */
export function playOn() {
  if (state.cursor === lastIndex()) return goTo(lastPlace());
  goTo(state.cursor + 1);
  update({ isPlaying: true });
  const rest = visit.tab === "play" && !reducedMotion.matches ? REST_MS.playing : REST_MS.watching;
  animate(state.cursor, false, state.cursor === lastPlace() ? 0 : rest, playOn);
}

/** @type {(index: number, isBackwards: boolean, restMs?: number, then?: () => void) => void} */
function animate(index, isBackwards, restMs = 0, then = () => {}) {
  const motionMs = MOTION_MS[momentAt(index).step.id.phase];
  const started = performance.now();
  const motionAt = (/** @type {number} */ t) =>
    t >= 1 || reducedMotion.matches ? null : { index, t: isBackwards ? 1 - t : t };
  const frame = () => {
    const elapsed = (performance.now() - started) * state.settings.speed;
    const wasMoving = motion !== null;
    motion = motionAt(elapsed / motionMs);
    if (wasMoving) onMotion();
    if (elapsed < motionMs + restMs) request = requestAnimationFrame(frame);
    else then();
  };
  motion = motionAt(0);
  request = requestAnimationFrame(frame);
}
