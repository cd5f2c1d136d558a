// What a feature hands to the frame. ../features.js lists them, and main.js passes that list in.

import { loadFeature } from "../app/load-feature.js";
import { visit } from "../app/visit.js";
import { loadedTabs, loadedViews, nameOfMode } from "../board/current-mode.js";
import { loadPart } from "../engine/engine.js";
import { isSimulation } from "../engine/puzzle.js";

/** @import { Child } from "../app/dom.js" */
/** @import { DialogName } from "../app/state.js" */
/** @import { Tab } from "../app/visit.js" */
/** @import { Mode } from "../board/mode.js" */

/**
 * @template T
 * @typedef {() => Promise<T>} Lazy Imports a module when it is first wanted.
 */
/**
 * @typedef {object} View A module that shows something over a tab, such as a lesson.
 * @property {() => Mode | null} modeOfView For `visit.view`. Null leaves the tab on show.
 * @property {() => Promise<unknown>} [ready] Awaited before it first shows.
 */
/**
 * @typedef {object} Dialog
 * @property {() => string} title
 * @property {() => Child[]} content
 * @property {() => Promise<unknown>} [ready] Awaited each time before it shows.
 * @property {() => void} [leave]
 */
/**
 * @typedef {object} Features
 * @property {Record<Tab | "simulation" | "question", Lazy<{ mode: Mode, ready?: () => Promise<unknown> }>>} tabs
 * @property {Record<string, Lazy<View> | undefined>} views By the first letter of `visit.view`.
 * @property {Record<DialogName, Lazy<Dialog>>} dialogs
 * @property {Lazy<{ bar: () => Child[] }>} setBar
 */

export const features = /** @type {Features} */ ({});

export const useFeatures = (/** @type {Features} */ list) => Object.assign(features, list);

/** A link opens in one of these, so they load without the styles and words that other features wait for. @type {Tab[]} */
export const FIRST_TABS = ["watch", "play"];

/** @param {keyof Features["tabs"]} tab */
export async function loadTab(tab) {
  const load = FIRST_TABS.some((first) => first === tab) ? loadPart : loadFeature;
  // Showing a question's answer must not wait for the replay's controls.
  if (tab === "question") await loadTab(isSimulation(visit.puzzle) ? "simulation" : "watch");
  if (loadedTabs[tab]) return;
  const module = await load(features.tabs[tab]());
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
export const loadMode = () => Promise.all([loadTab(nameOfMode()), visit.view && loadView(visit.view[0])]);
