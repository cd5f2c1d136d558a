// Opening a link whose view carries packed data, such as a pass or a finding.

import { memoizeLast } from "../app/memoize.js";
import { notify } from "../app/notices.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { say } from "./words.js";

/** @import { Mode } from "../board/mode.js" */

/**
 * Gives a view's `modeOfView`, which is null until the data has been unpacked. A refused link shows only its board.
 * @param {(view: string) => Promise<Mode | "damaged" | "newer">} unpack If it throws, the link counts as damaged.
 */
export function receivedView(unpack) {
  /** @type {(view: string, puzzle: unknown) => { mode: Mode | null }} */
  const unpacked = memoizeLast((view) => {
    const result = { mode: /** @type {Mode | null} */ (null) };
    /** @param {Mode | "damaged" | "newer"} opened */
    function show(opened) {
      if (typeof opened !== "string") result.mode = opened;
      else notify({ topic: "error", about: "puzzle", tone: "bad", lines: () => [say.refused[opened]] });
      update();
    }
    unpack(view).then(show, () => show("damaged"));
    return result;
  });
  // Each opening of a link has a puzzle of its own, so a refusal is told again after Back or a second paste.
  return () => unpacked(visit.view ?? "", visit.puzzle).mode;
}
