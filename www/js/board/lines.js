// The lines of the visit, each with its result. A branch shows faintly the moves that it shares with the line above.

import { buttonItem } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { isSameLine, sharedLength, withPlayed } from "../app/lines.js";
import { isProven, outcomeOf } from "../app/results.js";
import { rankLines, stopSearch } from "../app/solver.js";
import { state, update } from "../app/state.js";
import { goTo, lastIndex, show } from "../app/timeline.js";
import { visit } from "../app/visit.js";
import { countsCellsLeft, followsRule } from "../engine/puzzle.js";
import { words } from "../locales/words.js";

/** @import { Label, Line } from "../app/lines.js" */
/** @import { Move } from "../engine/engine.js" */

const MOST_SHARED_SHOWN = 3;
const MOST_MOVES_SHOWN = 8;

/** Goes to a position of the player's. The moves that led to the last one are kept. @param {Move[]} path */
export function playTo(path) {
  if (state.searching === "advice") stopSearch();
  show({ path, lines: withPlayed(visit.lines, path) });
  update({ notices: state.notices.filter(({ about }) => about === "page") });
  rankLines();
  goTo(lastIndex());
}

/** Play shows the player's own lines only: the others would give the puzzle away. */
function linesInSight() {
  const lines = visit.lines.filter(({ moves }) => moves.length > 0);
  if (visit.tab !== "play") return lines;
  const own = lines.filter(({ labels }) => labels.includes("mine"));
  return own.map(({ moves }) => /** @type {Line} */ ({ moves, labels: [] }));
}

/** @param {(moves: Move[]) => void} choose */
export function linesList(choose) {
  // One line that is on show already needs no list.
  const isNeeded = () => linesInSight().some(({ moves }, index) => index > 0 || !isSameLine(moves, visit.path));
  return region(
    h("ul", { class: "list lines", "aria-label": words.lines.title, hidden: () => !isNeeded() }),
    () => [visit.puzzle, visit.lines, visit.tab, isProven()],
    () => linesInSight().map((line, index, all) => item(line, all[index - 1]?.moves ?? [], choose)),
  );
}

/** @type {(line: Line, above: Move[], choose: (moves: Move[]) => void) => HTMLElement} */
function item({ moves, labels }, above, choose) {
  const shared = sharedLength(moves, above);
  const before = moves.slice(0, shared).slice(-MOST_SHARED_SHOWN);
  const own = moves.slice(shared, shared + MOST_MOVES_SHOWN);
  if (shared > before.length) before.unshift("…");
  if (moves.length > shared + own.length) own.push("…");
  const content = [
    h(
      "span",
      { class: "moves" },
      shared > 0 && h("span", { class: "shared" }, `↳ ${before.join(" ")} `),
      own.join(" "),
    ),
    h("span", { class: "soft" }, namesOf(labels).join(" · ")),
    h("span", { class: "result" }, resultOf(moves)),
  ];
  return buttonItem(content, () => choose(moves), { "aria-current": () => isSameLine(moves, visit.path) });
}

/** @param {Label[]} labels */
function namesOf(labels) {
  const say = words.lines;
  const isByRule = followsRule(visit.puzzle);
  const names = labels.flatMap((label) => {
    if (label === "latest") return [];
    if (label === "best" && isByRule) return say.rule;
    if (label === "best") return isProven() ? say.best : words.answer.soFar;
    if (label !== "solver" && label !== "solution") return say.labels[label];
    if (labels.includes("best")) return [];
    return isByRule ? say.ruleFromThere : say.labels.solver;
  });
  return [...new Set(names)];
}

/** @param {Move[]} moves */
function resultOf(moves) {
  const say = words.lines;
  const outcome = outcomeOf(moves);
  const goesOn = outcome.status === "playing";
  if (followsRule(visit.puzzle)) return say.score(outcome.totalScore, goesOn);
  if (countsCellsLeft(visit.puzzle)) return goesOn ? say.leftSoFar(outcome.left) : say.left(outcome.left);
  if (outcome.isComplete) return say.solved;
  return goesOn ? say.unfinished : say.ended;
}
