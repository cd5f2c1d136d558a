// The mode of each tab, and of the lessons. Build, Debug and the lessons are loaded when first wanted.

import { loadPart } from "../engine/engine.js";
import { visit } from "../state/visit.js";
import { loadWithWords } from "../wording/words.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

/** @import { Tab } from "../state/visit.js" */
/** @import { Mode } from "./mode.js" */

/** @type {Partial<Record<Tab, Mode>>} */
const loaded = { watch, play };
/** @type {(() => Mode) | undefined} */
let lesson;

/** Watch stands in until the mode's own module has arrived. */
export const currentMode = () => (visit.view && lesson ? lesson() : (loaded[visit.tab] ?? watch));

export async function loadMode() {
  const { tab, view } = visit;
  if (view) lesson ??= await (await loadPart(import("../lesson/modes.js"))).load();
  if (tab === "build") loaded.build ??= (await loadWithWords(import("./build.js"))).build;
  if (tab === "debug") loaded.debug ??= await (await loadWithWords(import("./debug.js"))).styledDebug();
}
