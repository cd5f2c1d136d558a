// Edits that put another operator, word or name in the place of one.

import { enclosing, patched, replace } from "../runners/syntax/tree.js";
import { change } from "./change.js";
import { Surroundings } from "./program.js";
import { ARITHMETIC, COMPARISON, CONNECTIVE, LOOPS, SIMPLE_STATEMENTS } from "./syntax.js";
import { cellOf, isOneOf, itemsOf } from "./syntax.js";
import { STEP, plus } from "./templates.js";
import { PARTNERS, isField } from "./variables.js";

/** @import { Rule } from "./program.js" */
/** @import { Variable } from "./variables.js" */

/** Either of two tokens may be a slip for the other. A token's earlier pairs are the likelier. */
const OPERATORS = ["< <=", "> >=", "< >", "<= >=", "== !=", "=== !==", "+ -", "++ --", "+= -=", "&& ||", "/ %"];
const WORDS = ["and or", "true false", "True False", "break continue"];
const LIBRARY_FUNCTIONS = ["min max", "floor ceil", "floor round", "ceil round"];
/** Here only the first may be a slip for the second. */
const ONE_WAY = [
  ...["<= ==", ">= ==", "== >=", "== <=", "!= >", "=== >=", "=== <=", "=== ==", "!== >", "!== !="],
  ...["* +", "/ *", "// %", "+= =", "-= =", "*= +="],
];
/** Methods for the two ends of a list. */
const ENDS = {
  python: ["pop popleft", "append appendleft", "any all"],
  javascript: ["pop shift", "push unshift", "some every"],
  java: [
    ...["poll pollLast", "pollFirst pollLast", "peek peekLast", "peekFirst peekLast", "getFirst getLast"],
    ...["add addFirst", "addFirst addLast", "offer offerFirst", "offerFirst offerLast", "removeFirst removeLast"],
  ],
  cpp: ["front back", "push_back push_front", "pop_back pop_front"],
  c: [],
};
/** The distance of two names that are not alike. */
const UNLIKE = 3;
const MOST_NAMES = 4;

/** @type {(token: string, pairs: string[]) => string[]} */
function partnersOf(token, pairs) {
  const own = pairs.map((pair) => pair.split(" ")).filter((pair) => pair.includes(token));
  return own.map(([one, other]) => (token === one ? other : one));
}

/** @type {Rule} */
function otherOperator(node, { syntax }) {
  const text = syntax.text(node);
  // A lone `*` or `-` may also be a pointer or a sign.
  const isOperator = node.name.endsWith("Op") && (text.length > 1 || node.parent?.name === "BinaryExpression");
  if (!isOperator || node.parent?.name === "OperatorName") return [];
  if (syntax.language === "python" && (text === "/" || text === "%")) return [change(node, "//", 1)];
  const oneWay = ONE_WAY.filter((pair) => pair.startsWith(`${text} `));
  return partnersOf(text, [...OPERATORS, ...oneWay]).map((other, index) => change(node, other, index));
}

/** @type {Rule} */
function otherWord(node, { syntax, variables, functions }) {
  if (node.firstChild) return [];
  const text = syntax.text(node);
  if (syntax.code[node.to] !== "(") {
    // Only a loop can `continue`, and javac's checks of flow rely on `while (true)` being a constant.
    const isNeeded = text === "break" ? !enclosing(node, ...LOOPS) : /while\W*$/.test(syntax.lineUpTo(node.from));
    return isNeeded ? [] : partnersOf(text, WORDS).map((other) => change(node, other, 0));
  }
  // Only some containers have both ends, and in Java and C++ the attempt costs a second build.
  const list = variables.uses.find((use) => use.node.to + ".".length === node.from);
  const ends = syntax.isScript || /deque|LinkedList/i.test(list?.variable.type ?? "") ? ENDS[syntax.language] : [];
  const own = functions.find(({ name, at }) => name === text && at !== node.from);
  const callable = functions.filter(({ at }) => !syntax.isC || at < node.from);
  const alike = callable.filter(({ signature }) => signature === own?.signature);
  return [
    ...partnersOf(text, LIBRARY_FUNCTIONS).map((other) => change(node, other, 0)),
    ...partnersOf(text, ends).map((other) => change(node, other, 2)),
    ...alike.map(({ name }) => change(node, name, 4)),
  ];
}

/** @type {Rule} */
function otherField(node, { syntax, variables }) {
  if (!isField(node, syntax)) return [];
  const distances = variables.fields.map((name) => ({ name, distance: nameDistance(syntax.text(node), name) }));
  return distances
    .filter(({ distance }) => distance < UNLIKE)
    .map(({ name, distance }) => change(node, name, distance + 1));
}

