// Matches code against patterns such as `$a - $b`, and fills templates such as `abs($a - $b)`.
//
// A hole is `$` and a kind of kinds.js, with a digit to tell two apart. One of a single letter stands for any node.
// In a template, `$a+1` and `$a-1` are worked out where they can be: for `n - 1` they give `n` and `n - 2`.

import { translate } from "./languages.js";
import { COMPARISON } from "./syntax.js";

/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Pair, Part, Program, Surroundings } from "./program.js" */
/** @typedef {Record<string, Part>} Bound What stands in each hole. */
/** @typedef {{ text: string, rank: number }} Candidate */

const HOLE = /\$([a-zA-Z]+\d?)([-+]1)?/g;
const TOKEN = /\$?\w+|\S/g;
/** What each further template of a rule, and each further choice for a hole, adds to a rank. */
export const STEP = 0.3;

/** How many parts of a kind are tried in a hole. @type {Record<string, number>} */
const MOST_CHOICES = { usual: 3, name: 6, number: 5, character: 5, test: 8, counter: 6, cell: 2, collection: 2 };
const MOST_CELL_VALUES = 4;
/** @type {Record<string, string>} */
const OPPOSITES = { "<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "==", "===": "!==", "!==": "===" };

/**
 * The holes that are no kind of node. Some follow from another hole, which must come before them.
 * @type {Record<string, ((near: Surroundings, bound: Bound) => Part[]) | undefined>}
 */
const DERIVED = {
  row: (near) => near.pairs().map((pair) => ({ ...pair, text: pair.row })),
  column: (_, { row }) => [{ ...row, text: /** @type {Pair} */ (row).column }],
  coordinate(near) {
    const [pair] = near.pairs();
    return pair ? [pair.row, pair.column].map((text) => ({ ...pair, text })) : [];
  },
  value({ program }, { board }) {
    const known = program.variables.cellValues.get(board.text) ?? [];
    const isOfText = /char|string/.test(board.needs[0].type) || known.some((value) => /^['"]/.test(value));
    const numbers = program.is.numberBoard(board.node) ? ["0", "1"] : [];
    const usual = isOfText ? program.parts("character").map(({ text }) => text) : numbers;
    return [...new Set([...known, ...usual])].slice(0, MOST_CELL_VALUES).map((text) => ({ ...board, text }));
  },
  opposite: ({ program }, { test }) => [{ ...test, text: oppositeOf(test.node, program) }],
};

/** @param {string} hole */
const kindOf = (hole) => hole.replace(/\d$/, "");

/**
 * Gives a function that matches a node, or gives null. A pattern may end with the kinds that the whole node must have
 * one of, as in `$a = $b as condition or argument`.
 * @type {(pattern: string, program: Program) => (node: Node) => Bound | null}
 */
export function matcher(pattern, program) {
  const { syntax } = program;
  const [shape, kinds] = pattern.split(" as ");
  const tokens = translate(shape, syntax.language).match(TOKEN) ?? [];

  /** Matches the tokens from `index` on. @type {(index: number, from: number, end: number) => Bound | null} */
  function matchRest(index, from, end) {
    if (index === tokens.length) return from === end ? {} : null;
    const token = tokens[index];
    while (/\s/.test(syntax.code[from])) from++;
    if (!token.startsWith("$"))
      return syntax.code.startsWith(token, from) ? matchRest(index + 1, from + token.length, end) : null;
    const hole = token.slice(1);
    for (const node of syntax.nodesAt(from)) {
      const bound = node.to <= end && matchRest(index + 1, node.to, end);
      if (bound && (hole.length === 1 || program.is[kindOf(hole)](node)))
        return { ...bound, [hole]: program.partOf(node) };
    }
    return null;
  }
  return (node) => {
    const isOfKind = !kinds || kinds.split(" or ").some((kind) => program.is[kind](node));
    return isOfKind ? matchRest(0, node.from, node.to) : null;
  };
}

/**
 * Every way to fill the holes that are not bound yet, with what is near.
 * @type {(template: string, bound: Bound, near: Surroundings) => { bound: Bound, rank: number }[]}
 */
export function fillings(template, bound, near) {
  let ways = [{ bound, rank: 0 }];
  for (const [, hole] of template.matchAll(HOLE)) {
    const kind = kindOf(hole);
    const nearest = () => near.nearest(near.program.parts(kind), MOST_CHOICES[kind] ?? MOST_CHOICES.usual);
    ways = ways.flatMap((way) => {
      if (way.bound[hole]) return way;
      const choices = DERIVED[kind]?.(near, way.bound) ?? nearest();
      return choices.map((part, index) => ({ bound: { ...way.bound, [hole]: part }, rank: way.rank + index * STEP }));
    });
  }
  return ways;
}

/** @type {(template: string, bound: Bound, program: Program) => string} */
export function write(template, bound, { syntax }) {
  return translate(template, syntax.language).replace(HOLE, (_, hole, step) =>
    step ? plus(bound[hole].text, Number(step)) : bound[hole].text,
  );
}

/**
 * All the code that a rule's templates give at a place.
 * @type {(templates: string[], rank: number, bound: Bound, near: Surroundings) => Candidate[]}
 */
export function expand(templates, rank, bound, near) {
  return templates.flatMap((template, index) =>
    fillings(template, bound, near).map((filling) => ({
      text: write(template, filling.bound, near.program),
      rank: rank + index * STEP + filling.rank,
    })),
  );
}

/** The sum of an expression and a number, as one would write it. @type {(text: string, step: number) => string} */
export function plus(text, step) {
  if (/^-?\d+$/.test(text)) return `${Number(text) + step}`;
  const [, rest = text, space = " ", sign = "+", digits = "0"] = /^(.*[\w)\]])( *)([-+]) *(\d+)$/.exec(text) ?? [];
  const sum = Number(sign + digits) + step;
  return sum === 0 ? rest : [rest, sum > 0 ? "+" : "-", Math.abs(sum)].join(space);
}

/** @type {(test: Node, program: Program) => string} */
function oppositeOf(test, { syntax }) {
  const not = translate("!", syntax.language);
  const text = syntax.text(test);
  const other = OPPOSITES[syntax.operatorOf(test)];
  const isChain = COMPARISON.test(syntax.operatorOf(test.firstChild));
  if (other && !isChain) return `${syntax.text(test.firstChild)} ${other} ${syntax.text(test.lastChild)}`;
  if (text.startsWith(not)) return text.slice(not.length);
  return test.name === "BinaryExpression" ? `${not}(${text})` : not + text;
}
