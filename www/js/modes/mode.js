// What each tab adds to the one board. Build and Debug are loaded when first wanted.

import { loadPart } from "../engine/engine.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

/** @import { Cell } from "../engine/engine.js" */
/** @import { Tab } from "../state/state.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys By `KeyboardEvent.key`, with "Ctrl+" and "Shift+" before it. */
/**
 * @typedef {object} Mode
 * @property {() => Child[]} status Above the board.
 * @property {() => Child[]} dock Below the board.
 * @property {() => Child[]} panel Beside the board.
 * @property {() => Keys} keys
 * @property {() => string | false} [caption] In place of the step's sentence.
 * @property {(event: PointerEvent, cell: Cell | null) => void} [pointer]
 */

/** @type {Tab[]} */
export const TABS = ["watch", "play", "build", "debug"];

/** @type {Partial<Record<Tab, Mode>>} */
const loaded = { watch, play };

/** Watch stands in until the tab's own module has arrived. */
export const modeOf = (/** @type {Tab} */ tab) => loaded[tab] ?? watch;

/** @param {Tab} tab */
export async function loadMode(tab) {
  if (tab === "build") loaded.build ??= (await loadPart(import("./build.js"))).build;
  if (tab === "debug") loaded.debug ??= (await loadPart(import("./debug.js"))).debug;
}
