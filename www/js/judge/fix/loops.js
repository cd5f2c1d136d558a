// Edits of the header of a loop or a branch.

import { descendants } from "../runners/c/syntax.js";
import { change, swap } from "./change.js";
import { BLOCKS, FOR_LOOPS, JUMPS, isOneOf, statementsOf } from "./syntax.js";

/** @import { Rule } from "./program.js" */
/** @import { Node } from "./syntax.js" */

/** @type {Rule} */
function swapLoops(outer, { syntax }) {
  const body = outer.lastChild;
  if (!isOneOf(outer, FOR_LOOPS) || !body) return [];
  const [inner, ...others] = isOneOf(body, BLOCKS) ? statementsOf(body) : [body];
  if (!isOneOf(inner, FOR_LOOPS) || others.length > 0) return [];
  /** @param {Node} loop */
  function header({ from, lastChild }) {
    return { from, to: from + syntax.code.slice(from, lastChild?.from).trimEnd().length };
  }
  return [swap(header(outer), header(inner), syntax, 1)];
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
  const keyword = { from: node.from, to: node.from + "if".length };
  return [change(keyword, syntax.language === "python" ? "elif" : "else if", 3)];
}

/** The sum of an expression and 1 or -1, as one would write it. @type {(text: string, step: number) => string} */
function plus(text, step) {
  if (/^-?\d+$/.test(text)) return `${Number(text) + step}`;
  const opposite = step > 0 ? / *- *1$/ : / *\+ *1$/;
  return opposite.test(text) ? text.replace(opposite, "") : `${text} ${step > 0 ? "+" : "-"} 1`;
}

/** A Python loop goes through its range in the other direction. @type {Rule} */
function reverseRange(node, { syntax }) {
  if (node.prevSibling?.name !== "in" || node.parent?.name !== "ForStatement") return [];
  const range = /^range\(([^,]+?)(?:, *([^,]+?))?(, *-1)?\)$/.exec(syntax.text(node));
  if (!range) return [change(node, `reversed(${syntax.text(node)})`, 4)];
  const [start, end] = range[2] ? [range[1], range[2]] : ["0", range[1]];
  if (!range[3]) return [change(node, `range(${plus(end, -1)}, ${plus(start, -1)}, -1)`, 2)];
  return [change(node, `range(${plus(end, 1)}, ${plus(start, 1)})`.replace("(0, ", "("), 2)];
}

/** Any other loop counts in the other direction. @type {Rule} */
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

export const LOOP_RULES = [swapLoops, repeatOrNot, chainOrNot, reverseRange, reverseLoop];
