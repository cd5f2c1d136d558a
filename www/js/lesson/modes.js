// The lessons, which load when one is first opened.

import { visit } from "../app/visit.js";
import { loadWholeEngine } from "../engine/engine.js";
import { countsCellsLeft } from "../engine/puzzle.js";
import { inside } from "./inside.js";
import { route } from "./route.js";
import { browsing, running } from "./tree.js";

/** Lessons run the full engine on the page's own thread, so that a small step shows at once. */
export const ready = loadWholeEngine;

export function modeOfView() {
  const { lesson, beat } = route();
  if (lesson === "s" || !countsCellsLeft(visit.puzzle)) return inside;
  return beat === null ? browsing : running;
}
