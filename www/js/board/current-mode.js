// Which mode is on show: the tab's, or that of a view over it.

import { isHeldBack, visit } from "../app/visit.js";
import { fitsLink, hasMoves, isSimulation } from "../engine/puzzle.js";
import { sealed } from "./sealed.js";

/** @import { Tab } from "../app/visit.js" */
/** @import { Mode } from "./mode.js" */

/** The frame adds each tab once it has loaded. @type {Record<string, Mode | undefined>} */
export const loadedTabs = {};
/** The same for the views, by their first letter. @type {Record<string, (() => Mode | null) | undefined>} */
export const loadedViews = {};

/** Stands in while a tab loads. @type {Mode} */
const EMPTY = { status: () => [], dock: () => [], panel: () => [], keys: () => ({}) };

/**
 * A simulation has a Watch tab of its own, and so has a challenge with no moves.
 * @type {(tab?: Tab) => Tab | "simulation" | "question"}
 */
export function nameOfMode(tab = visit.tab) {
  if (tab !== "watch") return tab;
  if (visit.isSealed && !hasMoves(visit.puzzle) && fitsLink(visit.puzzle)) return "question";
  return isSimulation(visit.puzzle) ? "simulation" : tab;
}

export function currentMode() {
  const { view } = visit;
  const tab = nameOfMode();
  if (isHeldBack()) return loadedTabs[tab]?.whileSealed ?? sealed;
  const overTab = view && loadedViews[view[0]]?.();
  return overTab || loadedTabs[tab] || EMPTY;
}
