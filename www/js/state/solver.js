// The page's one running search: the best line from the start, or advice from the player's position.

import { search } from "../engine/search.js";
import { complain } from "./notices.js";
import { gameOf, isSameLine, isSolvable } from "./puzzle.js";
import { state, update } from "./state.js";
import { showLine } from "./timeline.js";

/** @import { Aim, Move, Progress } from "../engine/engine.js" */

let running = new AbortController();
/** Whether advice has taken the place of an unfinished search for the best line. */
let isBestOwed = false;

/** Ends the search. What it has found so far stays on show. */
export function stopSearch() {
  running.abort();
  update({ searching: null });
}

/** @param {Aim} aim */
export function findBest(aim = "best") {
  isBestOwed = false;
  if (!isSolvable(state.puzzle)) return stopSearch();
  run("best", [], aim, (best) => {
    if (!improves(best, state.best)) return;
    update({ best });
    // A better line takes over only while nobody has begun to watch the last one.
    const isUnwatched = state.moves.length === 0 || (state.cursor === 0 && !state.isPlaying);
    const isWatchable = (state.tab === "watch" || state.tab === "debug") && !state.given && state.dialog !== "share";
    if (isWatchable && isUnwatched && best.line && !isSameLine(best.line, state.moves)) showLine(best.line);
  });
}

/**
 * Gives the last word of the search, or null if the player has moved on.
 * @param {Aim} aim
 */
export async function findAdvice(aim) {
  const { played, tab } = state;
  isBestOwed ||= state.searching === "best";
  update({ advice: null });
  const advice = await run("advice", played, aim, (advice) => played === state.played && update({ advice }));
  const hasMovedOn = played !== state.played || tab !== state.tab;
  // Not after Stop, which should leave the machine quiet.
  if (isBestOwed && !state.searching && (hasMovedOn || advice?.proven)) findBest();
  return hasMovedOn ? null : advice;
}

/**
 * A search that starts over must not replace what an earlier one found with less.
 * @param {Progress} found
 * @param {Progress | null} known
 */
function improves(found, known) {
  if (found.proven || !known?.line) return true;
  return found.line !== null && (gameOf(state.puzzle) !== "bricks" || found.left <= known.left);
}

/**
 * @param {"best" | "advice"} searching
 * @param {Move[]} moves
 * @param {Aim} aim
 * @param {(progress: Progress) => void} onProgress
 */
async function run(searching, moves, aim, onProgress) {
  running.abort();
  const mine = (running = new AbortController());
  const { puzzle } = state;
  update({ searching, searched: 0 });
  try {
    const last = await search({ puzzle, moves, aim }, mine.signal, (progress) => {
      // Never 0, which would mean that there has been no report yet.
      update({ searched: Math.max(progress.fraction, 0.01) });
      onProgress(progress);
    });
    if (running !== mine || puzzle !== state.puzzle) return null;
    onProgress(last);
    return last;
  } catch (error) {
    complain(error);
    return null;
  } finally {
    if (running === mine) update({ searching: null });
  }
}
