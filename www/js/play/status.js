// What Play says of a game: the status above the board, and the sentence below it.

import { h } from "../app/dom.js";
import { bestOutcome, isPlayersTurn, isProven, isWon, rulesScore } from "../app/results.js";
import { state } from "../app/state.js";
import { lastIndex, momentAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { aimedOption, previewOfAim } from "../board/aim.js";
import { SHOWN_WHOLE_BELOW } from "../board/guides.js";
import { earlyEnd, placementSentence } from "../board/sentences.js";
import { strip, wallTrouble } from "../board/status.js";
import { queueStrip, wallStrip } from "../board/supply.js";
import { countsCellsLeft, followsRule, groupsOf, hasQueue, infoOf } from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { words } from "../locales/words.js";
import { say } from "./words.js";

/** The result is held back until its cascade has been seen. */
const isAtRest = () => state.cursor === lastIndex() && !state.isPlaying;
export const hasEnded = () => !isPlayersTurn() && isAtRest();
export const showsWin = () => isWon() && isAtRest();

/** The counts follow the animation. */
const tallyOnShow = () => momentAt(state.cursor).tally;

export function playStatus() {
  const won = followsRule(visit.puzzle) ? say.beatRule : say.solved;
  const badge = h("span", { class: "badge good won", hidden: () => !showsWin() }, won);
  if (followsRule(visit.puzzle)) return [...scoreStatus(), badge, wallStrip()];
  if (countsCellsLeft(visit.puzzle)) return [...shotsStatus(), badge];
  return [...strip(null, chainDetail), badge, queueStrip()];
}

function shotsStatus() {
  const shotsLeft = () => infoOf(visit.puzzle).number - state.outcome.used;
  function target() {
    const best = bestOutcome();
    if (best) return say.target(best.left, isProven());
    return state.searching ? words.answer.searching : "";
  }
  return strip(
    () => `${tallyOnShow().left}`,
    () => `${say.cellsLeft(tallyOnShow().left)} · ${say.shotsLeft(shotsLeft())}`,
    target,
  );
}

function chainDetail() {
  const { chain, score } = tallyOnShow();
  return words.board.chain(chain) + (groupsOf(visit.puzzle)?.scoring ? ` · ${words.answer.score(score)}` : "");
}

function scoreStatus() {
  // Only a game of turns knows how many moves it has.
  const turns = () => (infoOf(visit.puzzle).moveKind === "turn" ? infoOf(visit.puzzle).number : null);
  return strip(
    () => `${tallyOnShow().score}`,
    () => say.yourScore(state.outcome.used, turns()),
    () => wallTrouble() || say.rulesScore(rulesScore() ?? 0),
  );
}

/** False while a cascade runs, which has sentences of its own. */
export function playSentence() {
  if (!isAtRest()) return false;
  if (hasEnded()) return resultSentence();
  if (state.advice?.proven && !state.advice.line) return visit.path.length > 0 ? say.deadEnd : say.unsolvable;
  return aimSentence();
}

function resultSentence() {
  const { status, left, used, totalScore } = state.outcome;
  if (status === "exhausted") return `${words.answer.wallRunsOut(used)}.`;
  if (followsRule(visit.puzzle))
    return `${say.againstRule(totalScore, rulesScore())} ${earlyEnd(visit.puzzle, state.outcome)}`.trim();
  if (status === "solved") return say.solvedIn(visit.path.length);
  if (status === "dead") return say.dead;
  if (!countsCellsLeft(visit.puzzle)) return say.outOfPairs;
  if (left === 0) return say.cleared;
  const best = bestOutcome();
  if (!best || (!isProven() && left <= best.left)) return say.ended(left);
  return left === best.left ? say.optimal(left) : say.couldBe(left, best.left);
}

function aimSentence() {
  const preview = previewOfAim();
  const option = aimedOption();
  const gameWords = wordsOf(visit.puzzle).play;
  if (!preview || !option) return state.advice?.columns.length ? valuesExplained() : (gameWords ?? say).prompt;
  const isHinted = state.advice?.line?.[0] === option.move;
  if (gameWords) {
    const move = gameWords.aim(option, preview);
    return isHinted ? say.byRule(move) : move;
  }
  if (hasQueue(visit.puzzle)) {
    const placement = placementSentence(visit.puzzle, option.move, preview.landed);
    return isHinted ? say.hinted(placement) : placement;
  }
  const shot = say.aimShot(option.col, preview.removed.length);
  const value = state.advice?.columns[option.col];
  return value ? `${shot} ${say.columnValue(value.left, value.proven)}` : shot;
}

/** What the hint's numbers above the columns mean. */
export function valuesExplained() {
  const fewest = Math.min(...(state.advice?.columns ?? []).map(({ left }) => left));
  return fewest < SHOWN_WHOLE_BELOW ? say.valuesExplained : say.excessExplained(fewest);
}
