// The player's moves: playing, undoing and asking for help.

import { playedThrough, withLine } from "../app/lines.js";
import { warn } from "../app/notices.js";
import { switchTab, unseal } from "../app/session.js";
import { findAdvice } from "../app/solver.js";
import { state, update } from "../app/state.js";
import { endOfMove, goTo, lastIndex, playOn, show } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { playTo } from "../board/lines.js";
import { countsCellsLeft, infoOf } from "../engine/puzzle.js";
import { aimAt, aimedCell } from "./aim.js";
import { say } from "./words.js";

/** @import { Move } from "../engine/engine.js" */

/** Goes to a position. The aim stays on a column, but a group or a block is gone after its move. @param {Move[]} path */
export function goToPosition(path) {
  const cell = aimedCell();
  const kind = infoOf(visit.puzzle).moveKind;
  const keepsAim = kind === "place" || (kind === "shot" && state.aim !== null);
  playTo(path);
  if (keepsAim) aimAt(cell, 0);
}

/** @param {Move} move */
function playMove(move) {
  const before = lastIndex();
  goToPosition([...visit.path, move]);
  goTo(before);
  playOn();
}

export function playAim() {
  if (state.aim === null) aimAt();
  else playMove(state.aim);
}

const undoneMove = () => playedThrough(visit.lines, visit.path)?.[visit.path.length];

export const canRedo = () => undoneMove() !== undefined;
export const undo = () => goToPosition(visit.path.slice(0, -1));
export const restart = () => goToPosition([]);

export function redo() {
  const move = undoneMove();
  if (move !== undefined) playMove(move);
}

/** The value of every column, or else the next move of a solution or of the problem's rule. */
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
  unseal();
  switchTab("watch");
  show({ path, lines: withLine(visit.lines, path, "solver") });
  if (!advice.proven && countsCellsLeft(visit.puzzle)) warn("notProven", "line", () => say.notProven);
  goTo(endOfMove(played.length));
  playOn();
}
