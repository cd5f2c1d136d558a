// Build's card for colour puzzles with moves: the drops of garbage, the goal and the other options.

import {
  button,
  changing,
  checkbox,
  field,
  iconButton,
  numberInput,
  row,
  select,
  soft,
  stack,
} from "../app/controls.js";
import { h } from "../app/dom.js";
import { visit } from "../app/visit.js";
import { targetName } from "../board/sentences.js";
import { groupsOf, hasQueue, infoOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { bindDigits, garbageLists } from "./digit-lists.js";
import { setGroupRules } from "./editor.js";
import { replacePiece } from "./queue.js";
import { say } from "./words.js";

/** @import { Condition, Goal, GroupRules, Measure, Target } from "../engine/engine.js" */
/** @import { DigitList } from "./digit-lists.js" */

/** @type {Condition} */
const FIRST_CONDITION = { measure: "chain", target: "all", count: 2, exact: false };

const rules = () => /** @type {GroupRules} */ (groupsOf(visit.puzzle));

export function pairsCard() {
  const addGarbage = () => replacePiece(rules().queue.length, { garbage: Array(visit.puzzle.board.width).fill(1) });
  const kindsOfPieces = () => rules().queue.map((piece) => Object.keys(piece)[0]);
  const hiddenRows = () => rules().hiddenRows;
  const setHiddenRows = (/** @type {number} */ rows) => setGroupRules({ hiddenRows: rows });
  const fields = [
    soft(say.howQueue),
    changing(kindsOfPieces, () => [...garbageLists().keys()].flatMap(garbageRow)),
    row(button(say.addGarbage, addGarbage, { class: "small" })),
    changing(() => [rules().goal?.main?.measure], goalFields),
    field(say.hiddenRows, numberInput(hiddenRows, setHiddenRows, { min: 0 })),
    option("scoring"),
    // With a queue, floating cells always fall, and the choice is when.
    changing(
      () => [hasQueue(visit.puzzle)],
      () => [option(hasQueue(visit.puzzle) ? "holdsFloating" : "fallFirst")],
    ),
  ];
  const title = h("summary", {}, say.pairsAndGoal);
  return h("details", { class: "card", open: hasQueue(visit.puzzle) }, title, stack(...fields));
}

/** @param {"scoring" | "holdsFloating" | "fallFirst"} name */
function option(name) {
  const isOn = () => Boolean(rules()[name]);
  return checkbox(say[name], isOn, (value) => setGroupRules({ [name]: value }));
}

/** Pairs are painted beside the board, but a drop of garbage has numbers. @param {number} index */
function garbageRow(index) {
  const name = "hard" in rules().queue[index] ? words.cell.armoured : words.cell.garbage;
  const label = say.garbageCounts(index + 1);
  const input = h("input", { inputmode: "numeric", "aria-label": label, title: label });
  const remove = iconButton("close", say.removePiece(index + 1), () => replacePiece(index));
  return [
    h("div", { class: "piece" }, h("span", { class: "soft" }, `${index + 1}. ${name}`), input, remove),
    bindDigits(input, () => /** @type {DigitList} */ (garbageLists().get(index)), ""),
  ];
}

/** @param {Partial<Goal>} changes */
function setGoal(changes) {
  const goal = { main: null, clear: null, ...rules().goal, ...changes };
  setGroupRules({ goal: goal.main || goal.clear ? goal : null });
}

const condition = () => rules().goal?.main ?? FIRST_CONDITION;
const setCondition = (/** @type {Partial<Condition>} */ changes) => setGoal({ main: { ...condition(), ...changes } });

function goalFields() {
  const measure = () => rules().goal?.main?.measure ?? null;
  /** @type {[Measure | null, string][]} */
  const measures = [[null, say.none]];
  for (const [kind] of infoOf(visit.puzzle).measures) measures.push([kind, say.measures[kind]]);
  /** @type {(kind: Measure | null) => void} */
  const setMeasure = (kind) => (kind ? setCondition({ measure: kind, target: "all" }) : setGoal({ main: null }));
  const toClear = () => rules().goal?.clear ?? null;
  const clearSelect = targetSelect([null], toClear, (clear) => setGoal({ clear }));
  return [
    field(say.goal, select(measures, measure, setMeasure)),
    measure() && conditionRow(),
    field(say.clearTarget, clearSelect),
  ];
}

function conditionRow() {
  /** @type {[boolean, string][]} */
  const comparisons = [
    [false, say.atLeast],
    [true, say.exactly],
  ];
  const isExact = () => condition().exact;
  const count = () => condition().count;
  const target = () => condition().target;
  const comparison = select(comparisons, isExact, (exact) => setCondition({ exact }));
  const number = numberInput(count, (value) => setCondition({ count: value }), { min: 0 });
  const counted = targetSelect([], target, (value) => value && setCondition({ target: value }));
  const takesTarget = new Map(infoOf(visit.puzzle).measures).get(condition().measure);
  return row(field(say.comparison, comparison), field(say.count, number), takesTarget && field(say.target, counted));
}

/**
 * @param {null[]} first Holds null if "none" is a choice.
 * @param {() => Target | null} current
 * @param {(target: Target | null) => unknown} choose
 */
function targetSelect(first, current, choose) {
  const colours = infoOf(visit.puzzle).colours.map((colour) => ({ colour }));
  /** @type {(Target | null)[]} */
  const targets = [...first, "all", "coloured", "garbage", ...colours];
  // A colour is an object, and `select` compares by identity.
  const listed = () => targets.find((target) => JSON.stringify(target) === JSON.stringify(current())) ?? null;
  return select(
    targets.map((target) => [target, target ? targetName(visit.puzzle, target) : say.none]),
    listed,
    choose,
  );
}
