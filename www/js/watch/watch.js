// Watch: step through a line, beside its answer.

import { aboutCard, rulesCard } from "../app/about.js";
import { button, buttonItem, changing, icon, later, section, smallButton, spread } from "../app/controls.js";
import { h } from "../app/dom.js";
import { isSameLine, withLabelMoved } from "../app/lines.js";
import { bestLine, fallsShort, isProven } from "../app/results.js";
import { openLesson, switchTab, watchBest, watchLine } from "../app/session.js";
import { findBest } from "../app/solver.js";
import { state } from "../app/state.js";
import { stepAt } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { playTo } from "../board/lines.js";
import { progressRow, replayStatus } from "../board/status.js";
import { stepsCard } from "../board/steps.js";
import { transport, transportKeys } from "../board/transport.js";
import { loadPart } from "../engine/engine.js";
import { countsCellsLeft, fitsJudge, followsRule, hasMoves, hasQueue, isSolvable } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { say } from "./words.js";

const stepInside = () => openLesson("s");

/** @type {import("../board/mode.js").Mode} */
export const mode = {
  status: replayStatus,
  under: () => progressRow(smallButton([icon("inside"), say.stepInside], stepInside)),
  dock: () => transport(),
  keys: () => ({ ...transportKeys(), ArrowDown: stepInside }),
  panel() {
    const best = followsRule(visit.puzzle) ? say.showRule : say.showBest;
    return [
      aboutCard(button(best, watchBest, { class: "small primary", hidden: () => !fallsShort() })),
      hasQueue(visit.puzzle) && isSolvable(visit.puzzle) && solutionsCard(),
      changing(() => [isBroughtIn()], stepsAndRules),
      h("p", { class: "welcome soft", hidden: () => !visit.isHome }, words.about.welcome),
    ];
  },
};

/** The judge output is unfolded for a paste or a set, since that is what their user came for. */
const isBroughtIn = () => visit.source !== null || visit.set !== null;

/** A link's first picture does without it. */
const judgeOutput = () => later(loadPart(import("./judge-output.js")), (module) => module.judgeOutput());

function stepsAndRules() {
  const steps = stepsCard(watchLine, stepActions);
  if (!fitsJudge(visit.puzzle)) return [steps, rulesCard()];
  return isBroughtIn() ? [judgeOutput(), steps, rulesCard()] : [steps, rulesCard(say.rulesAndOutput, judgeOutput)];
}

function stepActions() {
  function takeOver() {
    // The move on show is taken back, so that there is always something left to try.
    const moves = lineOnShow().slice(0, Math.max(0, stepAt(state.cursor).id.move - 1));
    switchTab("play");
    playTo(moves);
  }
  return [
    hasMoves(visit.puzzle) && smallButton(say.playFromHere, takeOver),
    countsCellsLeft(visit.puzzle) && smallButton(say.searchTree, () => openLesson("t")),
  ];
}

function solutionsCard() {
  const solutions = () => state.proof?.solutions ?? [];
  const list = changing(
    () => [visit.puzzle, solutions().length, isProven()],
    () =>
      solutions().length > 0 && h("ol", { class: "list", "aria-label": say.solutions }, solutions().map(solutionItem)),
  );
  const isListed = () => isProven() && (solutions().length > 0 || !bestLine());
  const findAll = smallButton(say.findAll, () => findBest("all"), { hidden: isListed, usable: () => !state.searching });
  return section(spread(h("h2", {}, say.solutions), findAll), list);
}

/** @type {(line: import("../engine/engine.js").Move[], index: number) => HTMLElement} */
function solutionItem(line, index) {
  const label = [h("span", { class: "number" }, `${index + 1}`), line.join(" ")];
  const watch = () => watchLine(line, withLabelMoved(visit.lines, line, "solution"));
  return buttonItem(label, watch, { "aria-current": () => isSameLine(line, lineOnShow()) });
}
