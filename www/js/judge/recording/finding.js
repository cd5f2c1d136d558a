// The parts of a verdict that come from its recording: where the program goes wrong, and its board at that moment.

import { smallButton, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { bare } from "../../board/step.js";
import { unbroken } from "../../board/caption.js";
import { differingCells } from "../../engine/puzzle.js";
import { boardPair } from "../cases/board-pair.js";
import { findingSentence, rightRunSentence } from "./sentence.js";
import { ofVerdict } from "./state.js";
import { watchRecording } from "./watch.js";
import { say } from "./words.js";

/** @import { Board } from "../../../pkg/engine.js" */
/** @import { Child } from "../../app/dom.js" */
/** @import { Picture } from "../../board/step.js" */

/** It carries the finding's place for scripts. @type {(stage: string, isOutdated: () => boolean, ...children: Child[]) => HTMLElement} */
export function findingBox(stage, isOutdated, ...children) {
  const [line = ""] = ofVerdict.suspectLines;
  const current = (/** @type {string | number} */ value) => () => (isOutdated() ? null : value);
  return h("div", { class: "where", "data-stage": current(stage), "data-line": current(line) }, children);
}

/** @param {() => boolean} isOutdated */
export function locationView(isOutdated) {
  const { analysis, finding: found, isBusy } = ofVerdict;
  if (!analysis) return isBusy && h("p", { class: "soft", role: "status" }, say.recording);
  const rightRun = rightRunSentence(analysis.puzzle, found.steps);
  return findingBox(
    found.stage || found.part,
    isOutdated,
    h("h3", {}, say.parts[found.part]),
    h("p", {}, unbroken(findingSentence(found))),
    rightRun && soft(unbroken(rightRun)),
    analysis.earlier && h("p", {}, say.earlier, " ", unbroken(findingSentence(analysis.earlier))),
    analysis.isCut && found.part !== "stopped" && soft(say.cut(analysis.playback.length)),
  );
}

/** The program's board beside the right one. Null if the recording has no board to show. */
export function recordedBoards() {
  const { analysis, finding } = ofVerdict;
  const { before, theirs, right, cells } = finding;
  if (!analysis || !theirs) return null;
  /** @type {[string, Picture][]} */
  const boards = [[say.yourBoard, bare(theirs)]];
  if (right) boards.push([say.rightBoard, bare(right)]);
  const isShown = (/** @type {Board} */ board) =>
    boards.some(([, shown]) => differingCells(shown.board, board).length === 0);
  if (before && !isShown(before)) boards.unshift([say.lastRight, bare(before)]);
  return boardPair(analysis.puzzle, boards, cells);
}

/** It opens at the moment that goes wrong. @param {() => boolean} isHeldBack */
export const watchButton = (isHeldBack) =>
  smallButton(say.watch, () => watchRecording(ofVerdict, ofVerdict.finding.at), {
    hidden: () => isHeldBack() || ofVerdict.isBusy || !ofVerdict.recorded?.recording,
  });
