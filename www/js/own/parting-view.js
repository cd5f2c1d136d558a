// Where the two programs part: their boards side by side, and the lines that made them.

import { message } from "../app/controls.js";
import { h } from "../app/dom.js";
import { unbroken } from "../board/caption.js";
import { isSameCell, valueAt } from "../engine/puzzle.js";
import { tableContent } from "../judge/debugger/grids.js";
import { findingBox } from "../judge/recording/finding.js";
import { findingSentence } from "../judge/recording/sentence.js";
import { say as findingWords } from "../judge/recording/words.js";
import { listing } from "../lesson/listing.js";
import { comparison } from "./parting.js";
import { say } from "./words.js";

/** @import { Board, Cell } from "../../pkg/engine.js" */
/** @import { Child } from "../app/dom.js" */
/** @import { Comparison } from "./parting.js" */

/** @type {(found: Comparison, isOutdated: () => boolean) => Child} */
export function partingView(found, isOutdated) {
  if (found.kind === "parted") return partedView(found, isOutdated);
  const why =
    found.kind === "sameBoards" ? say.parting.sameBoards(found.theirName, found.rightName) : say.parting[found.kind];
  return findingBox("unknown", isOutdated, h("p", {}, why, found.isCut && ` ${say.parting.cut}`));
}

/** @type {(parted: Extract<Comparison, { kind: "parted" }>, isOutdated: () => boolean) => Child} */
function partedView({ finding, theirName, rightName, isText, isBoolean, isConfirmed }, isOutdated) {
  const { before, theirs, right, cells } = finding;
  // As in a recording, so that the cells look as they do in the debugger.
  const flags = `${isText ? "c" : ""}${isBoolean ? "b" : ""}`;
  /** @type {(name: string, board: Board | null, ringed: Cell[]) => Child} */
  function table(name, board, ringed) {
    if (!board) return null;
    const content = tableContent({ ...board, name, flags }, (row, col) => ({
      // A cell of -1 comes as an unsigned number.
      value: valueAt(board, { row, col }) | 0,
      marks: { differs: ringed.some((cell) => isSameCell(cell, { row, col })) },
    }));
    return h("table", {}, content);
  }
  const isBeforeShown = [theirs, right].some((board) => `${board?.cells}` === `${before?.cells}`);
  const sentence = findingSentence(finding, { ...findingWords.seen, ...say.parting.seen });
  const title = isConfirmed ? say.parting.title : say.parting.mayPart;
  return [
    findingBox("board", isOutdated, h("h3", {}, title), h("p", {}, unbroken(sentence))),
    !isConfirmed && message("warn", say.parting.unconfirmed),
    h(
      "div",
      { class: "row grids parted", tabindex: 0, role: "group", "aria-label": say.parting.boards },
      table(say.parting.yours(theirName), theirs, cells),
      table(say.parting.rights(rightName), right, cells),
      !isBeforeShown && table(say.parting.lastShared, before, []),
    ),
  ];
}

/** The right program, with the line lit that made its board. */
export function rightLinesView() {
  const found = comparison();
  if (found?.kind !== "parted" || found.rightLines.length === 0) return null;
  const caption = h("figcaption", { class: "soft" }, say.parting.rightLines(found.rightLines));
  const source = listing(say.right.name, found.rightSource ?? "", () => found.rightLines[0]);
  return h("figure", { class: "right-lines" }, caption, source);
}
