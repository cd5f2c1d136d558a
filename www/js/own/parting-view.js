// Where the two programs part: their boards side by side, and the lines that made them.

import { message } from "../app/controls.js";
import { h } from "../app/dom.js";
import { unbroken } from "../board/caption.js";
import { boardTable } from "../judge/debugger/grids.js";
import { lineButton } from "../judge/editor/editor.js";
import { findingSentence, suspectLines } from "../judge/recording/sentence.js";
import { listing } from "../lesson/listing.js";
import { say } from "./words.js";

/** @import { Board, Parting } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Comparison } from "./parting.js" */

/** @type {(comparison: Comparison, isOutdated: () => boolean) => Child[]} */
export function partingView({ parting, isCut, rightSource }, isOutdated) {
  if (parting?.kind === "parted") return partedView(parting, rightSource, isOutdated);
  const where = { "data-stage": () => (isOutdated() ? null : "unknown"), "data-line": "" };
  return [h("p", { class: "where", ...where }, whyNotParted(parting), isCut && ` ${say.parting.cut}`)];
}

/** @type {(parting: Parting | null) => string} */
function whyNotParted(parting) {
  if (!parting) return say.parting.notRecorded;
  if (parting.kind === "noGrid") return say.parting.noGrid;
  return say.parting.sameBoards(parting.theirName, parting.rightName);
}

/** @type {(parted: Extract<Parting, { kind: "parted" }>, rightSource: string, isOutdated: () => boolean) => Child[]} */
function partedView({ finding, theirName, rightName, isText, isConfirmed, rightLines }, rightSource, isOutdated) {
  const { before, theirs, right, cells } = finding;
  const line = suspectLines(finding)[0] ?? null;
  const current = (/** @type {string | number} */ value) => () => (isOutdated() ? null : value);
  /** @type {(caption: string, board: Board | null, isRinged?: boolean) => Child} */
  const table = (caption, board, isRinged = true) => board && boardTable(caption, board, isText, isRinged ? cells : []);
  const isBeforeShown = [theirs, right].some((board) => `${board?.cells}` === `${before?.cells}`);
  return [
    h(
      "div",
      {
        class: "where",
        "data-stage": current("board"),
        "data-line": current(line ?? ""),
        "data-confirmed": isConfirmed,
      },
      h("h3", {}, isConfirmed ? say.parting.title : say.parting.mayPart),
      h("p", {}, unbroken(findingSentence(finding))),
    ),
    !isConfirmed && message("warn", say.parting.unconfirmed),
    h(
      "div",
      { class: "grids parted", tabindex: 0, role: "group", "aria-label": say.parting.boards },
      table(say.parting.yours(theirName), theirs),
      table(say.parting.rights(rightName), right),
      !isBeforeShown && table(say.parting.lastShared, before, false),
    ),
    lineButton(line, isOutdated),
    rightLines.length > 0 &&
      h(
        "figure",
        { class: "right-lines" },
        h("figcaption", { class: "soft" }, say.parting.rightLines(rightLines)),
        listing(
          say.right.name,
          () => rightSource,
          () => rightLines[0],
        ),
      ),
  ];
}
