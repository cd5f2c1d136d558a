// Lining a program's debug prints up with our steps.

import { buttonItem, message, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { isSameLine, withLabelMoved } from "../../app/lines.js";
import { watchLine } from "../../app/session.js";
import { update } from "../../app/state.js";
import { goTo } from "../../app/timeline.js";
import { visit } from "../../app/visit.js";
import { unbroken } from "../../board/caption.js";
import { bare } from "../../board/step.js";
import { hasMoves } from "../../engine/puzzle.js";
import { abridged, place } from "../../locales/helpers/format.js";
import { boardPair } from "../cases/board-pair.js";
import { suspectsView } from "../cases/views.js";
import { showPane } from "../screen/panes.js";
import { needsText, textGrids } from "./grids.js";
import { say } from "./words.js";

/** @import { Board, Comparison, Layout, PrintedBoard } from "../../../pkg/engine.js" */

const MOST_BOARDS_LISTED = 200;

/** @type {(comparison: Comparison, board: Pick<PrintedBoard, "step" | "differing">) => void} */
function showBoard({ moves }, { step, differing }) {
  if (step === null) return;
  if (hasMoves(visit.puzzle)) watchLine(moves, withLabelMoved(visit.lines, moves, "debug"));
  goTo(step);
  update({ marks: { cursor: step, cells: differing } });
}

/** @type {(comparison: Comparison) => Pick<PrintedBoard, "step" | "differing">} */
const boardToSee = ({ boards, firstDifference, skippedStep, unreached }) => {
  const lacking = skippedStep ?? unreached;
  return lacking === null ? boards[firstDifference ?? boards.length - 1] : { step: lacking, differing: [] };
};

export const showComparison = (/** @type {Comparison} */ comparison) => showBoard(comparison, boardToSee(comparison));

/** @param {Comparison} comparison */
export function markComparison(comparison) {
  const { step, differing } = boardToSee(comparison);
  if (step !== null && isSameLine(comparison.moves, visit.path)) update({ marks: { cursor: step, cells: differing } });
}

/** @param {Comparison} comparison */
export function comparisonView(comparison) {
  const { boards, firstDifference, firstSkip, skippedStep, unreached, passedOver, unread, layout, moves } = comparison;
  const wrong = firstDifference === null ? null : boards[firstDifference];
  const quirks = /** @type {(keyof Layout)[]} */ (Object.keys(layout)).filter((quirk) => layout[quirk]);
  const items = boards.slice(0, MOST_BOARDS_LISTED).map((board) => boardItem(comparison, board));
  return [
    firstSkip !== null && message("warn", say.skips(boards[firstSkip].line, skippedStep ?? 0)),
    wrong && message("bad", unbroken(differenceSentence(wrong))),
    comparison.allMatch && message("good", say.allMatch(boards.length)),
    unreached !== null && message("warn", say.endsEarly(boards.length, unreached)),
    unread.length > 0 && message("warn", say.unread(unread)),
    passedOver.length > 0 && soft(say.passedOver(passedOver)),
    moves.length > 0 && soft(say.underShots(moves)),
    quirks.length > 0 && soft(say.readAs(quirks.map((quirk) => say.layouts[quirk]))),
    wrong && besideItsStep(wrong),
    suspectsView(comparison.suspects),
    h("ol", { class: "list", "aria-label": say.yourPrints }, items),
  ];
}

/** @param {PrintedBoard} printed */
const differenceSentence = ({ line, step, differing }) =>
  say.firstDifference(line, step, abridged(differing.map(place), " "));

/** @param {PrintedBoard} printed */
function besideItsStep({ board, right, step, differing }) {
  /** @type {[string, Board][]} */
  const boards = [
    [say.yourPrint, board],
    [say.ourStep(step), right],
  ];
  if (needsText(board)) return textGrids(visit.puzzle, boards, differing);
  return boardPair(
    visit.puzzle,
    boards.map(([caption, shown]) => [caption, bare(shown)]),
    differing,
  );
}

/** @type {(comparison: Comparison, board: PrintedBoard) => HTMLElement} */
function boardItem(comparison, board) {
  const count = board.differing.length;
  const badge =
    count > 0 ? h("span", { class: "badge bad" }, say.differs(count)) : h("span", { class: "badge good" }, say.same);
  function open() {
    showBoard(comparison, board);
    showPane("board");
  }
  return buttonItem([say.printed(board.line, board.step), badge], open);
}
