// Edits that give a condition one test more or less.

import { change } from "./change.js";
import { IDIOMS } from "./idioms.js";
import { isTest } from "./parts.js";
import { COMPARISON, CONNECTIVE, isCondition } from "./syntax.js";

/** @import { Program, Rule } from "./program.js" */
/** @import { Place } from "./variables.js" */
/**
 * A test and its opposite. A bound goes before the tests that it guards.
 * @typedef {{ holds: string, fails: string, rank: number, isBound?: boolean }} Test
 */

/** @type {Record<string, string | undefined>} */
const OPPOSITES = { "<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "==", "===": "!==", "!==": "===" };

/** @type {(node: import("./syntax.js").Node, program: Program) => string} */
function opposite(node, { syntax }) {
  const { not } = IDIOMS[syntax.language];
  const text = syntax.text(node);
  const other = OPPOSITES[syntax.operatorOf(node)];
  const isChain = COMPARISON.test(syntax.operatorOf(node.firstChild));
  if (other && !isChain) return `${syntax.text(node.firstChild)} ${other} ${syntax.text(node.lastChild)}`;
  if (text.startsWith(not)) return text.slice(not.length);
  return node.name === "BinaryExpression" ? `${not}(${text})` : not + text;
}

/**
 * The tests that may be missing at a place: of the cell in hand, of its bounds, of a count, and those that stand nearby.
 * @type {(place: Place, program: Program) => Test[]}
 */
export function testsNear(place, program) {
  const { syntax, parts } = program;
  const { not, truths } = IDIOMS[syntax.language];
  const near = parts.near(place);
  const pairs = near(parts.pairs, 2).filter(({ distance }) => distance <= 3);
  const ofCells = pairs.flatMap(({ row, column }, pairIndex) =>
    near(parts.grids, 3).flatMap((grid, gridIndex) => {
      const cell = `${grid.text}[${row}][${column}]`;
      const rank = pairIndex + gridIndex / 3;
      const values = parts.valuesOf(grid);
      if (values === truths) return { holds: not + cell, fails: cell, rank: rank - 0.5 };
      return values.flatMap((value, index) => [
        { holds: `${cell} != ${value}`, fails: `${cell} == ${value}`, rank: rank + index / 3 },
        { holds: `${cell} == ${value}`, fails: `${cell} != ${value}`, rank: rank + index / 3 + 0.3 },
      ]);
    }),
  );
  const indices = pairs.slice(0, 1).flatMap(({ row, column }) => [row, column]);
  const bounds = indices.flatMap((index) => [
    { holds: `${index} >= 0`, fails: `${index} < 0`, rank: 0, isBound: true },
    ...near(parts.sizes, 3).map(({ text }, order) => ({
      ...{ holds: `${index} < ${text}`, fails: `${index} >= ${text}` },
      ...{ rank: 0.5 + order / 3, isBound: true },
    })),
  ]);
  const borrowed = near(parts.tests, 8).flatMap(({ text, node }, index) => [
    { holds: text, fails: opposite(node, program), rank: 1 + index / 4 },
    { holds: opposite(node, program), fails: text, rank: 1 + index / 4 },
  ]);
  const ofCounts = near(parts.numberNames, 6)
    .filter(({ text }) => !indices.includes(text) && !parts.sizes.some((size) => size.text === text))
    .slice(0, 2)
    .flatMap(({ text }, index) => [
      { holds: `${text} != 0`, fails: `${text} == 0`, rank: 0.5 + index / 2 },
      { holds: `${text} > 0`, fails: `${text} <= 0`, rank: 1.5 + index / 2 },
    ]);
  return [...ofCells, ...bounds, ...ofCounts, ...borrowed];
}

/** @type {Rule} */
function addTest(node, program) {
  const { syntax } = program;
  const { and, or } = IDIOMS[syntax.language];
  const operator = syntax.operatorOf(node);
  const isChain = CONNECTIVE.test(operator) && !CONNECTIVE.test(syntax.operatorOf(node.parent));
  const text = syntax.text(node);
  if ((!isChain && !isCondition(node)) || /^(true|1)$/i.test(text)) return [];
  const isGuard = /^[\s):{]*(continue|return|break)\b/.test(syntax.code.slice(node.to, node.to + 80));
  const likelier = isChain ? operator : isGuard ? or : and;
  const isNew = (/** @type {Test} */ { holds, fails }) => !text.includes(holds) && !text.includes(fails);
  const tests = testsNear({ node, from: node.from }, program).filter(isNew);
  return (isChain ? [likelier] : [and, or]).flatMap((word) =>
    tests.map(({ holds, fails, rank, isBound }) => {
      const test = word === and ? holds : fails;
      const joined = isBound ? `${test} ${word} ${text}` : `${text} ${word} ${test}`;
      return change(node, joined, rank + (word === likelier ? 4.5 : 6.5));
    }),
  );
}

/** Only one side of an `and` or an `or`. @type {Rule} */
function dropTest(node, { syntax }) {
  if (!CONNECTIVE.test(syntax.operatorOf(node))) return [];
  return [node.firstChild, node.lastChild].map((kept) => change(node, syntax.text(kept), 3));
}

/** Other rules turn a comparison round. @type {Rule} */
function negateTest(node, program) {
  const { syntax } = program;
  const isComparison = COMPARISON.test(syntax.operatorOf(node));
  return isTest(node, syntax) && !isComparison ? [change(node, opposite(node, program), 2)] : [];
}

/** `if (cell)` for `if (cell > 0)`, where some cells are negative or above 1. @type {Rule} */
function narrowTest(node, { syntax, variables }) {
  if (!isTest(node, syntax) || !variables.mayBeNumber(node)) return [];
  return ["> 0", "== 1"].map((comparison) => change(node, `${syntax.text(node)} ${comparison}`, 3));
}

export const CONDITION_RULES = [addTest, dropTest, negateTest, narrowTest];
