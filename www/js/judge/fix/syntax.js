// A program's syntax tree in any of the languages, from the editor's parsers.

import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { KEYWORD_AS_NAME, children, descendants, enclosing } from "../runners/c/syntax.js";

/** @import { Language } from "../runners/runner.js" */
/** @typedef {import("../runners/c/syntax.js").Node} Node */
/** @typedef {{ from: number, to: number }} Range */

const GRAMMARS = {
  python: pythonLanguage,
  c: cppLanguage,
  cpp: cppLanguage,
  java: javaLanguage,
  javascript: javascriptLanguage,
};

// The four grammars name most things alike. These lists have each one's name for the same thing.
export const FUNCTIONS = [
  ...["FunctionDefinition", "FunctionDeclaration", "FunctionExpression", "ArrowFunction", "LambdaExpression"],
  ...["MethodDeclaration", "ConstructorDeclaration"],
];
export const FOR_LOOPS = ["ForStatement", "EnhancedForStatement", "ForRangeLoop"];
export const LOOPS = [...FOR_LOOPS, "WhileStatement", "DoStatement"];
export const BRANCHES = ["IfStatement", "WhileStatement", "DoStatement"];
export const BLOCKS = ["Body", "Block", "CompoundStatement", "ConstructorBody"];
export const NAMES = ["VariableName", "Identifier"];
export const NUMBERS = ["Number", "IntegerLiteral"];
export const TEXTS = ["String", "StringLiteral", "CharLiteral", "CharacterLiteral"];
export const LISTS = [
  ...["ArgList", "ArgumentList", "TupleExpression"],
  ...["ArrayExpression", "InitializerList", "ArrayInitializer"],
];
export const JUMPS = ["ReturnStatement", "BreakStatement", "ContinueStatement"];
export const SIMPLE_STATEMENTS = ["ExpressionStatement", "AssignStatement", "UpdateStatement", ...JUMPS];
export const COMPARISON = /^([<>]=?|[!=]==?)$/;
export const CONNECTIVE = /^(&&|\|\||and|or)$/;
export const ARITHMETIC = /^([-+*%]|\/\/?)$/;

export class Syntax {
  #lineStarts;
  /** The line of each offset. */
  #lines;

  /**
   * @param {Language} language
   * @param {string} source
   */
  constructor(language, source) {
    this.language = language;
    this.isC = language === "c" || language === "cpp";
    this.source = source;
    this.isScript = language === "python" || language === "javascript";
    const spaced = source.replaceAll("\u00a0", " ");
    // Not every parser knows names outside ASCII.
    const ascii = spaced.replace(/[\u0080-\uffff]/g, "_");
    const readable = language === "c" ? ascii.replace(KEYWORD_AS_NAME, (word) => "_".repeat(word.length)) : ascii;
    this.root = GRAMMARS[language].parser.parse(readable).topNode;
    const all = descendants(this.root);
    /** The source with spaces in place of its comments. */
    this.code = spaced;
    for (const { from, to } of all.filter(isComment)) {
      const blank = spaced.slice(from, to).replace(/[^\n]/g, " ");
      this.code = this.code.slice(0, from) + blank + this.code.slice(to);
    }
    /** Every node but the comments, in the order of the source. */
    this.nodes = all.filter((node) => !isComment(node));
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.#lines = new Uint32Array(source.length + 1);
    for (const [index, start] of this.#lineStarts.entries())
      this.#lines.fill(index + 1, start, this.#lineStarts[index + 1]);
  }

  /** @param {Range | null | undefined} range */
  text(range) {
    return range ? this.code.slice(range.from, range.to) : "";
  }

  /** From 1. @param {number} offset */
  lineAt(offset) {
    return this.#lines[offset];
  }

  /** What stands before an offset on its line. @param {number} offset */
  lineUpTo(offset) {
    return this.code.slice(this.#lineStarts[this.lineAt(offset) - 1], offset);
  }

  /** A node may end with blank lines and comments. @type {(node: Node) => Range} */
  trimmed(node) {
    return { from: node.from, to: node.from + this.text(node).trimEnd().length };
  }

  /** That of a binary expression. Empty for any other node. @param {Node | null | undefined} node */
  operatorOf(node) {
    return node?.name === "BinaryExpression" ? this.code.slice(node.firstChild?.to, node.lastChild?.from).trim() : "";
  }

  /**
   * The sides of an assignment such as `total += count`.
   * @param {Node} node
   * @returns {{ target: Node, operator: string, value: Node } | null}
   */
  assignmentOf(node) {
    if (!isOneOf(node, ["AssignStatement", "UpdateStatement", "AssignmentExpression"])) return null;
    const [target, value] = [node.firstChild, node.lastChild];
    const operator = this.code.slice(target?.to, value?.from).trim();
    return target && value && /^\W{0,2}=$/.test(operator) ? { target, operator, value } : null;
  }

  /** The innermost function around the first word of a line, or else the whole program. @param {number} line */
  functionAt(line) {
    const start = this.#lineStarts[line - 1] ?? this.code.length;
    const indent = Math.max(0, this.code.slice(start, this.#lineStarts[line]).search(/\S/));
    return enclosing(this.root.resolveInner(start + indent, 1), ...FUNCTIONS) ?? this.root;
  }
}

/** @param {Node} node */
const isComment = (node) => node.name.endsWith("Comment");

/** @type {(node: Node | null | undefined, names: string[]) => boolean} */
export const isOneOf = (node, names) => names.includes(node?.name ?? "");

/** @param {Node} node */
export const isExpression = (node) =>
  node.type.is("Expression") || node.name.endsWith("Expression") || isOneOf(node, [...NAMES, ...NUMBERS]);

/** Whether the node is the whole condition of an `if` or a `while`. @param {Node} node */
export function isCondition(node) {
  const { parent } = node;
  const isInBrackets = isOneOf(parent, ["ConditionClause", "ParenthesizedExpression"]);
  const isBrackets = node.name === "ParenthesizedExpression";
  return isExpression(node) && !isBrackets && isOneOf(isInBrackets ? parent?.parent : parent, BRANCHES);
}

/** @type {(block: Node | null) => Node[]} */
export const statementsOf = (block) =>
  children(block).filter(({ name }) => /(Statement|Declaration|Definition|Loop|Group|^Block)$/.test(name));

/** The items of a list or the arguments of a call. @type {(list: Node) => Node[]} */
export const itemsOf = (list) => children(list).filter(({ name }) => !/^([,()[\]{}]|\w*Comment)$/.test(name));

/** The `list` and the `index` of `list[index]`. @type {(node: Node | null | undefined) => Node[]} */
export function subscriptOf(node) {
  if (!isOneOf(node, ["MemberExpression", "SubscriptExpression", "ArrayAccess"])) return [];
  const [list, ...brackets] = children(node);
  const [open, index, close] = brackets[0]?.name === "Subscript" ? children(brackets[0]) : brackets;
  return open?.name === "[" && close?.name === "]" && isExpression(index) ? [list, index] : [];
}

/** The parts of `grid[row][column]`. @param {Node} node */
export function cellOf(node) {
  const [inner, column] = subscriptOf(node);
  const [grid, row] = subscriptOf(inner);
  return grid ? { grid, row, column } : null;
}

/** @type {(outer: Range, inner: Range) => boolean} */
export const contains = (outer, inner) => outer.from <= inner.from && inner.to <= outer.to;

/**
 * A node is a new object each time that it is reached.
 * @type {(one: Range, other: Range | null | undefined) => boolean}
 */
export const isSameRange = (one, other) => one.from === other?.from && one.to === other.to;
