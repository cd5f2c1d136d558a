// Build's card for colour puzzles with moves: the drops of garbage, the goal and the other options.

import {
  changing,
  checkbox,
  field,
  iconButton,
  numberInput,
  provided,
  row,
  select,
  smallButton,
  soft,
  stack,
} from "../app/controls.js";
import { h } from "../app/dom.js";
import { visit } from "../app/visit.js";
import { targetName } from "../board/sentences.js";
import { hasQueue, infoOf } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { bindDigits, garbageList, garbagePlaces } from "./digit-lists.js";
import { groupRules, replacePiece, setGroupRules } from "./editor.js";
import { say } from "./words.js";

/** @import { Condition, Goal, Measure, Target } from "../engine/engine.js" */

/** @type {Condition} */
const FIRST_CONDITION = { measure: "chain", target: "all", count: 2, exact: false };

export function pairsCard() {
  const addGarbage = () =>
    replacePiece(groupRules().queue.length, { garbage: Array(visit.puzzle.board.width).fill(1) });
  const kindsOfPieces = () => groupRules().queue.map((piece) => Object.keys(piece)[0]);
  const hiddenRows = () => groupRules().hiddenRows;
  const setHiddenRows = (/** @type {number} */ rows) => setGroupRules({ hiddenRows: rows });
  // With a queue, floating cells always fall, and the choice is when.
  const floating = () => (hasQueue(visit.puzzle) ? "holdsFloating" : "fallFirst");
  const fields = stack(
    soft(say.howQueue),
    changing(kindsOfPieces, () => garbagePlaces().map(garbageRow)),
    row(smallButton(say.addGarbage, addGarbage)),
    changing(() => [measure()], goalFields),
    field(say.hiddenRows, numberInput(hiddenRows, setHiddenRows, { min: 0 })),
    option("scoring"),
    provided(floating, option),
  );
  return h("details", { class: "card", open: hasQueue(visit.puzzle) }, h("summary", {}, say.pairsAndGoal), fields);
}

/** @param {"scoring" | "holdsFloating" | "fallFirst"} name */
function option(name) {
  const isOn = () => Boolean(groupRules()[name]);
  return checkbox(say[name], isOn, (value) => setGroupRules({ [name]: value }));
}

/** Pairs are painted beside the board, but a drop of garbage has numbers. @param {number} index */
function garbageRow(index) {
  const name = "hard" in groupRules().queue[index] ? words.cell.armoured : words.cell.garbage;
  const label = say.garbageCounts(index + 1);
  const input = h("input", { inputmode: "numeric", "aria-label": label, title: label });
  const remove = iconButton("close", say.removePiece(index + 1), () => replacePiece(index));
  return [
    h("div", { class: "bar piece" }, h("span", { class: "soft" }, `${index + 1}. ${name}`), input, remove),
    bindDigits(input, () => garbageList(index), ""),
  ];
}

/** @param {Partial<Goal>} changes */
function setGoal(changes) {
  const goal = { main: null, clear: null, ...groupRules().goal, ...changes };
  setGroupRules({ goal: goal.main || goal.clear ? goal : null });
}

const measure = () => groupRules().goal?.main?.measure ?? null;
const condition = () => groupRules().goal?.main ?? FIRST_CONDITION;
const setCondition = (/** @type {Partial<Condition>} */ changes) => setGoal({ main: { ...condition(), ...changes } });

/** @type {<Name extends keyof Condition>(name: Name) => [() => Condition[Name], (value: Condition[Name]) => void]} */
const partOfCondition = (name) => [() => condition()[name], (value) => setCondition({ [name]: value })];

function goalFields() {
  const takesTarget = new Map(infoOf(visit.puzzle).measures);
  /** @type {[Measure | null, string][]} */
  const measures = [[null, say.none]];
  for (const kind of takesTarget.keys()) measures.push([kind, say.measures[kind]]);
  /** @type {(kind: Measure | null) => void} */
  const setMeasure = (kind) => (kind ? setCondition({ measure: kind, target: "all" }) : setGoal({ main: null }));
  /** @type {[boolean, string][]} */
  const comparisons = [
    [false, say.atLeast],
    [true, say.exactly],
  ];
  const toClear = () => groupRules().goal?.clear ?? null;
  const setToClear = (/** @type {Target | null} */ clear) => setGoal({ clear });
  return [
    field(say.goal, select(measures, measure, setMeasure)),
    measure() &&
      row(
        field(say.comparison, select(comparisons, ...partOfCondition("exact"))),
        field(say.count, numberInput(...partOfCondition("count"), { min: 0 })),
        takesTarget.get(condition().measure) && field(say.target, targetSelect(...partOfCondition("target"))),
      ),
    field(say.clearTarget, targetSelect(toClear, setToClear, true)),
  ];
}

/** @type {<T extends Target | null>(current: () => T, choose: (target: T) => void, mayBeNone?: boolean) => HTMLElement} */
function targetSelect(current, choose, mayBeNone = false) {
  const colours = infoOf(visit.puzzle).colours.map((colour) => ({ colour }));
  /** @type {Target[]} */
  const targets = ["all", "coloured", "garbage", ...colours];
  // A colour is an object, and `select` compares by identity, so its values are JSON.
  /** @type {[string, string][]} */
  const options = targets.map((target) => [JSON.stringify(target), targetName(visit.puzzle, target)]);
  if (mayBeNone) options.unshift(["null", say.none]);
  const chosen = () => JSON.stringify(current());
  return select(options, chosen, (json) => choose(JSON.parse(json)));
}
