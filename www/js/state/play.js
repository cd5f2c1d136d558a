// The player's moves: aiming, playing, undoing and asking for help.

import { replay, unwrap } from "../engine/engine.js";
import { notify } from "./notices.js";
import { columnOf, gameOf, removedBy, sideOf } from "./puzzle.js";
import { switchTab, watchLine } from "./session.js";
import { findAdvice, stopSearch } from "./solver.js";
import { state, update } from "./state.js";
import { goTo, lastIndex, playOn, showLine } from "./timeline.js";

/** @import { Preview } from "../draw/guides.js" */
/** @import { Move, Replay, Step } from "../engine/engine.js" */

const SIDES = /** @type {const} */ (["U", "R", "D", "L"]);
const middle = () => Math.floor((state.puzzle.board.width - 1) / 2);
const aimedColumn = () => (state.aim === null ? middle() : columnOf(state.aim));

/**
 * Aims at the legal move nearest to a column, with the pair turned this way if it can be.
 * @param {number} col
 * @param {string} side
 */
export function aimAt(col = aimedColumn(), side = sideOf(state.aim)) {
  const cost = (/** @type {Move} */ move) => Math.abs(columnOf(move) - col) + (sideOf(move) === side ? 0 : 100);
  const aim = state.replay.legalMoves().sort((a, b) => cost(a) - cost(b))[0] ?? null;
  if (aim !== state.aim) update({ aim });
}

export const shiftAim = (/** @type {number} */ columns) => aimAt(aimedColumn() + (state.aim === null ? 0 : columns));

/** Turns the pair clockwise, or the other way for -1, past any side that is not possible. */
export function turnAim(/** @type {1 | -1} */ direction) {
  const possible = new Set(state.replay.legalMoves().map(sideOf));
  const now = SIDES.indexOf(sideOf(state.aim));
  const sides = [1, 2, 3].map((turns) => SIDES[(now + turns * direction + 4) % 4]);
  aimAt(
    aimedColumn(),
    sides.find((side) => possible.has(side)),
  );
}

/** @type {{ from: Replay, aim: Move, preview: Preview } | undefined} */
let previewed;

/** What the aimed move would place, and remove before anything falls. */
export function previewOfAim() {
  const { aim, replay: from } = state;
  if (aim === null) return null;
  if (previewed?.from !== from || previewed.aim !== aim) {
    const ahead = unwrap(replay(state.puzzle, [...state.moves, aim]));
    /** @type {Preview} */
    const preview = { col: columnOf(aim), landed: [], removed: [] };
    for (let index = from.length; index < ahead.length; index++) {
      const step = /** @type {Step} */ (ahead.step(index));
      if (
        step.event.kind === "fall" ||
        step.event.kind === "garbage" ||
        (step.id.round > 1 && step.id.phase !== "blast")
      )
        break;
      if (step.event.kind === "pair") preview.landed = step.event.landed;
      preview.removed = preview.removed.concat(removedBy(step));
    }
    ahead.free();
    previewed = { from, aim, preview };
  }
  return previewed.preview;
}

/**
 * @param {Move[]} played
 * @param {Move[]} undone
 */
function setPlayed(played, undone) {
  const col = aimedColumn();
  const keepsAim = state.aim !== null || gameOf(state.puzzle) !== "bricks";
  if (state.searching === "advice") stopSearch();
  showLine(played);
  update({ played, undone, advice: null, aim: null, notices: [] });
  if (keepsAim) aimAt(col, "U");
  goTo(lastIndex());
}

/** @type {(move: Move, undone: Move[]) => void} */
function playMove(move, undone) {
  const before = lastIndex();
  setPlayed([...state.played, move], undone);
  goTo(before);
  playOn();
}

export function playAim() {
  if (state.aim === null) aimAt();
  else playMove(state.aim, []);
}

export function undo() {
  if (state.played.length > 0) setPlayed(state.played.slice(0, -1), [...state.played.slice(-1), ...state.undone]);
}

export function redo() {
  if (state.undone.length > 0) playMove(state.undone[0], state.undone.slice(1));
}

export const restart = () => setPlayed([], [...state.played, ...state.undone]);

/** Takes over from the line on show, after these moves of it. */
export function playFrom(/** @type {Move[]} */ moves) {
  switchTab("play");
  setPlayed(moves, []);
}

/** For bricks, the value of every column. For pairs, the next move of a solution. */
export async function hint() {
  const isBricks = gameOf(state.puzzle) === "bricks";
  goTo(lastIndex());
  const line = await adviceLine(isBricks ? "all" : "best");
  if (line?.length && !isBricks) update({ aim: line[0] });
}

export async function solveFromHere() {
  const line = await adviceLine("best");
  if (!line) return;
  const here = lastIndex();
  const isProven = state.advice?.proven;
  switchTab("watch");
  watchLine([...state.played, ...line]);
  if (!isProven && gameOf(state.puzzle) === "bricks")
    notify({ tone: "warn", lines: (words) => [words.play.notProven] });
  goTo(here);
  playOn();
}

/** @param {"best" | "all"} aim */
async function adviceLine(aim) {
  const advice = await findAdvice(aim);
  if (advice?.proven && !advice.line) notify({ tone: "warn", lines: (words) => [words.play.deadEnd] });
  return advice?.line;
}
