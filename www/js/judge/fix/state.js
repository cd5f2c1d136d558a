// The search for a fix of the program that was judged last. What it has found lasts as long as the tab.

import { update } from "../../app/state.js";
import { tabValue } from "../../app/storage.js";

/** @import { Fix } from "./change.js" */
/** @typedef {{ source: string, fixes: Fix[], isFinished: boolean }} Found A search that was stopped is not finished. */

/** @type {ReturnType<typeof tabValue<Found>>} */
export const found = tabValue("fixes");
export const setFound = found.set;
/** `stopper` is set while a search is under way. */
export const fixSearch = { stopper: /** @type {AbortController | null} */ (null) };

export function stopFixSearch() {
  fixSearch.stopper?.abort();
  fixSearch.stopper = null;
  update();
}
