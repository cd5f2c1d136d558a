// What an edit can borrow from the program that it edits. What a slip left out mostly stands nearby, or nearly so.

import { enclosing } from "../runners/syntax/tree.js";
import { kindsOf } from "./kinds.js";
import { FUNCTIONS, cellOf, contains } from "./syntax.js";
import { PARTNERS, Variables, isNumberType } from "./variables.js";

/** @import { Node, Range } from "../runners/syntax/tree.js" */
/** @import { Change } from "./change.js" */
/** @import { Syntax } from "./syntax.js" */
/** @import { Place, Variable } from "./variables.js" */
/** @typedef {{ text: string, node: Node, line: number, home: number, needs: Variable[] }} Part `home` is its function. */
/** @typedef {Part & { row: string, column: string }} Pair Two indices of a cell. */
/** @typedef {(node: Node, program: Program) => Change[]} Rule */

/** A part of another function counts as this many lines further away. */
const OTHER_FUNCTION_LINES = 15;
/** Indices from further away are not those of the cell in hand. */
const MOST_PAIR_LINES = 6;

export class Program {
  /** @type {Record<string, Part[]>} */
  #parts = {};

  /** @param {Syntax} syntax */
  constructor(syntax) {
    this.syntax = syntax;
    this.variables = new Variables(syntax);
    this.is = kindsOf(syntax, this.variables);
    this.functions = functionsOf(syntax);
    /** @type {Pair[]} */
    this.pairs = syntax.nodes.flatMap((node) => {
      const cell = cellOf(node);
      const part = cell && this.partOf(node, { from: cell.row.from, to: cell.column.to });
      if (!part || /\+\+|--/.test(part.text)) return [];
      return { ...part, row: syntax.text(cell.row), column: syntax.text(cell.column) };
    });
    const { all } = this.variables;
    this.pairs.push(...all.slice(1).flatMap((second, index) => this.#namedPair(all[index], second)));
  }

  /** @param {string} kind */
  parts(kind) {
    return (this.#parts[kind] ??= this.syntax.nodes.filter(this.is[kind]).map((node) => this.partOf(node)));
  }

  /** @type {(node: Node, range?: Range) => Part} */
  partOf(node, range = this.syntax.trimmed(node)) {
    const used = this.variables.usesIn(range).map(({ variable }) => variable);
    const needs = used.filter(({ scope }) => !contains(range, scope));
    return { text: this.syntax.text(range), node, line: this.syntax.lineAt(node.from), home: homeOf(node), needs };
  }

  /**
   * Two variables such as `nx` and `ny` are a cell's indices, even if no cell has them.
   * @type {(first: Variable, second: Variable) => Pair[]}
   */
  #namedPair(first, second) {
    const [name, next] = [first.name.toLowerCase(), second.name.toLowerCase()];
    const words = PARTNERS.find(([one, other]) => name !== next && name.replaceAll(one, other) === next);
    const isSize = this.parts("size").some(({ text }) => text === first.name);
    if (!words || isSize || second.line > first.line + 1 || !isNumberType(first.type)) return [];
    // The program's other cells show which of the two is the row.
    const isReversed = this.pairs.some(({ row, column }) => row.endsWith(words[1]) && column.endsWith(words[0]));
    const [row, column] = isReversed ? [second.name, first.name] : [first.name, second.name];
    return [{ ...this.partOf(second.node), text: `${row}][${column}`, needs: [first, second], row, column }];
  }
}

/** The parts that can be used at one place. */
export class Surroundings {
  #line;
  #home;

  /**
   * @param {Program} program
   * @param {Place} place
   */
  constructor(program, place) {
    this.program = program;
    this.visible = program.variables.visibleAt(place);
    this.#line = program.syntax.lineAt(place.from);
    this.#home = homeOf(place.node);
  }

  /** Whether its variables are in scope. @param {Part} part */
  fits({ needs }) {
    return needs.every(({ name, type }) => this.visible.get(name)?.type === type);
  }

  /**
   * The nearest that fit, each text once.
   * @template {Part} Kind
   * @param {Kind[]} parts
   * @param {number} most
   */
  nearest(parts, most, mostLines = Infinity) {
    const distance = (/** @type {Part} */ { line, home }) =>
      Math.abs(line - this.#line) + (home === this.#home ? 0 : OTHER_FUNCTION_LINES);
    const sorted = parts.filter((part) => distance(part) <= mostLines && this.fits(part));
    sorted.sort((one, other) => distance(one) - distance(other));
    /** @type {Map<string, Kind>} */
    const byText = new Map();
    for (const part of sorted) {
      const text = part.text.replaceAll(" ", "");
      if (byText.size < most && !byText.has(text)) byText.set(text, part);
    }
    return [...byText.values()];
  }

  /** The indices of the cells in hand. */
  pairs() {
    return this.nearest(this.program.pairs, 2, MOST_PAIR_LINES);
  }
}

/** Where the function around a node starts, or -1. @param {Node} node */
export const homeOf = (node) => enclosing(node, ...FUNCTIONS)?.from ?? -1;

/** Two with one `signature` can take each other's place. @param {Syntax} syntax */
function functionsOf(syntax) {
  return syntax.named("FunctionDefinition", "FunctionDeclaration", "MethodDeclaration").flatMap((node) => {
    const [, result, name, parameters] = /^([^(]*?)(\w+)\s*\(([^)]*)\)/.exec(syntax.text(node)) ?? [];
    if (!name || name === "operator") return [];
    const types = parameters.replace(/\w+\s*(?=,|$)/g, "_").replace(/\s/g, "");
    return { name, node, at: node.from + result.length, signature: `${result.trim().split(/\s/).at(-1)}(${types})` };
  });
}
