// Loading the tabs, and the views over them.

import { features, loadFeature } from "../app/load-feature.js";
import { complain } from "../app/notices.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { loadedTabs, loadedViews, nameOfMode } from "../board/mode.js";
import { loadPart } from "../engine/engine.js";
import { isSimulation } from "../engine/puzzle.js";

/** @import { Tab } from "../app/visit.js" */
/** @import { Mode } from "../board/mode.js" */
/** @typedef {{ mode: Mode, ready?: () => Promise<unknown> }} TabModule `ready` is awaited before it first shows. */
/**
 * @typedef {Pick<TabModule, "ready"> & { modeOfView: () => Mode | null }} ViewModule It shows something over a tab,
 *   such as a lesson. A null mode leaves the tab on show.
 */

/** A link opens in one of these, so they load by themselves. @type {Tab[]} */
export const FIRST_TABS = ["watch", "play"];

/** @param {keyof Features["tabs"]} tab */
export async function loadTab(tab) {
  const load = FIRST_TABS.some((first) => first === tab) ? loadPart : loadFeature;
  // Showing a question's answer must not wait for the replay's controls.
  if (tab === "question") await loadTab(isSimulation(visit.puzzle) ? "simulation" : "watch");
  if (loadedTabs[tab]) return;
  /** @type {Promise<TabModule>} */
  const importing = features.tabs[tab]();
  const module = await load(importing);
  await module.ready?.();
  loadedTabs[tab] = module.mode;
}

/** @param {string} letter */
async function loadView(letter) {
  const importView = features.views[letter];
  if (!importView || loadedViews[letter]) return;
  const module = await loadFeature(importView());
  await module.ready?.();
  loadedViews[letter] = module.modeOfView;
}

/** Loads the visit's tab and view. */
export function loadMode() {
  Promise.all([loadTab(nameOfMode()), visit.view && loadView(visit.view[0])]).then(() => update(), complain);
}