/** One with a like name, or else one that is used nearby. @type {Rule} */
function otherVariable(node, program) {
  const own = program.variables.usedBy(node);
  if (!own) return [];
  // Of equally alike names, the one that was declared last is likeliest.
  const others = program.variables.othersFor(node).toReversed();
  const alike = others
    .map((other) => ({ name: other.name, distance: variableDistance(own, other) }))
    .filter(({ distance }) => distance < UNLIKE)
    .sort((one, other) => one.distance - other.distance);
  const uses = program.parts("variable").filter(({ text }) => others.some(({ name }) => name === text));
  const nearby = new Surroundings(program, { node, from: node.from }).nearest(uses, MOST_NAMES);
  return [
    ...alike.slice(0, MOST_NAMES).map(({ name, distance }) => change(node, name, distance + 1)),
    ...nearby.map(({ text }, index) => change(node, text, 5 + index * STEP)),
  ];
}

/** `board[x][y]` for `board[nx][ny]` or `board[x - 1][y - 1]`, and the same for two arguments. @type {Rule} */
function otherPair(node, program) {
  const { syntax, variables, pairs } = program;
  const cell = cellOf(node);
  const items = cell ? [cell.row, cell.column] : itemsOf(node);
  return items.slice(1).flatMap((second, index) => {
    const first = items[index];
    const [one, other] = [syntax.text(first), syntax.text(second)];
    const isInOrder = pairs.some(({ row, column }) => row === one && column === other);
    const isReversed = !isInOrder && pairs.some(({ row, column }) => row === other && column === one);
    const isKnown = isInOrder || isReversed;
    const areNumbers = variables.mayBeNumber(first) && variables.mayBeNumber(second);
    if (variables.isWritten(first) || !(isKnown || areNumbers)) return [];
    /** @type {(texts: string[], rank: number) => ReturnType<typeof change>} */
    const both = (texts, rank) =>
      change({ from: first.from, to: second.to }, texts.join(syntax.code.slice(first.to, second.from)), rank);
    const nearby = new Surroundings(program, { node, from: node.from }).nearest(pairs, 5);
    const others = nearby.map(({ row, column }, place) =>
      both(isReversed ? [column, row] : [row, column], (isKnown ? 2.5 : 5) + place * STEP),
    );
    if (program.is.literal(first)) return others;
    const shifted = (/** @type {number} */ step) => [plus(one, step), plus(other, step)];
    return [...others, both(shifted(-1), 3.5), both(shifted(1), /- *1$/.test(one) ? 2 : 5)];
  });
}

/** A line that was copied for the other axis, or `x` and `y` the wrong way round throughout it. @type {Rule} */
function otherAxis(node, { syntax, variables }) {
  const isWhole = (/** @type {RegExp} */ kind) =>
    kind.test(syntax.operatorOf(node)) && !kind.test(syntax.operatorOf(node.parent));
  if (!isOneOf(node, SIMPLE_STATEMENTS) && ![COMPARISON, ARITHMETIC, CONNECTIVE].some(isWhole)) return [];
  const range = syntax.trimmed(node);
  const uses = variables.usesIn(range).map((use) => ({ ...use, others: variables.othersFor(use.node) }));
  /** Each name becomes its partner by one of the `renamings`. @param {string[][]} renamings */
  function renamed(renamings) {
    const patches = uses.flatMap(({ node: use, variable, others }) => {
      const wanted = renamings.map(([old, word]) => variable.name.toLowerCase().replace(old, word));
      const partner = others.find(({ name }) => wanted.includes(name.toLowerCase()));
      return partner ? replace(use, partner.name) : [];
    });
    return patches.length > 1 ? [change(range, patched(syntax.code, patches, range), 2.5)] : [];
  }
  return PARTNERS.flatMap((pair) => [...renamed([pair]), ...renamed([pair, pair.toReversed()])]);
}

/** @type {(one: Variable, other: Variable) => number} */
function variableDistance(one, other) {
  const byName = nameDistance(one.name, other.name);
  if (one.line === other.line) return Math.min(byName, 1);
  // A program has few boards, and a copy is easily taken for the original.
  const isBoard = one.type === "container" || /[\]*]$/.test(one.type);
  return isBoard ? Math.min(byName, 2) : byName;
}

/** From 0, for the likeliest slip, to `UNLIKE`. @type {(one: string, other: string) => number} */
function nameDistance(one, other) {
  const [short, long] = [one.toLowerCase(), other.toLowerCase()].sort((a, b) => a.length - b.length);
  if (PARTNERS.some(([word, partner]) => short.replace(word, partner) === long)) return 0;
  if (short.length < long.length) {
    // `x` is like `nx`, and `board` like `new_board`, but `r` is not like `rounds`.
    const isPart = long.startsWith(short) || long.endsWith(short);
    return isPart && (short.length > 2 || long.length <= 3 || /[xy]$/.test(short)) ? 1 : UNLIKE;
  }
  const gaps = [...short].map((_, at) => Math.abs(short.charCodeAt(at) - long.charCodeAt(at))).filter(Boolean);
  if (gaps.length > 1) return UNLIKE;
  if (gaps[0] === 1) return 0;
  return short.length > 1 ? 1 : 2;
}

export const NAME_RULES = [otherOperator, otherWord, otherField, otherVariable, otherPair, otherAxis];
