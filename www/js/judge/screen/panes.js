// Which part of the Code screen is in front. It is part of the visit, so reload and Back keep it.

import { update } from "../../app/state.js";
import { changeVisit } from "../../app/visit.js";

/** @import { Pane } from "../../app/visit.js" */

const narrowScreen = matchMedia("(max-width: 50rem)");
narrowScreen.addEventListener("change", () => update());

/** Whether the editor is a tab like the others. Otherwise it is always in sight, beside them. */
export const isNarrow = () => narrowScreen.matches;

/** @param {Pane} pane */
export function showPane(pane) {
  if (pane !== "editor" || isNarrow()) changeVisit({ pane });
}
