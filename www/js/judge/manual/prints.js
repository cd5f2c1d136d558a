// Lining a program's debug prints up with our steps.

import { hasMoves } from "../../engine/puzzle.js";
import { watchLine } from "../../app/session.js";
import { update } from "../../app/state.js";
import { goTo } from "../../app/timeline.js";
import { isSameLine, withLabelMoved } from "../../app/lines.js";
import { visit } from "../../app/visit.js";
import { button, message, soft } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { boardFigures, sideBySide, suspectsView } from "../cases/views.js";
import { place } from "../../locales/helpers/format.js";
import { showPane } from "../screen/panes.js";
import { say } from "./words.js";

/** @import { Comparison, Layout, PrintedBoard } from "../../../pkg/engine.js" */

const MOST_CELLS_NAMED = 6;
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
  const { boards, firstDifference, firstSkip, skippedStep, unreached, passedOver, unread, layout, moves, suspects } =
    comparison;
  const wrong = firstDifference === null ? null : boards[firstDifference];
  const quirks = /** @type {(keyof Layout)[]} */ (Object.keys(layout)).filter((quirk) => layout[quirk]);
  /** @param {PrintedBoard} board */
  function open(board) {
    showBoard(comparison, board);
    showPane("board");
  }
  const items = boards.slice(0, MOST_BOARDS_LISTED).map((board) => {
    const isRight = board.differing.length === 0;
    const badge = h(
      "span",
      { class: `badge ${isRight ? "good" : "bad"}` },
      isRight ? say.same : say.differs(board.differing.length),
    );
    return h(
      "li",
      {},
      button([say.printed(board.line, board.step), badge], () => open(board)),
    );
  });
  return [
    firstSkip !== null && message("warn", say.skips(boards[firstSkip].line, skippedStep ?? 0)),
    wrong &&
      message(
        "bad",
        say.firstDifference(
          wrong.line,
          wrong.step,
          wrong.differing.slice(0, MOST_CELLS_NAMED).map(place),
          wrong.differing.length,
        ),
      ),
    comparison.allMatch && message("good", say.allMatch(boards.length)),
    unreached !== null && message("warn", say.endsEarly(boards.length, unreached)),
    unread.length > 0 && message("warn", say.unread(unread)),
    passedOver.length > 0 && soft(say.passedOver(passedOver)),
    moves.length > 0 && soft(say.underShots(moves)),
    quirks.length > 0 && soft(say.readAs(quirks.map((quirk) => say.layouts[quirk]))),
    wrong &&
      sideBySide(...boardFigures(visit.puzzle, [say.ourStep(wrong.step), wrong.right], [say.yourPrint, wrong.board])),
    ...(suspects.length > 0 ? suspectsView(suspects, null) : []),
    h("ol", { class: "list", "aria-label": say.yourPrints }, ...items),
  ];
}
