// Edits of one operator, word or number, and swaps of neighbours.

import { children, enclosing } from "../runners/c/syntax.js";
import { change, swap } from "./change.js";
import { COMPARISON, LISTS, LOOPS, NUMBERS, cellOf, isCondition, isExpression, isOneOf, itemsOf } from "./syntax.js";

/** @import { Rule } from "./program.js" */

/** What each operator or word may be a slip for, the likeliest first. @type {Map<string, string[]>} */
const ALTERNATIVES = new Map(
  Object.entries({
    "<": ["<=", ">"],
    "<=": ["<", ">=", "=="],
    ">": [">=", "<"],
    ">=": [">", "<=", "=="],
    "==": ["!=", ">=", "<="],
    "!=": ["==", ">"],
    "===": ["!==", ">=", "<=", "=="],
    "!==": ["===", ">", "!="],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%", "*"],
    "//": ["%"],
    "%": ["/"],
    "++": ["--"],
    "--": ["++"],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
    "*=": ["+="],
    "&&": ["||"],
    "||": ["&&"],
    and: ["or"],
    or: ["and"],
    true: ["false"],
    false: ["true"],
    True: ["False"],
    False: ["True"],
    min: ["max"],
    max: ["min"],
    round: ["floor", "ceil"],
    ceil: ["floor"],
    floor: ["ceil"],
    break: ["continue"],
    continue: ["break"],
  }),
);
/** Methods for the two ends of a list. One is tried for the other only in a language that has both. */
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
/** A longer list is a table, whose order one swap seldom mends. */
const LONGEST_SWAPPED_LIST = 4;

/** @type {Rule} */
function otherOperator(node, { syntax }) {
  const text = node.firstChild ? "" : syntax.text(node);
  if (node.parent?.name === "UnaryExpression" && ["-", "!", "not"].includes(text))
    return [change({ from: node.from, to: node.nextSibling?.from ?? node.to }, "", 1)];
  if (/^(min|max|round|ceil|floor)$/.test(text) && syntax.code[node.to] !== "(") return [];
  if (text === "break" && !enclosing(node, ...LOOPS)) return [];
  // Java checks the code after an endless loop by the rule that its condition is a constant.
  if (/^true$/i.test(text) && /while\W*$/.test(syntax.lineUpTo(node.from))) return [];
  const isOperator = /Op$/.test(node.name) && node.parent?.name !== "OperatorName";
  if (!isOperator && !/^\w+$/.test(text)) return [];
  if (syntax.language === "python" && (text === "/" || text === "%")) return [change(node, "//", 1)];
  if (text === "*" && node.parent?.name !== "BinaryExpression") return [];
  return (ALTERNATIVES.get(text) ?? []).map((other, index) => change(node, other, index));
}

/** Any comparison for any other. @type {Rule} */
function otherComparison(node, { syntax, variables }) {
  const { parent } = node;
  if (node.name !== "CompareOp" || !COMPARISON.test(syntax.text(node))) return [];
  if (!variables.mayBeNumber(parent?.lastChild ?? null) && !variables.mayBeNumber(node.prevSibling)) return [];
  return ["<", "<=", ">", ">=", "==", "!="].map((other) => change(node, other, 4));
}

/** `==` for `=` in a statement, and the reverse in a condition. @type {Rule} */
function otherEquals(node, { syntax }) {
  const isIdleTest = /^===?$/.test(syntax.operatorOf(node)) && node.parent?.name === "ExpressionStatement";
  const isAssigningTest = syntax.assignmentOf(node)?.operator === "=" && isCondition(node);
  if (!isIdleTest && !isAssigningTest) return [];
  return [change(node, syntax.text(node).replace(/=+/, isIdleTest ? "=" : "=="), 0)];
}

/** A stack for a queue. @type {Rule} */
function otherEnd(node, { syntax, variables }) {
  if (node.firstChild || syntax.code[node.to] !== "(") return [];
  const name = syntax.text(node);
  const pairs = ENDS[syntax.language].map((pair) => pair.split(" ")).filter((pair) => pair.includes(name));
  // Only some containers have both, and in Java and C++ the attempt costs a second build.
  const list = variables.uses.find((use) => use.node.to + ".".length === node.from);
  if (!syntax.isScript && !/deque|LinkedList/i.test(list?.variable.type ?? "")) return [];
  const changes = pairs.map(([one, other]) => change(node, name === one ? other : one, 2));
  if (syntax.language !== "python" || !syntax.code.startsWith("pop()", node.from)) return changes;
  return [...changes, change({ from: node.from, to: node.to + "()".length }, "pop(0)", 2)];
}

