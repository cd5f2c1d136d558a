// The answer, and how things stand on the way to it.

import { smallButton } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { bestLine, bestOutcome, fallsShort, isProven } from "../app/results.js";
import { resumeSearch, stopSearch } from "../app/solver.js";
import { state } from "../app/state.js";
import { isAtEnd, lastIndex, momentAt, stepAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import {
  countsCellsLeft,
  followsRule,
  groupsOf,
  hasMoves,
  hasQueue,
  infoOf,
  isSimulation,
  isSolvable,
} from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { chip } from "./chip.js";
import { answerLabel, countSentence, earlyEnd } from "./sentences.js";

/** @import { Child } from "../app/dom.js" */
/** @typedef {{ figure?: number | string, headline: string, detail?: string }} Status */

const MOST_OF_WALL_SHOWN = 8;

/** A large figure with its words beside it. @param {() => Status} status */
export function statusLine(status) {
  const part = (/** @type {keyof Status} */ name) => () => `${status()[name] ?? ""}`;
  return [
    h("output", { class: "figure", "aria-live": "off" }, part("figure")),
    h("p", { class: "headline" }, part("headline"), h("span", { class: "soft" }, part("detail"))),
  ];
}

/** The line on show, or with none, the best one. */
const lineNamed = () => (lineOnShow().length > 0 ? lineOnShow() : bestLine());

/** @type {(figure: number | null) => string} */
const gameHeadline = (figure) => answerLabel(visit.puzzle, figure);

export function answerBox() {
  const proof = h("span", { class: () => `badge ${isProven() ? "good" : "warn"}`, hidden: () => !bestLine() }, () =>
    isProven() ? words.answer.proven : words.answer.soFar,
  );
  const label = h("span", { class: "label soft" }, words.answer.title);
  return h("div", { class: "answer row box" }, label, statusLine(answer), countsCellsLeft(visit.puzzle) && proof);
}

export const replayStatus = () => [answerBox(), wallQueue()];

/** @type {(...controls: Child[]) => HTMLElement} How things stand at the step on show. It is out of sight until the replay begins. */
export function progressRow(...controls) {
  const tally = () => momentAt(state.cursor).tally;
  // The phrase is split around its number, which is drawn larger. Each language puts it where it belongs.
  const part = (/** @type {number} */ index) => () => countSentence(visit.puzzle, tally()).split(/(\d+)/)[index];
  const move = () => (hasMoves(visit.puzzle) ? words.answer.moveOf(tally().moves, lineOnShow().length) : "");
  const count = h("output", { class: "now", "aria-live": "off" }, part(1));
  // The last sentence has the final count.
  const text = h("p", { hidden: isAtEnd }, part(0), count, part(2), h("span", { class: "soft" }, move));
  const isWaiting = () => state.cursor === 0 && (lastIndex() > 0 || hasMoves(visit.puzzle));
  return h("div", { class: () => `progress-row bar${isWaiting() ? " waiting-to-start" : ""}` }, text, controls);
}

/** The judge's answer, whatever step the board is on. @returns {Status} */
function answer() {
  const { puzzle } = visit;
  const { answer: numbers, chains, left, score } = state.outcome;
  if (isSimulation(puzzle)) return { figure: numbers.join(", "), headline: gameHeadline(numbers[0] ?? null) };
  if (countsCellsLeft(puzzle)) return fewestLeft();
  if (followsRule(puzzle)) return scoreByRule();
  if (hasQueue(puzzle)) return { headline: solutionsHeadline() };
  const figure = numbers[0] ?? chains;
  return { figure, headline: gameHeadline(figure), detail: withScore(words.answer.cellsLeft(left), score) };
}

/** @type {(text: string, score: number) => string} Adds the score, if the puzzle keeps one. */
export const withScore = (text, score) =>
  groupsOf(visit.puzzle)?.scoring ? `${text} · ${words.answer.score(score)}` : text;

function fewestLeft() {
  const say = words.answer;
  const line = lineNamed();
  if (!line) return { figure: "…", headline: gameHeadline(null) };
  const { left } = bestOutcome() ?? state.outcome;
  return {
    figure: left,
    headline: bestLine() ? gameHeadline(left) : say.thisLine(left),
    detail: fallsShort() ? say.leaves(lineOnShow(), state.outcome.left) : say.columns(line),
  };
}

function scoreByRule() {
  const say = words.answer;
  const ruled = bestOutcome();
  const ownScore = fallsShort() ? say.scores(state.outcome.totalScore) : "";
  if (!ruled || wallTrouble()) return { figure: "–", headline: wallTrouble() || gameHeadline(null), detail: ownScore };
  const parts = ruled.answer.length > 1 ? say.byTurn(ruled.answer) : say.moves(ruled.used);
  const detail = ownScore || [parts, earlyEnd(visit.puzzle, ruled)].filter(Boolean).join(". ");
  return { figure: ruled.totalScore, headline: gameHeadline(ruled.totalScore), detail };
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

/** The wall's next numbers at the step on show, if the puzzle has a wall. */
export function wallQueue() {
  function waiting() {
    const { game, wall } = infoOf(visit.puzzle);
    const events = Array.from({ length: state.cursor + 1 }, (_, index) => stepAt(index).event);
    const used = events.reduce((sum, event) => sum + (event.kind === "refill" ? event.landed.length : 0), 0);
    const hidden = wall.length - used - MOST_OF_WALL_SHOWN;
    return [
      h("span", { class: "soft" }, words.wall),
      wall.slice(used, used + MOST_OF_WALL_SHOWN).map((value) => chip(game, value)),
      hidden > 0 && h("span", { class: "soft" }, `+${hidden}`),
    ];
  }
  const element = h("div", { class: "queue wall", role: "group", tabindex: 0, "aria-label": words.wall });
  return infoOf(visit.puzzle).wall.length > 0 && region(element, () => [state.replay, state.cursor], waiting);
}

/** Progress and Stop, for a search that is slow enough to have reported. The count moves when the bar does not. */
export function searchRow() {
  const isSlow = () => state.searching !== null && state.searched !== null;
  const canResume = () =>
    !state.searching && isSolvable(visit.puzzle) && !isProven() && !visit.isEmbedded && visit.tab !== "play";
  const label = () => (isSlow() ? words.stop : words.answer.resume);
  const whileSlow = { hidden: () => !isSlow() };
  return h(
    "div",
    { class: "search bar", hidden: () => !isSlow() && !canResume() },
    h("progress", { "aria-label": words.answer.searching, value: () => state.searched?.fraction ?? 0, ...whileSlow }),
    h("span", { class: "soft", ...whileSlow }, () => words.answer.tried(state.searched?.positions ?? 0)),
    // One button does both, so that it keeps the focus.
    smallButton(label, () => (isSlow() ? stopSearch() : resumeSearch())),
  );
}
