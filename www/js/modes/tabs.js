// The mode of each tab. Build and Debug are loaded when first wanted.

import { loadWithWords } from "../wording/words.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

/** @import { Tab } from "../state/visit.js" */
/** @import { Mode } from "./mode.js" */

/** @type {Partial<Record<Tab, Mode>>} */
const loaded = { watch, play };

/** Watch stands in until the tab's own module has arrived. */
export const modeOf = (/** @type {Tab} */ tab) => loaded[tab] ?? watch;

/** @param {Tab} tab */
export async function loadMode(tab) {
  if (tab === "build") loaded.build ??= (await loadWithWords(import("./build.js"))).build;
  if (tab === "debug") loaded.debug ??= await (await loadWithWords(import("./debug.js"))).styledDebug();
}