/** `list[size]` or `list[++size]` for `list[size++]`. @type {Rule} */
function otherIncrement(node, { syntax, variables }) {
  if (syntax.language === "python") return [];
  const [, before, name, after] = /^(\+\+|--)?(\w+)(\+\+|--)?$/.exec(syntax.text(node)) ?? [];
  if (!name || /Statement$|^ForSpec$/.test(node.parent?.name ?? "")) return [];
  if (before || after) return [change(node, before ? name + before : after + name, 2), change(node, name, 3)];
  const isStoredAt = node.prevSibling?.name === "[" && node.parent && variables.isWritten(node.parent);
  return isStoredAt && variables.usedBy(node) ? [change(node, `${name}++`, 4), change(node, `${name}--`, 4)] : [];
}

/** `total = count` for `total += count`, and `found = search()` for `found |= search()`. @type {Rule} */
function accumulate(node, { syntax, variables }) {
  const { target, operator, value } = syntax.assignmentOf(node) ?? {};
  if (!target || !value || operator !== "=") return [];
  const type = variables.typeAt(target);
  const operators = variables.mayBeNumber(target) ? ["+=", "-="] : [];
  if (/^(bool|boolean|scalar)$/.test(type) || (type === "int" && syntax.isC)) operators.push("|=");
  if (type === "container" && syntax.language === "python") operators.push("+=", "|=");
  const from = syntax.code.indexOf("=", target.to);
  return operators.map((other) => change({ from, to: from + 1 }, other, other === "-=" ? 4 : 2));
}

/** @type {Rule} */
function otherNumber(node, { syntax }) {
  const text = syntax.text(node);
  if (!isOneOf(node, NUMBERS) || !/^(0|[1-9]\d{0,3})$/.test(text)) return [];
  const value = Number(text);
  const sign = node.prevSibling;
  const isSigned = sign !== null && ["+", "-"].includes(syntax.text(sign));
  const changes = [change(node, `${value + 1}`, 0)];
  if (value === 1 && isSigned) {
    // `n - 1` becomes `n`, and `-1` becomes `0`.
    const left = sign.prevSibling;
    changes.push(change({ from: left?.to ?? sign.from, to: node.to }, left ? "" : "0", 0));
  } else if (value > 0 || !isSigned) {
    changes.push(change(node, `${value - 1}`, value > 0 ? 0 : 1));
  }
  // A turn the other way, among four directions.
  if ((value === 1 || value === 3) && /^\s*\)\s*%\s*4\b/.test(syntax.code.slice(node.to)))
    changes.push(change(node, `${4 - value}`, 0));
  // The remainder of a negative number is negative, except in Python.
  if (value === 1 && isSigned && /^\s*\)\s*%\s*4\b/.test(syntax.code.slice(node.to)))
    changes.push(change({ from: sign.from, to: node.to }, "+ 3", 0));
  if (value === 1 && !isSigned && isOneOf(node.parent, LISTS)) changes.push(change(node, "-1", 1));
  return changes;
}

/** `!= 0` for `== 1`, which is the same only while there are two kinds of cell. @type {Rule} */
function otherKindOfCell(node, { syntax }) {
  const test = node.name === "CompareOp" && /^([!=])(==?\s*)(-?\d)(?![\w.])/.exec(syntax.code.slice(node.from));
  if (!test) return [];
  const [whole, sign, rest, number] = test;
  const range = { from: node.from, to: node.from + whole.length };
  return [1, -1].map((step) => change(range, `${sign === "!" ? "=" : "!"}${rest}${Number(number) + step}`, 2));
}

/** @type {Rule} */
const otherVariable = (node, { variables }) =>
  variables.lookalikes(node).map(({ name, distance }) => change(node, name, distance + 1));

/** @type {Rule} */
function swapArguments(node, { syntax }) {
  // The arguments of a C++ constructor are mostly a size and a value.
  if (
    !isOneOf(node, LISTS) ||
    (node.name === "ArgumentList" && enclosing(node, "InitDeclarator")?.getChild("ArgumentList"))
  )
    return [];
  const parts = itemsOf(node);
  // A keyword or a star fixes an argument's place.
  if (parts.length > LONGEST_SWAPPED_LIST || !parts.every(isExpression)) return [];
  if (children(node).filter((part) => part.name === ",").length < parts.length - 1) return [];
  return parts.flatMap((first, index) =>
    parts.slice(index + 1).map((second, apart) => swap(first, second, syntax, apart === 0 ? 1 : 4)),
  );
}

/** `board[x][y]` for `board[y][x]`. @type {Rule} */
function swapIndices(node, { syntax }) {
  const cell = cellOf(node);
  return cell ? [swap(cell.row, cell.column, syntax, 1)] : [];
}

export const TOKEN_RULES = [
  ...[otherOperator, otherComparison, otherEquals, otherEnd, otherNumber, otherKindOfCell, accumulate, otherIncrement],
  ...[otherVariable, swapArguments, swapIndices],
];
