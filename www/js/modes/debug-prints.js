// Lining a program's debug prints up with our steps.

import { gameOf, isSameLine } from "../state/puzzle.js";
import { watchLine } from "../state/session.js";
import { state, update } from "../state/state.js";
import { goTo, momentAt } from "../state/timeline.js";
import { button, changing, field, message, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { job } from "../ui/job.js";
import { place } from "../wording/sentences.js";
import { words } from "../wording/words.js";
import { boardPair, copyCaseButton, outputBox, suspectsView } from "./debug-views.js";

/** @import { Comparison, Layout, PrintedBoard, Puzzle } from "../engine/engine.js" */

const MOST_CELLS_NAMED = 6;
const MOST_BOARDS_LISTED = 200;

const prints = { text: "", shots: "", found: /** @type {{ puzzle: Puzzle, comparison: Comparison } | null} */ (null) };

/** @type {(comparison: Comparison, board: Pick<PrintedBoard, "step" | "differing">) => void} */
function show({ moves }, { step, differing }) {
  if (!state.given || !isSameLine(moves, state.moves)) watchLine(moves);
  goTo(step);
  update({ marks: { cursor: step, cells: differing } });
}

export function printsFlow() {
  const say = words.debug;
  const isBricks = gameOf(state.puzzle) === "bricks";
  /** @type {HTMLInputElement} */
  const shots = h("input", {
    value: prints.shots,
    placeholder: say.inferred,
    oninput: () => (prints.shots = shots.value),
  });
  let asked = state.puzzle;
  const { trigger, failure } = job(
    say.compare,
    (remote) => {
      asked = state.puzzle;
      // Words that are no columns go to the engine as they are, and it says what is wrong with them.
      const moves = isBricks ? prints.shots.match(/[^\s,;[\]()]+/g) : null;
      return remote.call("comparePrints", asked, moves && [...moves], prints.text);
    },
    (comparison) => {
      if (asked !== state.puzzle) return;
      prints.found = { puzzle: asked, comparison };
      const { boards, firstDifference, unreached } = comparison;
      show(
        comparison,
        unreached === null ? boards[firstDifference ?? boards.length - 1] : { step: unreached, differing: [] },
      );
    },
    { class: "primary" },
  );
  const current = () => (prints.found?.puzzle === state.puzzle ? prints.found.comparison : null);
  return [
    h("p", { class: "soft" }, say.printsMeans, isBricks && ` ${say.oneLine}`),
    row(copyCaseButton()),
    outputBox(
      say.yourPrints,
      () => prints.text,
      (text) => (prints.text = text),
      "",
    ),
    row(isBricks && field(say.shots, shots), trigger),
    failure,
    changing(
      () => [current()],
      () => {
        const comparison = current();
        return comparison ? comparisonView(comparison) : [];
      },
    ),
  ];
}

/** @param {Comparison} comparison */
function comparisonView(comparison) {
  const say = words.debug;
  const { boards, firstDifference, unreached, layout, moves, suspects } = comparison;
  const wrong = firstDifference === null ? null : boards[firstDifference];
  const isOnShow = isSameLine(moves, state.moves);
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
      button([say.printed(board.line, board.step), badge], () => show(comparison, board)),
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
      boardPair(state.puzzle, [say.ourStep(wrong.step), momentAt(wrong.step).board], [say.yourPrint, wrong.board]),
    ...(wrong || (unreached !== null && suspects.length > 0) ? suspectsView(suspects, null) : []),
    h("ol", { class: "list", "aria-label": say.yourPrints }, ...items),
  ];
}
