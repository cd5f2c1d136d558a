// Edits of one expression or assignment, as tables. templates.js explains the holes, and kinds.js has their kinds.

import { change } from "./change.js";
import { Surroundings } from "./program.js";
import { isExpression, isOneOf } from "./syntax.js";
import { expand, fillings, matcher, write } from "./templates.js";

/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Language } from "../runners/runner.js" */
/** @import { Change } from "./change.js" */
/** @import { Program } from "./program.js" */
/** @typedef {[rank: number, pattern: string, ...templates: string[]]} Rewrite */

const AMOUNTS = ["$collection.size()", "$numberBoard[$row][$column]", "$name", "$cell"];

/** @type {Rewrite[]} */
const REWRITES = [
  // Off by one.
  [0, "$constant", "$constant+1", "$constant-1"],
  [1, "$term as bound or returned or printed", "$term-1", "$term+1"],
  [3, "$term as assigned or argument or item or compared", "$term-1", "$term+1"],
  [3.5, "$term as index", "$term-1", "$term+1"],

  // Another value.
  [1, "-$a", "$a"],
  [1, "1 as item or argument", "-1"],
  [2, "$character", "$character2"],
  [2, "$letter", "$letter2"],
  [2, "$term as sortKey", "-$term"],
  [3, "$large", "$size", "$name"],
  [4, "$number as assigned", ...AMOUNTS, "1000000000"],
  [4, "$number as assigned", "-1", "0"],
  [4.5, "$number", "$number2"],
  [5, "$term as item", "-$term"],
  [6, "$number", "$name"],
  [6, "$term as name", "0", "1", "$large"],
  [6, "$term as cell", "$name"],

  // Rows and columns.
  [1, "$a[$b][$c]", "$a[$c][$b]"],
  [1, "len($grid)", "len($grid[0])"],
  [1, "len($grid[0])", "len($grid)"],

  // Turns among four directions. The remainder of a negative number is negative, except in Python.
  [0, "($a $sign 1) % 4", "($a + 3) % 4"],
  [0, "($a + 3) % 4", "($a + 1) % 4"],
  [3, "$direction + $literal", "($direction + $literal) % 4"],
  [3, "$direction - 1", "($direction + 3) % 4"],

  // Arithmetic.
  [2, "$a * $b / $c", "$a / $c * $b"],
  [2, "$a / $b * $c", "$a * $c / $b"],
  [2.5, "$a $sign $b $division $c", "($a $sign $b) $division $c"],
  [2.5, "$a $division $b $sign $c", "$a $division ($b $sign $c)"],
  [3, "$a - $term", "abs($a - $term)", "max(0, $a - $term)", "$term - $a"],
  [4, "$a $arithmetic $int", "$a"],
  [5.5, "$term as assigned or returned", "$term + $name", "$term * $name", "$term - $name"],

  // Assignments.
  [0, "$a == $b as statement", "$a = $b"],
  [2, "$int = $a", "$int += $a"],
  [2, "$truth = $computed as statement", "$truth |= $computed"],
  [3, "$int -= $a as statement", "$int = max(0, $int - $a)"],
  [4, "$int = $a", "$int -= $a"],
  [4, "$int = $computed as statement", "$int = max($int, $computed)", "$int = min($int, $computed)"],
  [4.5, "$int = $computed as statement", "$int = max(0, $computed)"],
  [4, "$int++ as statement", ...AMOUNTS.map((amount) => `$int += ${amount}`)],
  [4, "$int-- as statement", ...AMOUNTS.map((amount) => `$int -= ${amount}`)],

  // Conditions.
  [0, "$a = $b as condition", "$a == $b"],
  [1, "!$a", "$a"],
  [2, "$test", "$opposite"],
  [2, "$a == $literal", "$a != $literal+1", "$a != $literal-1"],
  [2, "$a != $literal", "$a == $literal+1", "$a == $literal-1"],
  [2.5, "$a && $b || $c", "$a && ($b || $c)"],
  [2.5, "$a || $b && $c", "($a || $b) && $c"],
  [3, "$a && $b", "$a", "$b"],
  [3, "$a || $b", "$a", "$b"],
  [3, "$int as test", "$int > 0", "$int == 1"],
  [4, "$a $comparison $int", "$a == $int", "$a != $int", "$a <= $int", "$a >= $int", "$a < $int", "$a > $int"],
];

/** `list[size]` for `list[size++]`, and the like. @type {Rewrite[]} */
const INCREMENTS = [
  [2, "$name++ as operand", "++$name", "$name"],
  [2, "$name-- as operand", "--$name", "$name"],
  [2, "++$name as operand", "$name++", "$name"],
  [2, "--$name as operand", "$name--", "$name"],
  [4, "$a[$name] as written", "$a[$name++]", "$a[$name--]"],
];

