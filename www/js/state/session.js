// Opening a puzzle, and moving between the modes.

import { linkFragment, unwrap } from "../engine/engine.js";
import { hasMoves, hasQueue } from "./puzzle.js";
import { findBest, stopSearch } from "./solver.js";
import { state, update } from "./state.js";
import { goTo, lastIndex, momentAt, showLine } from "./timeline.js";

/** @import { Mode, Move, Puzzle, Scene } from "../engine/engine.js" */
/** @import { State, Tab } from "./state.js" */
/** @typedef {Partial<Pick<State, "tab" | "example" | "draft" | "source" | "caseIndex">>} Context */

/** A puzzle with a queue opens as a challenge, since watching would give it away. */
export function sceneOf(/** @type {Puzzle} */ puzzle) {
  return /** @type {Scene} */ ({ puzzle, moves: [], step: null, mode: hasQueue(puzzle) ? "challenge" : "replay" });
}

/**
 * @param {Scene} scene
 * @param {Context} context
 */
export function openScene({ puzzle, moves, step, mode }, context = {}) {
  const isChallenge = mode === "challenge" && hasMoves(puzzle);
  showLine(moves, puzzle);
  forgetAnswers();
  update({
    ...{ tab: isChallenge ? "play" : "watch", example: null, seed: null, draft: null, source: null, caseIndex: 0 },
    ...{ visit: state.visit + 1, isEmbedded: mode === "embed", notices: [], pointed: null, sketch: null },
    ...(isChallenge ? { played: moves } : { given: moves.length > 0 ? moves : null }),
    ...context,
  });
  goTo((step && state.replay.find(step)) ?? (isChallenge ? lastIndex() : 0));
  if (state.isEmbedded && state.given) stopSearch();
  else findBest(aimFor(state.tab));
}

/**
 * Swaps in an edited puzzle.
 * @param {Puzzle} puzzle
 */
export function replacePuzzle(puzzle) {
  showLine([], puzzle);
  forgetAnswers();
  update({ example: null, seed: null, source: null, caseIndex: 0 });
  findBest(aimFor(state.tab));
}

function forgetAnswers() {
  update({ given: null, played: [], undone: [], best: null, advice: null, aim: null });
}

/** An author wants to know whether the solution is unique. */
const aimFor = (/** @type {Tab} */ tab) => (tab === "build" && hasQueue(state.puzzle) ? "all" : "best");

/** @param {Tab} tab */
export function switchTab(tab) {
  const from = state.tab;
  if (tab === from) return;
  if (from === "play" && state.played.length + state.undone.length > 0)
    update({ given: state.played.length > 0 ? state.played : null });
  if (state.searching === "advice") stopSearch();
  update({ tab, pointed: null, aim: null });
  if (tab === "play") {
    showLine(state.played);
    goTo(lastIndex());
  } else if (tab === "build") {
    showLine([]);
    if (aimFor(tab) === "all" && !state.best?.solutions.length) findBest("all");
  } else if (from === "play" || from === "build") {
    showLine(state.given ?? state.best?.line ?? []);
  }
}

/**
 * Watches a line, or the solver's own if it is null.
 * @param {Move[] | null} given
 */
export function watchLine(given) {
  update({ given });
  showLine(given ?? state.best?.line ?? []);
}

/** The part of a link after the `#`, for the moves and step on show. */
export function fragmentOfView(/** @type {Mode} */ mode) {
  const step = mode !== "challenge" && state.cursor > 0 ? momentAt(state.cursor).step.id : null;
  return unwrap(linkFragment({ puzzle: state.puzzle, moves: state.moves, step, mode }));
}

/** The part of a link after the `#`, for the puzzle alone. */
export function fragmentOfPuzzle(/** @type {Mode} */ mode) {
  return unwrap(linkFragment({ puzzle: state.puzzle, moves: [], step: null, mode }));
}

export const linkTo = (/** @type {string} */ fragment) => `${location.href.split("#")[0]}#${fragment}`;
