// Lining a program's debug prints up with our steps.

import { changeWork, nameOfPuzzle, work } from "../state/debug-work.js";
import { hasMoves, infoOf } from "../state/puzzle.js";
import { watchLine } from "../state/session.js";
import { state, update } from "../state/state.js";
import { goTo, momentAt } from "../state/timeline.js";
import { isSameLine, withLabelMoved } from "../state/tree.js";
import { lineOnShow, visit } from "../state/visit.js";
import { button, changing, field, message, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { place } from "../games/words.js";
import { partWords } from "../wording/words.js";
import { check } from "./debug-check.js";
import { boardPair, copyCaseButton, outputBox, suspectsView } from "./debug-views.js";

/** @import { Comparison, Layout, PrintedBoard } from "../engine/engine.js" */

const MOST_CELLS_NAMED = 6;
const MOST_BOARDS_LISTED = 200;

/** @type {(comparison: Comparison, board: Pick<PrintedBoard, "step" | "differing">) => void} */
function showBoard({ moves }, { step, differing }) {
  if (hasMoves(visit.puzzle)) watchLine(moves, withLabelMoved(visit.tree, moves, "debug"));
  goTo(step);
  update({ marks: { cursor: step, cells: differing } });
}

/** @type {(comparison: Comparison) => Pick<PrintedBoard, "step" | "differing">} */
const boardToSee = ({ boards, firstDifference, unreached }) =>
  unreached === null ? boards[firstDifference ?? boards.length - 1] : { step: unreached, differing: [] };

const changePrints = (/** @type {Partial<typeof work.prints>} */ changes) =>
  changeWork({ prints: { ...work.prints, checked: null, ...changes } });

export function printsFlow() {
  const say = partWords.debug;
  const hasShots = infoOf(visit.puzzle).moveKind === "shot";
  /** @type {HTMLInputElement} */
  const shots = h("input", {
    value: work.prints.shots,
    placeholder: say.inferred,
    oninput: () => changePrints({ shots: shots.value }),
  });
  const { trigger, failure, finding } = check({
    name: "prints",
    label: say.compare,
    question: () => [nameOfPuzzle(), work.prints.text, work.prints.shots],
    wasAsked: () => work.prints.checked === nameOfPuzzle(),
    ask(remote) {
      // Words that are no columns go to the engine as they are, and it says what is wrong with them.
      const moves = hasShots ? work.prints.shots.match(/[^\s,;[\]()]+/g) : null;
      return remote.call("comparePrints", visit.puzzle, moves && [...moves], work.prints.text);
    },
    finish(comparison) {
      changePrints({ checked: nameOfPuzzle() });
      showBoard(comparison, boardToSee(comparison));
    },
    recall(comparison) {
      const { step, differing } = boardToSee(comparison);
      if (isSameLine(comparison.moves, visit.path)) update({ marks: { cursor: step, cells: differing } });
    },
  });
  return [
    h("p", { class: "soft" }, say.printsMeans, hasShots && ` ${say.oneLine}`),
    row(copyCaseButton()),
    outputBox(
      say.yourPrints,
      () => work.prints.text,
      (text) => changePrints({ text }),
      "",
    ),
    row(hasShots && field(say.shots, shots), trigger),
    failure,
    changing(
      () => [finding(), state.replay],
      () => {
        const comparison = finding();
        return comparison ? comparisonView(comparison) : [];
      },
    ),
  ];
}

/** @param {Comparison} comparison */
function comparisonView(comparison) {
  const say = partWords.debug;
  const { boards, firstDifference, unreached, layout, moves, suspects } = comparison;
  const wrong = firstDifference === null ? null : boards[firstDifference];
  const isOnShow = isSameLine(moves, lineOnShow());
  const quirks = /** @type {(keyof Layout)[]} */ (Object.keys(layout)).filter((quirk) => layout[quirk]);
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
      button([say.printed(board.line, board.step), badge], () => showBoard(comparison, board)),
    );
  });
  return [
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
    !wrong &&
      (unreached === null
        ? message("good", say.allMatch(boards.length))
        : message("warn", say.endsEarly(boards.length, unreached))),
    moves.length > 0 && h("p", { class: "soft" }, say.underShots(moves)),
    quirks.length > 0 && h("p", { class: "soft" }, say.readAs(quirks.map((quirk) => say.layouts[quirk]))),
    wrong &&
      isOnShow &&
      boardPair(visit.puzzle, [say.ourStep(wrong.step), momentAt(wrong.step).board], [say.yourPrint, wrong.board]),
    ...(wrong || (unreached !== null && suspects.length > 0) ? suspectsView(suspects, null) : []),
    h("ol", { class: "list", "aria-label": say.yourPrints }, ...items),
  ];
}
