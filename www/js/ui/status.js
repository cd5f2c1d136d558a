// The strip above the board: the answer, or the goal and the queue.

import { GARBAGE, gameOf, groupsOf, hasQueue, isSameLine, isSolvable, shotsOf } from "../state/puzzle.js";
import { findBest, stopSearch } from "../state/solver.js";
import { state } from "../state/state.js";
import { goalSentence, valueName } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { button, chip } from "./controls.js";
import { h, region } from "./dom.js";

/** @import { Child } from "./dom.js" */

const PIECES_SHOWN = 4;

/**
 * @param {(() => string) | null} figure
 * @param {() => string} headline
 * @param {() => string} detail
 * @returns {Child[]}
 */
export function strip(figure, headline, detail) {
  return [
    figure && h("output", { class: "figure", "aria-live": "off" }, figure),
    h("p", { class: "headline" }, headline, h("span", { class: "soft" }, detail)),
  ];
}

/** Whether the line on show does worse than the solver's. */
export function fallsShort() {
  const { best, outcome, puzzle } = state;
  if (state.tab === "build" || !best?.line || isSameLine(best.line, state.moves)) return false;
  return gameOf(puzzle) === "bricks" ? outcome.left > best.left : outcome.status !== "solved";
}

/** The judge's answer, shown whatever step the board is on. */
export function answerStrip() {
  const say = words.answer;
  const { puzzle } = state;
  if (gameOf(puzzle) === "bricks") {
    const left = () => (state.best?.line ? state.best.left : state.given ? state.outcome.left : null);
    const detail = () => {
      const line = state.best?.line ?? state.given;
      return fallsShort() ? words.watch.leaves(state.moves, state.outcome.left) : line ? say.columns(line) : "";
    };
    const headline = () => (state.best?.line || !state.given ? say.fewest(shotsOf(state.puzzle)) : say.thisLine);
    return [...strip(() => `${left() ?? "…"}`, headline, detail), proofBadge()];
  }
  if (hasQueue(puzzle)) return strip(null, goalHeadline, solutionsDetail);
  const detail = () =>
    say.cellsLeft(state.outcome.left) + (groupsOf(state.puzzle)?.scoring ? ` · ${say.score(state.outcome.score)}` : "");
  return strip(
    () => `${state.outcome.chains}`,
    () => say.rounds(state.outcome.chains),
    detail,
  );
}

export function goalHeadline() {
  const goal = groupsOf(state.puzzle)?.goal;
  return goal ? goalSentence(state.puzzle, goal) : words.goal.none;
}

function solutionsDetail() {
  const { best, searching } = state;
  const say = words.answer;
  if (!groupsOf(state.puzzle)?.goal) return "";
  if (fallsShort()) return words.watch.unsolved(state.moves);
  if (best?.proven && best.solutions.length > 0) return say.solutionCount(best.solutions.length, best.cut);
  if (best?.solutions.length) return say.solutionsSoFar(best.solutions.length);
  if (best?.line) return say.solution(best.line);
  return best?.proven ? say.noSolution : searching ? say.searching : say.stopped;
}

function proofBadge() {
  const tone = () => `badge ${state.best?.proven ? "good" : "warn"}`;
  return h("span", { class: tone, hidden: () => !state.best?.line }, () =>
    state.best?.proven ? words.answer.proven : words.answer.soFar,
  );
}

/** Progress and Stop, for a search that is slow enough to have reported. */
export function searchControls() {
  const isSlow = () => state.searching !== null && state.searched > 0;
  const canResume = () =>
    !state.searching && isSolvable(state.puzzle) && !state.best?.proven && !state.isEmbedded && state.tab !== "play";
  return [
    button(words.stop, stopSearch, { class: "small", hidden: () => !isSlow() }),
    button(words.answer.resume, () => findBest(state.best?.solutions.length ? "all" : "best"), {
      class: "small",
      hidden: () => !canResume(),
    }),
    h("progress", { "aria-label": words.answer.searching, value: () => state.searched, hidden: () => !isSlow() }),
  ];
}

/** The next few pieces, the axis of each pair below its child. */
export function queueStrip() {
  const element = h("div", { class: "queue", role: "group", "aria-label": words.play.queue });
  return region(
    element,
    () => [state.puzzle, state.outcome.used],
    () => {
      const { puzzle } = state;
      const game = gameOf(puzzle);
      const waiting = groupsOf(puzzle)?.queue.slice(state.outcome.used) ?? [];
      const pieces = waiting.slice(0, PIECES_SHOWN).map((piece, index) => {
        const values = "pair" in piece ? [piece.pair[1], piece.pair[0]] : [GARBAGE];
        const label =
          "pair" in piece
            ? piece.pair.map((value) => valueName(puzzle, value)).join(", ")
            : words.play.garbageDrop(piece.garbage);
        return h(
          "span",
          { class: index === 0 ? "next" : null, role: "img", "aria-label": label, title: label },
          ...values.map((value) => chip(game, value)),
        );
      });
      return [
        ...pieces,
        waiting.length > PIECES_SHOWN && h("span", { class: "soft" }, `+${waiting.length - PIECES_SHOWN}`),
      ];
    },
  );
}
