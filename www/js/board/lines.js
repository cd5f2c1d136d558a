// The lines of the visit, each with its result. A branch shows faintly the moves that it shares with the line above.

import { button } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { isProven, outcomeOf } from "../app/results.js";
import { watchLine } from "../app/session.js";
import { isSameLine, sharedLength } from "../app/lines.js";
import { visit } from "../app/visit.js";
import { countsCellsLeft, followsRule } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { playTo } from "./position.js";

/** @import { Label, Line } from "../app/lines.js" */
/** @import { Move } from "../engine/engine.js" */

const MOST_SHARED_SHOWN = 3;
const MOST_MOVES_SHOWN = 8;

/** Play shows the player's own lines only: the others would give the puzzle away. */
function linesInSight() {
  const lines = visit.lines.filter(({ moves }) => moves.length > 0);
  if (visit.tab !== "play") return lines;
  const own = lines.filter(({ labels }) => labels.includes("mine"));
  return own.map(({ moves }) => /** @type {Line} */ ({ moves, labels: [] }));
}

export function linesList() {
  // One line that is on show already needs no list.
  const isNeeded = () => linesInSight().some(({ moves }, index) => index > 0 || !isSameLine(moves, visit.path));
  return region(
    h("ul", { class: "list lines", "aria-label": words.lines.title, hidden: () => !isNeeded() }),
    () => [visit.puzzle, visit.lines, visit.tab, isProven()],
    () => linesInSight().map((line, index, all) => item(line, all[index - 1]?.moves ?? [])),
  );
}

/** @type {(line: Line, above: Move[]) => HTMLElement} */
function item({ moves, labels }, above) {
  const shared = sharedLength(moves, above);
  const before = [...(shared > MOST_SHARED_SHOWN ? ["…"] : []), ...moves.slice(0, shared).slice(-MOST_SHARED_SHOWN)];
  const own = [
    ...moves.slice(shared, shared + MOST_MOVES_SHOWN),
    ...(moves.length > shared + MOST_MOVES_SHOWN ? ["…"] : []),
  ];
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
  const choose = () => (visit.tab === "play" ? playTo(moves) : watchLine(moves));
  return h("li", {}, button(content, choose, { "aria-current": () => isSameLine(moves, visit.path) }));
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
