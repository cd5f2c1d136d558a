// The page's one running search: the best line from the start, or advice from the player's position.

import { followsRule, isSolvable } from "../engine/puzzle.js";
import { loadPart } from "../engine/engine.js";
import { complain } from "./notices.js";
import { answersThrough, bestLine, bestOf, isProven, lineBy, outcomeOf } from "./results.js";
import { state, update } from "./state.js";
import { show } from "./timeline.js";
import { isSameLine, labelsAt, startsWith, withLabelMoved, withLine } from "./lines.js";
import { changeVisit, visit } from "./visit.js";

/** @import { Aim, Move, Progress } from "../engine/engine.js" */

let running = new AbortController();
/** Whether a search for advice interrupted the one for the best line, which must then be started again. */
let wasBestInterrupted = false;
/** What the last search from the start was asked for. @type {Aim} */
let lastAim = "best";

/** Ends the search. What it has found so far stays on show. */
export function stopSearch() {
  running.abort();
  update({ searching: null });
}

/** @param {Aim} aim */
export function findBest(aim) {
  lastAim = aim;
  wasBestInterrupted = false;
  if (!isSolvable(visit.puzzle)) return stopSearch();
  if (followsRule(visit.puzzle)) {
    stopSearch();
    update({ proof: { proven: true, solutions: [], cut: false } });
    changeVisit({ lines: withLabelMoved(visit.lines, lineBy(visit.puzzle, "ruleLine"), "best") });
    return followBest();
  }
  run("best", [], aim, ({ line, proven, solutions, cut }) => {
    // A search that starts over must not replace what an earlier one found with less.
    if (proven || solutions.length >= (state.proof?.solutions.length ?? 0))
      update({ proof: { proven, solutions, cut } });
    rankLines(line, proven);
  });
}

/** Starts a stopped search again, so that one for all solutions still says whether there is only one. */
export const resumeSearch = () => findBest(lastAim);

/**
 * Gives the label "best" to the best of all the lines held and a new one, whoever found it.
 * @param {Move[] | null} found
 * @param {boolean} winsTies
 */
export function rankLines(found = null, winsTies = false) {
  // The problem's rule gives the answer, however well anyone plays.
  if (followsRule(visit.puzzle)) return;
  const { path, tab } = visit;
  const known = bestLine();
  const best = bestOf([...(winsTies ? [found, known] : [known, found]), ...answersThrough([])]);
  if (!best || (known && isSameLine(known, best))) return;
  // A better line takes over only while nobody has begun to watch the last one.
  const isOnKnown = known !== null && isSameLine(known, path) && labelsAt(visit.lines, path).length === 1;
  const isKept = isOnKnown && (state.cursor > 0 || state.isPlaying);
  const lines = withLabelMoved(isKept ? withLine(visit.lines, path, "solver") : visit.lines, best, "best");
  if (isOnKnown && !isKept && tab !== "play") show({ lines, path: best });
  else changeVisit({ lines });
  followBest();
}

/** With no other line chosen, Watch and Code show the best one. */
export function followBest() {
  const { tab, lines, path } = visit;
  const best = bestLine();
  const showsAnswer = !visit.isSealed && (tab === "watch" || tab === "code");
  const hasChosenLine = path.length > 0 || labelsAt(lines, path).length > 0;
  if (best && showsAnswer && !hasChosenLine) show({ path: best });
}

/**
 * Searches from the player's position. Gives the final advice, or null if the player has moved on.
 * @param {Aim} aim
 */
export async function findAdvice(aim) {
  const { path, tab, puzzle } = visit;
  const hasMovedOn = () => !isSameLine(path, visit.path) || tab !== visit.tab || puzzle !== visit.puzzle;
  if (followsRule(puzzle)) {
    update({ advice: { proven: true, line: state.replay.ruleLine(), columns: [] } });
    return state.advice;
  }
  const best = bestLine();
  if (aim === "best" && best && isProven() && startsWith(best, path)) {
    advise({ proven: true, line: best.slice(path.length), columns: [] });
    return state.advice;
  }
  wasBestInterrupted ||= state.searching === "best";
  const last = await run("advice", path, aim, (found) => {
    if (!hasMovedOn()) advise(found);
  });
  // After Stop, no search starts by itself.
  if (wasBestInterrupted && !state.searching && (hasMovedOn() || last?.proven)) resumeSearch();
  return last && !hasMovedOn() ? state.advice : null;
}

/**
 * Joins what a search says with the better lines that the page holds already.
 * @param {Pick<Progress, "proven" | "line" | "columns">} found
 */
function advise(found) {
  const { path } = visit;
  const earlier = state.advice;
  const whole = (/** @type {Move[] | null | undefined} */ rest) => (rest ? [...path, ...rest] : null);
  const held = answersThrough(path).filter((line) => line.length > path.length);
  const line = bestOf([whole(found.line), whole(earlier?.line), ...held]);
  const columns = (found.columns.length > 0 ? found.columns : (earlier?.columns ?? [])).map((value, col) => {
    const through = [line ?? [], ...held].filter((moves) => moves.length > path.length);
    const lefts = through.filter((moves) => moves[path.length] === col).map((moves) => outcomeOf(moves).left);
    const before = earlier?.columns[col] ?? value;
    return { left: Math.min(value.left, before.left, ...lefts), proven: value.proven || before.proven };
  });
  update({ advice: { proven: found.proven, line: line && line.slice(path.length), columns } });
  rankLines(line);
}

/**
 * @param {"best" | "advice"} searching
 * @param {Move[]} moves
 * @param {Aim} aim
 * @param {(progress: Progress) => void} onProgress
 */
async function run(searching, moves, aim, onProgress) {
  running.abort();
  const mine = new AbortController();
  running = mine;
  const { puzzle } = visit;
  update({ searching, searched: null });
  try {
    // Most games need no search, so it is no part of a first picture.
    const { search } = await loadPart(import("../engine/search.js"));
    const last = await search({ puzzle, moves, aim }, mine.signal, (progress) => {
      update({ searched: progress });
      onProgress(progress);
    });
    if (running !== mine || puzzle !== visit.puzzle) return null;
    onProgress(last);
    return last;
  } catch (error) {
    complain(error);
    return null;
  } finally {
    if (running === mine) update({ searching: null });
  }
}
