// The parts of a program that an edit can use again elsewhere. What a slip left out mostly stands nearby, or nearly so.

import { enclosing } from "../runners/c/syntax.js";
import { IDIOMS } from "./idioms.js";
import { COMPARISON, CONNECTIVE, FUNCTIONS, NAMES, NUMBERS, TEXTS } from "./syntax.js";
import { cellOf, contains, isCondition, isOneOf, isSameRange } from "./syntax.js";
import { PARTNERS, elementType, isNumberType, isTruthType } from "./variables.js";

/** @import { Node, Range, Syntax } from "./syntax.js" */
/** @import { Place, Variable, Variables } from "./variables.js" */
/** @typedef {{ text: string, node: Node, line: number, home: Node | null, needs: Variable[] }} Part */
/** @typedef {Part & { row: string, column: string }} Pair Two indices of a cell. */

/** A part of another function counts as this many lines further away. */
const OTHER_FUNCTION_LINES = 15;

export class Parts {
  #syntax;
  #variables;
  /** The literals that each grid's cells are given or compared with. @type {Map<string, Set<string>>} */
  #cellValues = new Map();

  /**
   * @param {Syntax} syntax
   * @param {Variables} variables
   */
  constructor(syntax, variables) {
    this.#syntax = syntax;
    this.#variables = variables;
    const where = (/** @type {(node: Node) => unknown} */ isWanted) =>
      syntax.nodes.filter(isWanted).map((node) => this.of(node));
    /** Each use of a variable. */
    this.names = variables.uses.map(({ node }) => this.of(node));
    this.numberNames = this.names.filter(({ node }) => variables.mayBeNumber(node));
    // A cell with a number for an index is mostly in a table, such as that of the directions.
    this.cells = where((node) =>
      [cellOf(node)?.row, cellOf(node)?.column].every((index) => index && !isOneOf(index, NUMBERS)),
    );
    const indexed = this.cells.flatMap(({ node }) => variables.usedBy(cellOf(node)?.grid ?? node) ?? []);
    this.grids = this.names.filter(({ needs }) =>
      indexed.some(({ name, type }) => name === needs[0]?.name && type === needs[0].type),
    );
    /** Numbers, with any minus sign. */
    this.numbers = where((node) => /^-?\d+$/.test(syntax.text(node)) && !/^-\d+$/.test(syntax.text(node.parent)));
    /** Texts of one character. */
    this.characters = where((node) => isOneOf(node, TEXTS) && /^(['"])\S\1$/.test(syntax.text(node)));
    /** Conditions with no `and` or `or` in them. */
    this.tests = where((node) => isTest(node, syntax));
    /** What indices are held below. */
    this.sizes = where((node) => isSize(node, syntax) && variables.mayBeNumber(node));
    /** @type {Pair[]} */
    this.pairs = this.cells.flatMap(({ node }) => this.#pairOf(node));
    this.pairs.push(
      ...variables.all.slice(1).flatMap((second, index) => this.#namedPair(variables.all[index], second)),
    );
    for (const { node } of this.cells) this.#noteValue(node);
  }

  /** @type {(node: Node, range?: Range) => Part} */
  of(node, range = this.#syntax.trimmed(node)) {
    const used = this.#variables.usesIn(range).map(({ variable }) => variable);
    return {
      text: this.#syntax.text(range),
      node,
      line: this.#syntax.lineAt(node.from),
      home: enclosing(node, ...FUNCTIONS),
      needs: used.filter(({ scope }) => !contains(range, scope)),
    };
  }

  /**
   * Gives a function that picks the nearest parts whose variables can be used at a place, each text once.
   * @param {Place} place
   */
  near(place) {
    const visible = this.#variables.visibleAt(place);
    const line = this.#syntax.lineAt(place.from);
    const home = enclosing(place.node, ...FUNCTIONS) ?? this.#syntax.root;
    const isAtHome = (/** @type {Part} */ part) => isSameRange(home, part.home ?? this.#syntax.root);
    const fits = (/** @type {Part} */ { needs }) => needs.every(({ name, type }) => visible.get(name)?.type === type);
    /** @type {<Kind extends Part>(parts: Kind[], most: number) => (Kind & { distance: number })[]} */
    return (parts, most) => {
      const nearest = new Map();
      for (const part of parts.filter(fits)) {
        const distance = Math.abs(part.line - line) + (isAtHome(part) ? 0 : OTHER_FUNCTION_LINES);
        const key = part.text.replace(/\s/g, "");
        if (distance < (nearest.get(key)?.distance ?? Infinity)) nearest.set(key, { ...part, distance });
      }
      return [...nearest.values()].sort((one, other) => one.distance - other.distance).slice(0, most);
    };
  }

  /** What a grid's cells may be set to or tested for. @param {Part} grid */
  valuesOf({ text, node }) {
    const { truths } = IDIOMS[this.#syntax.language];
    const known = [...(this.#cellValues.get(text) ?? [])];
    const type = elementType(elementType(this.#variables.typeAt(node)));
    const isNamedForMarks = this.#syntax.isScript && known.length === 0 && /vis|seen|check/i.test(text);
    if (isTruthType(type) || isNamedForMarks || known.some((value) => /^(true|false)$/i.test(value))) return truths;
    if (known.some((value) => /^['"]/.test(value)) || type === "char")
      return [...new Set([...known, ...this.characters.map((part) => part.text)])].slice(0, 4);
    return type === "int" || this.#syntax.isScript ? [...new Set([...known, "0", "1"])].slice(0, 4) : known;
  }

  /** @type {(node: Node) => Pair[]} */
  #pairOf(node) {
    const cell = cellOf(node);
    if (!cell) return [];
    const part = this.of(node, { from: cell.row.from, to: cell.column.to });
    if (/\+\+|--/.test(part.text) || part.needs.length === 0) return [];
    return [{ ...part, row: this.#syntax.text(cell.row), column: this.#syntax.text(cell.column) }];
  }

  /**
   * Two variables such as `nx` and `ny` are a cell's indices, even if no cell has them.
   * @type {(first: Variable, second: Variable) => Pair[]}
   */
  #namedPair(first, second) {
    const words = [...PARTNERS, ...PARTNERS.map((pair) => pair.toReversed())].find(
      ([one, other]) =>
        first.name !== second.name && first.name.toLowerCase().replaceAll(one, other) === second.name.toLowerCase(),
    );
    const isSize = this.sizes.some(({ text }) => text === first.name);
    if (!words || isSize || second.line > first.line + 1 || !isNumberType(first.type)) return [];
    // The program's other cells show which of the two is the row.
    const isReversed = this.pairs.some(({ row, column }) => row.endsWith(words[1]) && column.endsWith(words[0]));
    const [row, column] = isReversed ? [second.name, first.name] : [first.name, second.name];
    return [{ ...this.of(second.node), text: `${row}][${column}`, needs: [first, second], row, column }];
  }

  /** @param {Node} cell */
  #noteValue(cell) {
    const syntax = this.#syntax;
    const literal = /^\s*(?:[!=]=?=?|[<>]=?)\s*(-?\d+|(['"]).\2|true|false|True|False|[A-Z_]{3,})(?![\w[(.])/;
    const value = literal.exec(syntax.code.slice(cell.to, cell.to + 30))?.[1];
    const grid = syntax.text(cellOf(cell)?.grid);
    if (value) this.#cellValues.set(grid, (this.#cellValues.get(grid) ?? new Set()).add(value));
  }
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
export function isTest(node, syntax) {
  if (node.name === "ParenthesizedExpression" || CONNECTIVE.test(syntax.operatorOf(node))) return false;
  const isOperand = CONNECTIVE.test(syntax.operatorOf(node.parent)) && !CONNECTIVE.test(syntax.text(node));
  return (isOperand || isCondition(node)) && !/^(true|1)$/i.test(syntax.text(node));
}

/** The `n` of `i < n` or `range(n)`. @type {(node: Node, syntax: Syntax) => boolean} */
function isSize(node, syntax) {
  if (!isOneOf(node, [...NAMES, ...NUMBERS]) || /^[01]$/.test(syntax.text(node))) return false;
  const operator = syntax.operatorOf(node.parent);
  if (COMPARISON.test(operator)) return /^(<|>=)$/.test(operator) && !node.nextSibling;
  return syntax.code.endsWith("range(", node.from) && syntax.code[node.to] === ")";
}
