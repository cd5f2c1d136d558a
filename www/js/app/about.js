// What is on the board: its example or case, and the rules of its game.

import { chosenNumber, hasQueue, infoOf, valueLooking } from "../engine/puzzle.js";
import { rulesOf, wordsOf } from "../locales/games.js";
import { words } from "../locales/words.js";
import { changing, fold, iconButton, numberInput, provided, row, smallButton, soft, spread } from "./controls.js";
import { h } from "./dom.js";
import { loadSourceModule } from "./load-feature.js";
import { complain } from "./notices.js";
import { pasteOf } from "./pastes.js";
import { openStatement } from "./session.js";
import { isInSet, visit } from "./visit.js";

/** @import { Puzzle } from "../engine/engine.js" */
/** @import { Source } from "../engine/cases.js" */
/** @import { Child } from "./dom.js" */

/** @param {Child[]} more */
export function aboutCard(...more) {
  const facts = changing(() => [visit.puzzle, visit.example, visit.source], factsOfBoard);
  // The picker outlasts a change of case, so that it can be pressed quickly.
  const picker = provided(sourceToPickFrom, casePicker);
  return h("div", { class: "about stack" }, facts, picker, more);
}

function factsOfBoard() {
  const { puzzle, source } = visit;
  const chosen = source && chosenNumber(source.options);
  const example = visit.example && !visit.isHome && wordsOf(puzzle).examples[visit.example];
  const letFall = async () => (await loadSourceModule()).letFall();
  return [
    example && h("div", { class: "example soft" }, h("h2", {}, words.about.example(example[0])), " ", example[1]),
    visit.seed !== null && soft(words.about.seed(visit.seed)),
    chosen && soft(words.about.chosen(words.numbers[chosen.name], chosen.value)),
    infoOf(puzzle).waitsToFall && spread(soft(words.about.floating), smallButton(words.actions.letFall, letFall)),
  ];
}

/** A set of several boards has a bar of its own. */
function sourceToPickFrom() {
  const { source } = visit;
  return source && source.count > 1 && !isInSet() && source;
}

/** @param {Source} source */
function casePicker({ id, count }) {
  if (!pasteOf(id)) return soft(words.about.caseAlone(visit.caseIndex + 1, count), " ", words.breakdown.casesGone);
  const step = async (/** @type {number} */ by) => (await loadSourceModule()).stepCase(by);
  const open = async (/** @type {number} */ number) => (await loadSourceModule()).openCase(number - 1).catch(complain);
  const number = numberInput(() => visit.caseIndex + 1, open, { max: count, size: 5, "data-passes-arrows": true });
  const hasPrevious = () => visit.caseIndex > 0;
  const hasNext = () => visit.caseIndex < count - 1;
  return spread(
    iconButton("back", words.about.previousCase, () => step(-1), { repeats: true, usable: hasPrevious }),
    h("label", { class: "choice" }, words.about.case, number, `/ ${count}`),
    iconButton("next", words.about.nextCase, () => step(1), { repeats: true, usable: hasNext }),
  );
}

/** @type {(title?: string, more?: () => Child) => HTMLElement} */
export const rulesCard = (title = words.rules.title, more = () => null) =>
  fold("rules", title, () => [
    provided(() => visit.puzzle, rulesView),
    row(smallButton(words.about.problem, openStatement)),
    more(),
  ]);

/** @param {Puzzle} puzzle */
function rulesView(puzzle) {
  const { game, groups } = infoOf(puzzle);
  const say = words.rules;
  const garbage = valueLooking(game, "rubble");
  const hard = valueLooking(game, "armoured");
  const hasHard = puzzle.board.cells.some((value) => value === hard) || groups?.queue.some((piece) => "hard" in piece);
  const texts = [
    ...rulesOf(puzzle),
    hasQueue(puzzle) && say.pairs,
    Boolean(groups?.hiddenRows) && say.hidden,
    garbage !== undefined && (hasQueue(puzzle) || puzzle.board.cells.includes(garbage)) && say.garbage,
    hasHard && say.hard,
    groups?.holdsFloating && say.held,
  ];
  return texts.map((text) => text && soft(text));
}