/** @type {Record<Language, Rewrite[]>} */
const IN_ONE_LANGUAGE = {
  c: INCREMENTS,
  cpp: INCREMENTS,
  java: INCREMENTS,
  javascript: [
    ...INCREMENTS,
    [0, "$a === $b as statement", "$a = $b"],
    [1, "$a / $b", "Math.floor($a / $b)"],
    [2, "$a === $literal", "$a !== $literal+1", "$a !== $literal-1"],
    [2, "$a !== $literal", "$a === $literal+1", "$a === $literal-1"],
  ],
  python: [
    [1, "[[$a] * $b] * $c", "[[$a] * $b for _ in range($c)]"],
    [2, "$list = $a", "$list += $a", "$list |= $a"],
    [2, "$a.pop()", "$a.pop(0)"],
    // A loop goes the other way.
    [2, "range($a) as iterable", "range($a-1, -1, -1)"],
    [2, "range($a, $b) as iterable", "range($b-1, $a-1, -1)"],
    [2, "range($a, -1, -1) as iterable", "range($a+1)"],
    [2.5, "range($a, $b, -1) as iterable", "range($b+1, $a+1)"],
    [2.5, "$list as iterable", "reversed($list)"],
  ],
};

/**
 * Tests that a condition or a guard may lack, each with its opposite. A bound goes before the tests that it guards.
 * @type {[rank: number, holds: string, fails: string, isBound?: boolean][]}
 */
const TESTS = [
  [-0.5, "!$marks[$row][$column]", "$marks[$row][$column]"],
  [0, "$board[$row][$column] != $value", "$board[$row][$column] == $value"],
  [0.3, "$board[$row][$column] == $value", "$board[$row][$column] != $value"],
  [0, "$coordinate >= 0", "$coordinate < 0", true],
  [0.3, "$coordinate < $size", "$coordinate >= $size", true],
  [0.5, "$counter != 0", "$counter == 0"],
  [1.5, "$counter > 0", "$counter <= 0"],
  [1, "$test", "$opposite"],
  [1, "$opposite", "$test"],
];

/** @param {Surroundings} near */
export const testsNear = (near) =>
  TESTS.flatMap(([rank, holds, fails, isBound]) =>
    // `$opposite` follows from `$test`, so that is filled first.
    fillings(holds === "$opposite" ? fails + holds : holds + fails, {}, near).map((filling) => ({
      holds: write(holds, filling.bound, near.program),
      fails: write(fails, filling.bound, near.program),
      rank: rank + filling.rank,
      isBound,
    })),
  );

/** A condition gets one more test. @type {(node: Node, near: Surroundings) => Change[]} */
function addTest(node, near) {
  const { program } = near;
  const { syntax } = program;
  const isChain = program.is.chain(node) && !program.is.link(node);
  if (!isChain && !program.is.condition(node)) return [];
  const text = syntax.text(node);
  const [and, or] = ["&&", "||"].map((word) => write(word, {}, program));
  const isGuard = /^[\s):{]*(continue|return|break)\b/.test(syntax.textAfter(node));
  const words = isChain ? [syntax.operatorOf(node)] : isGuard ? [or, and] : [and, or];
  const tests = testsNear(near).filter(({ holds, fails }) => !text.includes(holds) && !text.includes(fails));
  return words.flatMap((word, index) =>
    tests.map(({ holds, fails, rank, isBound }) => {
      const test = word === and ? holds : fails;
      return change(node, isBound ? `${test} ${word} ${text}` : `${text} ${word} ${test}`, 4.5 + 2 * index + rank);
    }),
  );
}

/** @type {(program: Program) => Change[]} */
export function rewrites(program) {
  const { syntax } = program;
  const rules = [...REWRITES, ...IN_ONE_LANGUAGE[syntax.language]].map(([rank, pattern, ...templates]) => ({
    match: matcher(pattern, program),
    templates,
    rank,
  }));
  const isAssignment = (/** @type {Node} */ node) => isOneOf(node, ["AssignStatement", "UpdateStatement"]);
  const nodes = syntax.nodes.filter((node) => isExpression(node) || isAssignment(node));
  return nodes.flatMap((node) => {
    const near = new Surroundings(program, { node, from: node.from });
    const candidates = rules.flatMap(({ match, templates, rank }) => {
      const bound = match(node);
      return bound ? expand(templates, rank, bound, near) : [];
    });
    return [...candidates.map(({ text, rank }) => change(node, text, rank)), ...addTest(node, near)];
  });
}
