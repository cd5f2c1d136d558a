// A program's syntax tree in any of the languages, from the editor's parsers.

import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { parseC } from "../runners/c/syntax.js";
import { children, descendants, enclosing, patched, replace } from "../runners/syntax/tree.js";

/** @import { Language } from "../runners/runner.js" */
/** @import { Node, Range } from "../runners/syntax/tree.js" */

const GRAMMARS = { python: pythonLanguage, java: javaLanguage, javascript: javascriptLanguage };
/** No rule looks further than this many characters past a node. */
const LOOKAHEAD = 80;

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
  /** The line of each offset. @type {number[]} */
  #lines = [];
  /** The nodes that start at each offset. @type {Node[][]} */
  #starting = [];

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
    this.root = parse(language, spaced);
    const all = descendants(this.root);
    const blanks = all
      .filter(isComment)
      .map((node) => replace(node, spaced.slice(node.from, node.to).replace(/./g, " ")));
    /** The source with spaces in place of its comments. */
    this.code = patched(spaced, blanks);
    /** Every node but the comments, in the order of the source. */
    this.nodes = all.filter((node) => !isComment(node));
    for (const node of this.nodes) (this.#starting[node.from] ??= []).push(node);
    for (let offset = 0, line = 1; offset <= source.length; offset++)
      this.#lines.push(source[offset] === "\n" ? line++ : line);
  }

  /** @param {string[]} names */
  named(...names) {
    return this.nodes.filter((node) => isOneOf(node, names));
  }

  /** The outermost first. @param {number} offset */
  nodesAt(offset) {
    return this.#starting[offset] ?? [];
  }

  /** @param {Range | null | undefined} range */
  text(range) {
    return range ? this.code.slice(range.from, range.to) : "";
  }

  /** @param {Range} range */
  textAfter({ to }) {
    return this.code.slice(to, to + LOOKAHEAD);
  }

  /** From 1. @param {number} offset */
  lineAt(offset) {
    return this.#lines[offset];
  }

  /** What stands before an offset on its line. @param {number} offset */
  lineUpTo(offset) {
    return this.code.slice(offset && this.code.lastIndexOf("\n", offset - 1) + 1, offset);
  }

  /** A node may end with blank lines and comments. @type {(node: Range) => Range} */
  trimmed(node) {
    return { from: node.from, to: node.from + this.text(node).trimEnd().length };
  }

  /** That of a binary expression. Empty for any other node. @param {Node | null | undefined} node */
  operatorOf(node) {
    return node?.name === "BinaryExpression" ? this.code.slice(node.firstChild?.to, node.lastChild?.from).trim() : "";
  }

  /** The innermost function around the first word of a line, or else the whole program. @param {number} line */
  functionAt(line) {
    const start = this.#lines.indexOf(line);
    const indent = /^[ \t]*/.exec(this.code.slice(start))?.[0].length ?? 0;
    return enclosing(this.root.resolveInner(start + indent, 1), ...FUNCTIONS) ?? this.root;
  }
}

/** @type {(language: Language, source: string) => Node} */
function parse(language, source) {
  if (language === "c" || language === "cpp") return parseC(source);
  // Not every parser knows names outside ASCII.
  return GRAMMARS[language].parser.parse(source.replace(/[\u0080-\uffff]/g, "_")).topNode;
}

/** @param {Node} node */
const isComment = (node) => node.name.endsWith("Comment");

/** @type {(node: Node | null | undefined, names: string[]) => boolean} */
export const isOneOf = (node, names) => names.includes(node?.name ?? "");

/** @param {Node} node */
export const isExpression = (node) =>
  node.type.is("Expression") || node.name.endsWith("Expression") || isOneOf(node, [...NAMES, ...NUMBERS]);

/** @type {(block: Node | null) => Node[]} */
export const statementsOf = (block) =>
  children(block).filter(({ name }) => /(Statement|Declaration|Definition|Loop|Group|^Block)$/.test(name));

/** Those of a list or a call. None if a keyword, a star or a comprehension is among them. @param {Node} list */
export function itemsOf(list) {
  const parts = isOneOf(list, LISTS) ? children(list) : [];
  const items = parts.filter(({ name }) => !/^([,()[\]{}]|\w*Comment)$/.test(name));
  const commas = parts.filter(({ name }) => name === ",");
  return items.every(isExpression) && commas.length >= items.length - 1 ? items : [];
}

/** The `list` and the `index` of `list[index]`. @type {(node: Node | null | undefined) => Node[]} */
export function subscriptOf(node) {
  if (!isOneOf(node, ["MemberExpression", "SubscriptExpression", "ArrayAccess"])) return [];
  const [list, ...brackets] = children(node);
  const [open, index, close] = brackets[0]?.name === "Subscript" ? children(brackets[0]) : brackets;
  return open?.name === "[" && close?.name === "]" && isExpression(index) ? [list, index] : [];
}

/** The parts of `grid[row][column]`. With a number for an index, it is taken for a table, as of the directions. */
export function cellOf(/** @type {Node} */ node) {
  const [inner, column] = subscriptOf(node);
  const [grid, row] = subscriptOf(inner);
  return grid && !isOneOf(row, NUMBERS) && !isOneOf(column, NUMBERS) ? { grid, row, column } : null;
}

/** @type {(outer: Range, inner: Range) => boolean} */
export const contains = (outer, inner) => outer.from <= inner.from && inner.to <= outer.to;

/**
 * A node is a new object each time that it is reached.
 * @type {(one: Range, other: Range | null | undefined) => boolean}
 */
export const isSameRange = (one, other) => one.from === other?.from && one.to === other.to;
