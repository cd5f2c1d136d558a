// The player's moves: aiming, playing, undoing and asking for help.

import { replay, unwrap } from "../engine/engine.js";
import { warn } from "./notices.js";
import { columnOf, countsCellsLeft, hasQueue, removedBy, sideOf } from "./puzzle.js";
import { switchTab } from "./session.js";
import { findAdvice, rankLines, stopSearch } from "./solver.js";
import { state, update } from "./state.js";
import { endOfMove, goTo, lastIndex, playOn, show } from "./timeline.js";
import { playedThrough, withLine, withPlayed } from "./tree.js";
import { lineOnShow, visit } from "./visit.js";

/** @import { Preview } from "../draw/guides.js" */
/** @import { Move, Replay, Step } from "../engine/engine.js" */

const SIDES = /** @type {const} */ (["U", "R", "D", "L"]);
const middle = () => Math.floor((visit.puzzle.board.width - 1) / 2);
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
    const ahead = unwrap(replay(visit.puzzle, [...lineOnShow(), aim]));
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

/** Goes to a position. The moves that led to the last one stay in the tree. */
export function playTo(/** @type {Move[]} */ path) {
  const col = aimedColumn();
  const keepsAim = state.aim !== null || hasQueue(visit.puzzle);
  if (state.searching === "advice") stopSearch();
  show({ path, tree: withPlayed(visit.tree, path) });
  update({ notices: state.notices.filter(({ about }) => about === "page") });
  rankLines();
  if (keepsAim) aimAt(col, "U");
  goTo(lastIndex());
}

/** @param {Move} move */
function playMove(move) {
  const before = lastIndex();
  playTo([...visit.path, move]);
  goTo(before);
  playOn();
}

export function playAim() {
  if (state.aim === null) aimAt();
  else playMove(state.aim);
}

const undoneMove = () => playedThrough(visit.tree, visit.path)?.[visit.path.length];

export const canRedo = () => undoneMove() !== undefined;
export const undo = () => playTo(visit.path.slice(0, -1));
export const restart = () => playTo([]);

export function redo() {
  const move = undoneMove();
  if (move !== undefined) playMove(move);
}

/** Takes over from the line on show, after these moves of it. */
export function playFrom(/** @type {Move[]} */ moves) {
  switchTab("play");
  playTo(moves);
}

/** The value of every column, or for a goal, the next move of a solution. */
export async function hint() {
  const hasValues = countsCellsLeft(visit.puzzle);
  goTo(lastIndex());
  const advice = await findAdvice(hasValues ? "all" : "best");
  if (advice?.line?.length && !hasValues) update({ aim: advice.line[0] });
}

export async function solveFromHere() {
  goTo(lastIndex());
  const advice = await findAdvice("best");
  if (!advice?.line) return;
  const played = visit.path;
  const path = [...played, ...advice.line];
  switchTab("watch");
  show({ path, tree: withLine(visit.tree, path, "solver") });
  if (!advice.proven && countsCellsLeft(visit.puzzle)) warn("notProven", "line");
  goTo(endOfMove(played.length));
  playOn();
}
