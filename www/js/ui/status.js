// The strip above the board: the answer, or the goal and the queue.

import {
  GARBAGE,
  countsCellsLeft,
  gameOf,
  groupsOf,
  hasQueue,
  isAnswer,
  isSolvable,
  shotsOf,
} from "../state/puzzle.js";
import { bestLine, bestOutcome, fallsShort, isProven } from "../state/results.js";
import { findBest, stopSearch } from "../state/solver.js";
import { state } from "../state/state.js";
import { lineOnShow, visit } from "../state/visit.js";
import { goalSentence, valueName } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { button, chip } from "./controls.js";
import { h, region } from "./dom.js";

/** @import { Child } from "./dom.js" */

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

/** The line on show, or with none, the best one. */
const lineNamed = () => (lineOnShow().length > 0 ? lineOnShow() : bestLine());

/** The judge's answer, shown whatever step the board is on. */
export function answerStrip() {
  const say = words.answer;
  const { puzzle } = visit;
  if (countsCellsLeft(puzzle)) {
    const left = () => bestOutcome()?.left ?? (lineOnShow().length > 0 ? state.outcome.left : null);
    const detail = () => {
      if (fallsShort()) return words.watch.leaves(lineOnShow(), state.outcome.left);
      const line = lineNamed();
      return line ? say.columns(line) : "";
    };
    const headline = () =>
      bestLine() || lineOnShow().length === 0 ? say.fewest(shotsOf(visit.puzzle), left()) : say.thisLine(left());
    return [...strip(() => `${left() ?? "…"}`, headline, detail), proofBadge()];
  }
  if (hasQueue(puzzle)) return strip(null, goalHeadline, solutionsDetail);
  const detail = () =>
    say.cellsLeft(state.outcome.left) + (groupsOf(visit.puzzle)?.scoring ? ` · ${say.score(state.outcome.score)}` : "");
  return strip(
    () => `${state.outcome.chains}`,
    () => say.rounds(state.outcome.chains),
    detail,
  );
}

export function goalHeadline() {
  const goal = groupsOf(visit.puzzle)?.goal;
  return goal ? goalSentence(visit.puzzle, goal) : words.goal.none;
}

function solutionsDetail() {
  const { proof, searching } = state;
  const say = words.answer;
  if (!isSolvable(visit.puzzle)) return "";
  if (fallsShort()) return words.watch.unsolved(lineOnShow());
  if (proof?.proven && proof.solutions.length > 0) return say.solutionCount(proof.solutions.length, proof.cut);
  if (proof?.solutions.length) return say.solutionsSoFar(proof.solutions.length);
  const line = bestLine() || isAnswer(visit.puzzle, state.outcome) ? lineNamed() : null;
  if (line) return say.solution(line);
  return proof?.proven ? say.noSolution : searching ? say.searching : visit.isEmbedded ? "" : say.stopped;
}

function proofBadge() {
  const tone = () => `badge ${isProven() ? "good" : "warn"}`;
  return h("span", { class: tone, hidden: () => !bestLine() }, () =>
    isProven() ? words.answer.proven : words.answer.soFar,
  );
}

/** Progress and Stop, for a search that is slow enough to have reported. The count moves when the bar does not. */
export function searchRow() {
  const isSlow = () => state.searching !== null && state.searched !== null;
  const canResume = () =>
    !state.searching && isSolvable(visit.puzzle) && !isProven() && !visit.isEmbedded && visit.tab !== "play";
  const whileSlow = { hidden: () => !isSlow() };
  return h(
    "div",
    { class: "search", hidden: () => !isSlow() && !canResume() },
    h("progress", { "aria-label": words.answer.searching, value: () => state.searched?.fraction ?? 0, ...whileSlow }),
    h("span", { class: "soft", ...whileSlow }, () => words.answer.tried(state.searched?.positions ?? 0)),
    button(words.stop, stopSearch, { class: "small", ...whileSlow }),
    button(words.answer.resume, () => findBest(state.proof?.solutions.length ? "all" : "best"), {
      class: "small",
      hidden: () => !canResume(),
    }),
  );
}

/** Every piece still to come, the axis of each pair below its child. */
export function queueStrip() {
  const element = h("div", { class: "queue", role: "group", tabindex: 0, "aria-label": words.play.queue });
  return region(
    element,
    () => [visit.puzzle, state.outcome.used],
    () => {
      const { puzzle } = visit;
      const waiting = groupsOf(puzzle)?.queue.slice(state.outcome.used) ?? [];
      return waiting.map((piece, index) => {
        const values = "pair" in piece ? [piece.pair[1], piece.pair[0]] : [GARBAGE];
        const label =
          "pair" in piece
            ? piece.pair.map((value) => valueName(puzzle, value)).join(", ")
            : words.play.garbageDrop(piece.garbage);
        return h(
          "span",
          { class: index === 0 ? "next" : null, role: "img", "aria-label": label, title: label },
          ...values.map((value) => chip(gameOf(puzzle), value)),
        );
      });
    },
  );
}
