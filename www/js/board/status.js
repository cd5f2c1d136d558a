// The answer, and how things stand on the way to it.

import { button } from "../app/controls.js";
import { h } from "../app/dom.js";
import { bestLine, bestOutcome, fallsShort, isProven } from "../app/results.js";
import { resumeSearch, stopSearch } from "../app/solver.js";
import { state } from "../app/state.js";
import { isAtEnd, lastIndex, momentAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import {
  countsCellsLeft,
  followsRule,
  groupsOf,
  hasMoves,
  hasQueue,
  isSimulation,
  isSolvable,
} from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { words } from "../locales/words.js";
import { earlyEnd } from "./sentences.js";
import { wallStrip } from "./supply.js";

/** @import { Child } from "../app/dom.js" */

/**
 * @param {(() => string) | null} figure
 * @param {() => string} headline
 * @param {() => string} detail
 * @returns {Child[]}
 */
export function strip(figure, headline, detail = () => "") {
  return [
    figure && h("output", { class: "figure", "aria-live": "off" }, figure),
    h("p", { class: "headline" }, headline, h("span", { class: "soft" }, detail)),
  ];
}

/** The line on show, or with none, the best one. */
const lineNamed = () => (lineOnShow().length > 0 ? lineOnShow() : bestLine());

/** @type {(figure: number | null) => string} */
const gameHeadline = (figure) => wordsOf(visit.puzzle).headline(figure);

export const answerBox = () =>
  h("div", { class: "answer" }, h("span", { class: "label" }, words.answer.title), ...answerStrip());

export const replayStrip = () => [answerBox(), wallStrip()];

/** @type {(...controls: Child[]) => Child[]} How things stand at the step on show. It is out of sight until the replay begins. */
export function progressRow(...controls) {
  const tally = () => momentAt(state.cursor).tally;
  // The phrase is split around its number, which is drawn larger. Each language puts it where it belongs.
  const part = (/** @type {number} */ index) => () => wordsOf(visit.puzzle).now(tally()).split(/(\d+)/)[index];
  const move = () => (hasMoves(visit.puzzle) ? words.answer.moveOf(tally().moves, lineOnShow().length) : "");
  const count = h("output", { class: "now", "aria-live": "off" }, part(1));
  // The last sentence has the final count.
  const text = h("p", { hidden: isAtEnd }, part(0), count, part(2), h("span", { class: "soft" }, move));
  const isWaiting = () => state.cursor === 0 && (lastIndex() > 0 || hasMoves(visit.puzzle));
  return [h("div", { class: () => `progress-row${isWaiting() ? " waiting-to-start" : ""}` }, text, ...controls)];
}

/** The judge's answer, whatever step the board is on. */
function answerStrip() {
  const say = words.answer;
  const { puzzle } = visit;
  if (isSimulation(puzzle)) return simulationStrip();
  if (countsCellsLeft(puzzle)) return fewestStrip();
  if (followsRule(puzzle)) return ruleStrip();
  if (hasQueue(puzzle)) return strip(null, solutionsHeadline);
  const figure = () => state.outcome.answer[0] ?? state.outcome.chains;
  const detail = () =>
    say.cellsLeft(state.outcome.left) + (groupsOf(visit.puzzle)?.scoring ? ` · ${say.score(state.outcome.score)}` : "");
  return strip(
    () => `${figure()}`,
    () => gameHeadline(figure()),
    detail,
  );
}

function simulationStrip() {
  const numbers = () => state.outcome.answer;
  return strip(
    () => numbers().join(", "),
    () => gameHeadline(numbers()[0] ?? null),
  );
}

function fewestStrip() {
  const left = () => bestOutcome()?.left ?? (lineOnShow().length > 0 ? state.outcome.left : null);
  const detail = () => {
    if (fallsShort()) return words.answer.leaves(lineOnShow(), state.outcome.left);
    const line = lineNamed();
    return line ? words.answer.columns(line) : "";
  };
  const headline = () =>
    bestLine() || lineOnShow().length === 0 ? gameHeadline(left()) : words.answer.thisLine(left());
  return [...strip(() => `${left() ?? "…"}`, headline, detail), proofBadge()];
}

function ruleStrip() {
  const total = () => (wallTrouble() ? null : (bestOutcome()?.totalScore ?? null));
  function detail() {
    const ruled = bestOutcome();
    if (fallsShort()) return words.answer.scores(state.outcome.totalScore);
    if (!ruled || wallTrouble()) return "";
    const parts = ruled.answer.length > 1 ? words.answer.byTurn(ruled.answer) : words.answer.moves(ruled.used);
    return [parts, earlyEnd(visit.puzzle, ruled)].filter(Boolean).join(". ");
  }
  return strip(
    () => `${total() ?? "–"}`,
    () => wallTrouble() || gameHeadline(total()),
    detail,
  );
}

/** Why the puzzle has no answer, if the wall runs out under the problem's rule. */
export function wallTrouble() {
  const ruled = bestOutcome();
  return ruled?.status === "exhausted" ? words.answer.wallRunsOut(ruled.used) : "";
}

function solutionsHeadline() {
  const { proof, searching } = state;
  const say = words.answer;
  if (!isSolvable(visit.puzzle)) return words.goal.none;
  if (fallsShort()) return words.answer.unsolved(lineOnShow());
  if (proof?.proven && proof.solutions.length > 0) return say.solutionCount(proof.solutions.length, proof.cut);
  if (proof?.solutions.length) return say.solutionsSoFar(proof.solutions.length);
  const line = bestLine() || state.outcome.isComplete ? lineNamed() : null;
  if (line) return say.solution(line);
  if (proof?.proven) return say.noSolution;
  if (searching) return say.searching;
  return visit.isEmbedded ? "" : say.stopped;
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
    // One button does both, so that it keeps the focus.
    button(
      () => (isSlow() ? words.stop : words.answer.resume),
      () => (isSlow() ? stopSearch() : resumeSearch()),
      { class: "small" },
    ),
  );
}
