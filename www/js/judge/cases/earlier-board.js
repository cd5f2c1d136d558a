// A counterexample takes the board. The board that the user had open is kept, one click away.

import { button } from "../../app/controls.js";
import { openScene } from "../../app/session.js";
import { newId, tabValue } from "../../app/storage.js";
import { visit } from "../../app/visit.js";
import { isOnShow, openWrongCase } from "./boards.js";
import { keepingInput } from "./input-box.js";
import { say } from "./words.js";

/** @import { WrongCase } from "../../../pkg/engine.js" */
/** @import { Visit } from "../../app/visit.js" */
/** @import { Puzzle } from "../../engine/engine.js" */

/** @type {ReturnType<typeof tabValue<{ visit: Visit, replacedBy: Puzzle }>>} */
const kept = tabValue("earlier-board");

/** Null once the user has left the counterexample. */
const earlierVisit = () => (kept.value && isOnShow(kept.value.replacedBy) ? kept.value.visit : null);

/** @param {WrongCase} wrong */
export function openCounterexample(wrong) {
  // After several verdicts in a row, the way back still leads to the user's own board.
  kept.set({ visit: earlierVisit() ?? visit, replacedBy: wrong.puzzle });
  keepingInput(() => openWrongCase(wrong));
}

function openEarlierBoard() {
  const earlier = earlierVisit() ?? visit;
  const mode = earlier.isSealed ? "challenge" : "replay";
  const context = /** @type {const} */ ({ ...earlier, id: newId(), tab: "code", pane: "board", view: null });
  keepingInput(() => openScene({ puzzle: earlier.puzzle, moves: earlier.path, step: earlier.step, mode }, context));
}

export const earlierBoardButton = () =>
  button(say.earlierBoard, openEarlierBoard, {
    class: "small earlier-board",
    hidden: () => isOnShow((earlierVisit() ?? visit).puzzle),
  });
