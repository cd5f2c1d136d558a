// Edits of order, nesting and sharing, which no template can say.

import { descendants, enclosing } from "../runners/syntax/tree.js";
import { change } from "./change.js";
import { BLOCKS, FOR_LOOPS, JUMPS, SIMPLE_STATEMENTS } from "./syntax.js";
import { isExpression, isOneOf, itemsOf, statementsOf } from "./syntax.js";
import { plus, write } from "./templates.js";

/** @import { Node, Range } from "../runners/syntax/tree.js" */
/** @import { Change } from "./change.js" */
/** @import { Rule } from "./program.js" */
/** @import { Syntax } from "./syntax.js" */

/** A longer list is a table, whose order one swap seldom mends. */
const LONGEST_SWAPPED_LIST = 4;
/** `list[:]`, `list.clone()`, `list(list)`, `[...list]` and the like. */
const SHALLOW_COPY = /^(\w+(\[:\]|\.(copy|clone|slice)\(\))|(list|copy|copy\.copy)\(\w+\)|\[\.\.\.\w+\])$/;

/** @type {(first: Range, second: Range, syntax: Syntax, rank: number) => Change} */
function swap(first, second, syntax, rank) {
  const between = syntax.code.slice(first.to, second.from);
  return change({ from: first.from, to: second.to }, syntax.text(second) + between + syntax.text(first), rank);
}

/** @type {Rule} */
function swapItems(node, { syntax }) {
  // The arguments of a C++ constructor are mostly a size and a value.
  const isOfConstructor = node.name === "ArgumentList" && enclosing(node, "InitDeclarator")?.getChild("ArgumentList");
  const items = itemsOf(node);
  if (isOfConstructor || items.length > LONGEST_SWAPPED_LIST) return [];
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second, apart) => swap(first, second, syntax, apart === 0 ? 1 : 4)),
  );
}

/** @type {Rule} */
function swapLoops(outer, { syntax }) {
  const body = outer.lastChild;
  if (!isOneOf(outer, FOR_LOOPS) || !body) return [];
  const [inner, ...others] = isOneOf(body, BLOCKS) ? statementsOf(body) : [body];
  if (!isOneOf(inner, FOR_LOOPS) || others.length > 0) return [];
  const header = (/** @type {Node} */ { from, lastChild }) => syntax.trimmed({ from, to: lastChild?.from ?? from });
  return [swap(header(outer), header(inner), syntax, 1)];
}

/** A loop with braces counts in the other direction. @type {Rule} */
function reverseLoop(node, { syntax }) {
  if (node.name !== "ForStatement") return [];
  const counting = /^(for\s*\((?:\w+ )?(\w+)\s*=\s*)([^;,]+);\s*\2\s*([<>]=?)\s*([^;&|]+);[\s+-]*\2[\s+-]*\)/;
  const [header, opening, name, start, comparison, end] = counting.exec(syntax.text(node)) ?? [];
  if (!header) return [];
  const isUp = comparison.startsWith("<");
  const last = comparison.endsWith("=") ? end : plus(end, isUp ? -1 : 1);
  const rest = isUp ? `${name} >= ${start}; ${name}--` : `${name} < ${plus(start, 1)}; ${name}++`;
  return [change({ from: node.from, to: node.from + header.length }, `${opening}${last}; ${rest})`, 2)];
}

/** A step that is taken once and should be repeated, or the reverse. @type {Rule} */
function repeatOrNot(node) {
  const keyword = node.firstChild;
  if (!keyword || node.getChild("else") || node.getChild("elif")) return [];
  if (node.name === "IfStatement") return [change(keyword, "while", 3)];
  const mayBeBranch = node.name === "WhileStatement" && !descendants(node).some((part) => isOneOf(part, JUMPS));
  return mayBeBranch ? [change(keyword, "if", 4)] : [];
}

/** `else if` for `if`, and the reverse. @type {Rule} */
function chainOrNot(node, { syntax }) {
  if (node.name === "elif") return [change(node, "if", 3)];
  if (node.name === "else" && node.nextSibling?.name === "IfStatement")
    return [change({ from: node.from, to: node.nextSibling.from }, "", 3)];
  const previous = node.prevSibling;
  if (node.name !== "IfStatement" || previous?.name !== "IfStatement" || previous.getChild("else")) return [];
  return [change(node.firstChild ?? node, syntax.language === "python" ? "elif" : "else if", 3)];
}

/** Python's `[::-1]` is out of place, or on the wrong side of `zip`, which turns a board the other way. @type {Rule} */
function otherReversal(node, { syntax }) {
  const text = isOneOf(node, SIMPLE_STATEMENTS) ? syntax.text(node).trimEnd() : "";
  if (!/\[::-1\]|zip\(\*/.test(text)) return [];
  const plain = text.replace("[::-1]", "");
  const turned = plain.includes("zip(*") ? [plain.replace(/zip\(\*\w+/, "$&[::-1]"), `${plain}[::-1]`] : [];
  return [plain, ...turned].map((other) => change(syntax.trimmed(node), other, 1));
}

/** A list or a grid is shared, or only its rows are, where it should be copied. @type {Rule} */
function missingCopy(node, program) {
  const isArgument = program.is.argument(node);
  if (!isExpression(node) || !(isArgument || program.is.assigned(node) || program.is.returned(node))) return [];
  const isShallow = SHALLOW_COPY.test(program.syntax.text(node));
  const list = (isShallow && program.variables.usesIn(node).at(-1)?.node) || node;
  const templates = program.variables.containerAt(list)?.copies ?? [];
  const copies = templates.map((template) => write(template, { list: program.partOf(list) }, program));
  return copies.map((copy) => change(node, copy, isArgument ? 3 : 2));
}

/** A parameter of C++ is a copy where it should be shared, or the reverse. @type {Rule} */
function otherPassing(node, { syntax }) {
  const text = node.name === "ParameterDeclaration" && syntax.language === "cpp" ? syntax.text(node) : "";
  if (text.includes("&")) return [change(node, text.replace(/\s*&\s*/, " "), 0)];
  return /<.*> *\w+$/.test(text) ? [change(node, text.replace(/ *(\w+)$/, "& $1"), 0)] : [];
}

export const STRUCTURE_RULES = [
  ...[swapItems, swapLoops, reverseLoop, repeatOrNot, chainOrNot],
  ...[otherReversal, missingCopy, otherPassing],
];
