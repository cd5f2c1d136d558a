// Setting the player's position, which Play, Watch and the list of lines all do.

import { switchTab } from "../app/session.js";
import { rankLines, stopSearch } from "../app/solver.js";
import { state, update } from "../app/state.js";
import { goTo, lastIndex, show } from "../app/timeline.js";
import { withPlayed } from "../app/lines.js";
import { visit } from "../app/visit.js";
import { infoOf } from "../engine/puzzle.js";
import { aimAt, aimedCell } from "./aim.js";

/** @import { Move } from "../engine/engine.js" */

/** Goes to a position. The moves that led to the last one stay in the tree. */
export function playTo(/** @type {Move[]} */ path) {
  const cell = aimedCell();
  const kind = infoOf(visit.puzzle).moveKind;
  // The aim stays on a column. A group or a block is gone after its move, so there is nothing to stay on.
  const keepsAim = kind === "place" || (kind === "shot" && state.aim !== null);
  if (state.searching === "advice") stopSearch();
  show({ path, lines: withPlayed(visit.lines, path) });
  update({ notices: state.notices.filter(({ about }) => about === "page") });
  rankLines();
  if (keepsAim) aimAt(cell, 0);
  goTo(lastIndex());
}

/** Takes over from the line on show, after these moves of it. */
export function playFrom(/** @type {Move[]} */ moves) {
  switchTab("play");
  playTo(moves);
}
