// What Play says of a game: the status above the board, and the sentence below it.

import { h, region } from "../app/dom.js";
import { bestOutcome, isPlayersTurn, isProven, isWon, rulesScore } from "../app/results.js";
import { state } from "../app/state.js";
import { lastIndex, momentAt } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { chip } from "../board/chip.js";
import { earlyEnd, placementSentence, valueName } from "../board/sentences.js";
import { statusLine, wallQueue, wallTrouble, withScore } from "../board/status.js";
import { countsCellsLeft, dropOf, followsRule, hasQueue, infoOf } from "../engine/puzzle.js";
import { wordsOf } from "../locales/games.js";
import { fill, place } from "../locales/helpers/format.js";
import { words } from "../locales/words.js";
import { aimedOption, previewOfAim } from "./aim.js";
import { SHOWN_WHOLE_BELOW } from "./preview.js";
import { say } from "./words.js";

/** The result is held back until its cascade has been seen. */
const isAtRest = () => state.cursor === lastIndex() && !state.isPlaying;
export const hasEnded = () => !isPlayersTurn() && isAtRest();
export const showsWin = () => isWon() && isAtRest();

export function playStatus() {
  const won = followsRule(visit.puzzle) ? say.beatRule : say.solved;
  const badge = h("span", { class: "badge good won", hidden: () => !showsWin() }, won);
  const queue = h("div", { class: "queue", role: "group", tabindex: 0, "aria-label": words.board.queue });
  const supply = hasQueue(visit.puzzle)
    ? region(queue, () => [visit.puzzle, state.outcome.used], piecesToCome)
    : wallQueue();
  return [statusLine(standing), badge, supply];
}

/** The counts follow the animation. */
function standing() {
  const { left, score, chain } = momentAt(state.cursor).tally;
  const { used } = state.outcome;
  const { number, moveKind } = infoOf(visit.puzzle);
  if (followsRule(visit.puzzle)) {
    // Only a game of turns knows how many moves it has.
    const headline = say.yourScore(used, moveKind === "turn" ? number : null);
    return { figure: score, headline, detail: wallTrouble() || say.rulesScore(rulesScore() ?? 0) };
  }
  if (!countsCellsLeft(visit.puzzle)) return { headline: withScore(words.board.chain(chain), score) };
  const best = bestOutcome();
  const searching = state.searching ? words.answer.searching : "";
  const detail = best ? say.target(best.left, isProven()) : searching;
  return { figure: left, headline: `${say.cellsLeft(left)} · ${say.shotsLeft(number - used)}`, detail };
}

function piecesToCome() {
  const { game, groups } = infoOf(visit.puzzle);
  return groups?.queue.slice(state.outcome.used).map((piece, index) => {
    const values = "pair" in piece ? piece.pair : [dropOf(game, piece).value];
    const names = values.map((value) => valueName(visit.puzzle, value));
    const label = "pair" in piece ? names.join(", ") : words.board.garbageDrop(dropOf(game, piece).counts);
    // A pair's first half is drawn below its second.
    const chips = values.toReversed().map((value) => chip(game, value));
    return h("span", { class: index === 0 ? "next" : null, role: "img", "aria-label": label, title: label }, chips);
  });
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
    const { aim, aimForNothing = aim } = gameWords;
    const { score } = preview;
    const values = { at: place(option.cells[0]), size: option.cells.length, degrees: 90 * option.turn, score };
    const move = fill(score ? aim : aimForNothing, values);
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
