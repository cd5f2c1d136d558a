// A program's variables: their types, where each can be used, and what changes them.

import { isDeclaredName } from "../runners/c/syntax.js";
import { children, enclosing } from "../runners/syntax/tree.js";
import { CONTAINERS } from "./languages.js";
import { ARITHMETIC, BLOCKS, FOR_LOOPS, FUNCTIONS, NAMES, NUMBERS } from "./syntax.js";
import { cellOf, contains, isOneOf, isSameRange, subscriptOf } from "./syntax.js";

/** @import { Node, Range } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */
/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} type
 * @property {Node} node Its name, where it is declared.
 * @property {number} at Where it can first be used.
 * @property {number} line
 * @property {Node} scope
 * @property {Node | undefined} start Its first value.
 * @property {boolean} isConstant
 * @property {boolean} isOfLoop
 * @property {boolean} isGlobal
 */
/** @typedef {{ node: Node, variable: Variable }} Use */
/** @typedef {{ node: Node, from: number }} Place An offset, and the innermost node that it is in or at. */

/** Words that come in pairs, each way round. */
export const PARTNERS = ["x y", "i j", "n m", "r c", "h w", "row col", "height width", "min max"]
  .map((pair) => pair.split(" "))
  .flatMap((pair) => [pair, pair.toReversed()]);
/** In a script, a name that is indexed, has a member or a length, or is given a new container. */
const CONTAINER =
  /(?<![\p{L}\w.])[\p{L}\w]+(?=[[.]| *= *([[{]|new |(deque|set|list)\())|(?<=\blen\()[\p{L}\w]+(?=\))/gu;
/** What follows a cell that is given a literal or compared with one. */
const CELL_VALUE = /^\s*(?:[!=]=?=?|[<>]=?)\s*(-?\d+|(['"]).\2|true|false|True|False|[A-Z_]{3,})(?![\w[(.])/;
const COMPREHENSIONS = ["", "Array", "Set", "Dictionary"].map((kind) => `${kind}ComprehensionExpression`);
const SCOPES = [...FUNCTIONS, ...FOR_LOOPS, ...BLOCKS, "ClassBody", "FieldDeclarationList"];
const PYTHON_SCOPES = [...FUNCTIONS, ...COMPREHENSIONS];
const DECLARATIONS = [
  ...["Declaration", "ParameterDeclaration", "FieldDeclaration", "ForRangeLoop"],
  ...["LocalVariableDeclaration", "FormalParameter", "ForSpec"],
];

export class Variables {
  #syntax;
  #scopeStatements;
  #changedNames;
  /** The names that are ever given two indices. */
  #nestedNames;
  /** By their offsets. @type {Map<number, Use>} */
  #uses = new Map();

  /** @param {Syntax} syntax */
  constructor(syntax) {
    this.#syntax = syntax;
    this.#scopeStatements = syntax.named("ScopeStatement");
    /** @type {Variable[]} */
    this.all = [];
    const containers = new Set(syntax.code.match(CONTAINER));
    for (const node of syntax.nodes.filter((node) => declares(node, syntax))) this.#declare(node, containers);
    /** The names that are read after a dot, and not called. */
    this.fields = [...new Set(syntax.nodes.filter((node) => isField(node, syntax)).map((node) => syntax.text(node)))];
    this.#nestedNames = new Set(syntax.nodes.map((node) => syntax.text(subscriptOf(subscriptOf(node)[0])[0])));
    /** By the name of each grid, the literals that its cells meet. @type {Map<string, string[]>} */
    this.cellValues = new Map();
    for (const cell of syntax.nodes.filter(cellOf)) {
      const grid = syntax.text(cellOf(cell)?.grid);
      const value = CELL_VALUE.exec(syntax.textAfter(cell))?.[1] ?? [];
      this.cellValues.set(grid, (this.cellValues.get(grid) ?? []).concat(value));
    }
    for (const node of syntax.named(...NAMES).filter((name) => isRead(name, syntax) || isPythonTarget(name))) {
      const variable = this.visibleAt({ node, from: node.from }).get(syntax.text(node));
      if (variable) this.#uses.set(node.from, { node, variable });
    }
    /** In the order of the source. */
    this.uses = [...this.#uses.values()];
    /** @param {Use} use */
    const isFirstValue = ({ node, variable: { start } }) => start && node.parent && contains(node.parent, start);
    const changes = this.uses.filter((use) => this.changes(use.node) && !isFirstValue(use));
    this.#changedNames = new Set(changes.map(({ variable }) => variable.name));
  }

  /** @type {(node: Node, containers: Set<string>) => void} */
  #declare(node, containers) {
    const syntax = this.#syntax;
    const name = syntax.text(node);
    const scope = this.#scopeOf(node);
    const before = syntax.lineUpTo(node.from);
    // Each assignment of Python declares its variable again.
    const first = this.all.find((other) => other.name === name && isSameRange(other.scope, scope));
    const equals = /^ *= *(?!=)/.exec(syntax.textAfter(node));
    // In Python's `a, b = 1, 2`, what follows the last name is not its value.
    const isUnpacked = syntax.language === "python" && /, *$/.test(before);
    const start = equals && !isUnpacked ? syntax.nodesAt(node.to + equals[0].length)[0] : undefined;
    const scriptType = containers.has(name) ? "container" : "scalar";
    this.all.push({
      name,
      type: syntax.isScript ? scriptType : declaredType(node, syntax),
      node,
      at: isOneOf(node.parent, ["InitDeclarator", "VariableDeclarator"]) ? (node.parent?.to ?? 0) : node.from,
      line: syntax.lineAt(node.from),
      scope,
      start: first ? first.start : start,
      isConstant: /\b(const|constexpr|final|define)\b[^(;]*$/.test(before),
      isOfLoop: /\bfor\b[^;:]*$/.test(before),
      isGlobal: !enclosing(node, ...FUNCTIONS),
    });
  }

  /** The variable that the node is a use of, if it is one. @param {Node} node */
  usedBy(node) {
    return isOneOf(node, NAMES) ? this.#uses.get(node.from)?.variable : undefined;
  }

  /** @param {Range} range */
  usesIn(range) {
    return this.uses.filter(({ node }) => contains(range, node));
  }

  /**
   * The type of a variable, an element, a field, a length or a sum. Empty for anything else.
   * @param {Node | null} node
   * @returns {string}
   */
  typeAt(node) {
    if (!node) return "";
    const syntax = this.#syntax;
    const text = syntax.text(node);
    const number = syntax.isScript ? "scalar" : "int";
    if (isOneOf(node, NAMES)) return this.usedBy(node)?.type ?? "";
    if (isOneOf(node, NUMBERS)) return number;
    if (ARITHMETIC.test(syntax.operatorOf(node))) return this.mayBeNumber(node.lastChild) ? number : "";
    if (node.name === "ParenthesizedExpression") return this.typeAt(node.firstChild?.nextSibling ?? null);
    if (/^(len\([\w[\]]+\)|[\w[\]]+\.(size\(\)|length(\(\))?|first|second))$/.test(text)) return number;
    if (node.lastChild && isField(node.lastChild, syntax))
      return this.all.find(({ name }) => name === syntax.text(node.lastChild))?.type ?? "";
    const [list] = subscriptOf(node);
    if (!list) return "";
    if (!syntax.isScript) return elementType(this.typeAt(list));
    return isOneOf(list, NAMES) && this.#nestedNames.has(syntax.text(list)) ? "container" : "scalar";
  }

  /** @param {Node | null} node */
  mayBeNumber(node) {
    return isNumberType(this.typeAt(node));
  }

  /** The templates for a list or a grid. @param {Node} node */
  containerAt(node) {
    let type = this.typeAt(node);
    if (type === "container" && this.#nestedNames.has(this.#syntax.text(node))) type = "grid";
    return CONTAINERS[this.#syntax.language].find((row) => row.type.test(type));
  }

  /** Whether the node is assigned to, counted up or down, or read into. @param {Node} node */
  isWritten(node) {
    const isAssigned = /^ *([-+*/%|&]?=(?!=)|\+\+|--)/.test(this.#syntax.textAfter(patternOf(node)));
    const isReadInto = /((\+\+|--|>>|[^&]&) *|\btie\([^)]*)$/.test(this.#syntax.lineUpTo(node.from));
    return isAssigned || isReadInto || isPythonTarget(node);
  }

  /** Whether it is written to, or one of its cells is, or it is added to. @type {(node: Node) => boolean} */
  changes(node) {
    const rest = this.#syntax.textAfter(node);
    if (rest.startsWith("[")) return node.parent !== null && this.changes(node.parent);
    return this.isWritten(node) || /^\.(append|push|add|offer|emplace|insert|put|extend)/.test(rest);
  }

  /** Whether anything changes a variable after its first value. @param {string} name */
  isChanged(name) {
    return this.#changedNames.has(name);
  }

  /**
   * In Python, assigning to a name makes it local throughout its function, whichever edit is switched on.
   * @param {Variable} variable
   * @param {Node} node
   */
  mayAssign(variable, node) {
    return this.#syntax.language === "python" ? isSameRange(variable.scope, this.#scopeOf(node)) : !variable.isConstant;
  }

  /** Those that could stand in the place of this use of a variable. @param {Node} node */
  othersFor(node) {
    const own = this.usedBy(node);
    if (!own) return [];
    const visible = [...this.visibleAt({ node, from: node.from }).values()];
    const others = visible.filter(({ name, type }) => name !== own.name && type === own.type);
    return this.isWritten(node) ? others.filter((other) => this.mayAssign(other, node)) : others;
  }

  /** By name. An inner variable hides an outer one. @param {Place} place */
  visibleAt({ node, from }) {
    const home = enclosing(node, ...FUNCTIONS);
    /** @param {Variable} variable */
    const isInOuterScope = ({ scope }) => home !== null && !contains(home, scope);
    /** @param {Variable} variable */
    const mayComeLater = (variable) =>
      isOneOf(variable.scope, COMPREHENSIONS) || (!this.#syntax.isC && isInOuterScope(variable));
    const visible = this.all
      .filter((variable) => contains(variable.scope, node) && (variable.at <= from || mayComeLater(variable)))
      .sort((one, other) => one.scope.from - other.scope.from);
    const byName = new Map(visible.map((variable) => [variable.name, variable]));
    // Python refuses a name that is used above its `global` statement.
    const later = this.#scopeStatements.filter((line) => line.from > from && contains(home ?? line, line));
    if (home) for (const name of later.flatMap(children)) byName.delete(this.#syntax.text(name));
    return byName;
  }

  /** @param {Node} node */
  #scopeOf(node) {
    return enclosing(node, ...(this.#syntax.language === "python" ? PYTHON_SCOPES : SCOPES)) ?? this.#syntax.root;
  }
}

/** @param {string} type */
export const isNumberType = (type) => /^(int|long|longlong|ll|scalar)$/.test(type);

/** @param {string} type */
export const isTruthType = (type) => /^bool(ean)?$/.test(type);

/** Empty if it is not known. @param {string} type */
function elementType(type) {
  if (/(\[\]|\*)$/.test(type)) return type.replace(/(\[\]|\*)$/, "");
  return /^(std::)?string$/.test(type) ? "char" : (/^(?:std::)?(?:vector|deque)<(.*)>$/.exec(type)?.[1] ?? "");
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
function isRead(node, syntax) {
  if (isField(node, syntax) || isCalled(node, syntax)) return false;
  return node.parent?.name !== "ScopeStatement" && !declares(node, syntax);
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
const isCalled = (node, syntax) => /^\s*\(/.test(syntax.textAfter(node));

/** @type {(node: Node, syntax: Syntax) => boolean} */
export function isField(node, syntax) {
  if (!isOneOf(node, ["PropertyName", "FieldIdentifier", "Identifier"]) || isCalled(node, syntax)) return false;
  if (enclosing(node, "ImportDeclaration", "PackageDeclaration")) return false;
  return syntax.code.endsWith(".", node.from) || syntax.code.endsWith("->", node.from);
}

/** The outermost tuple or list that a node is an item of, or else the node. @param {Node} name */
function patternOf(name) {
  let pattern = name;
  while (pattern.parent && isOneOf(pattern.parent, ["TupleExpression", "ArrayExpression"])) pattern = pattern.parent;
  return pattern;
}

/** Whether a Python statement assigns to this name. @param {Node} name */
function isPythonTarget(name) {
  const { parent, to } = patternOf(name);
  if (!isOneOf(parent, ["AssignStatement", "UpdateStatement"])) return false;
  return children(parent).some((part) => part.from >= to && isOneOf(part, ["AssignOp", "UpdateOp"]));
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
function declares(node, syntax) {
  const { name, parent } = node;
  if (syntax.language === "javascript") return name === "VariableDefinition" && !isCalled(node, syntax);
  if (syntax.language === "java") return name === "Definition" && !parent?.name.endsWith("Declaration");
  if (syntax.isC) {
    if (parent?.name === "PreprocDirective") return /^\s*\(?-?\d/.test(syntax.text(node.nextSibling));
    const isInPrototype = enclosing(node, "ParameterList") && !enclosing(node, ...FUNCTIONS);
    if (parent?.name === "UsingDeclaration" || isInPrototype) return false;
    const isRange = parent?.name === "ForRangeLoop" && node.nextSibling?.name === ")";
    const isVariable = isOneOf(node, ["Identifier", "FieldIdentifier"]) && parent?.name !== "FunctionDeclarator";
    return isVariable && !isRange && isDeclaredName(node);
  }
  if (name !== "VariableName") return false;
  if (parent?.name === "ParamList") return true;
  if (isPythonTarget(node)) return parent?.name !== "UpdateStatement";
  let next = patternOf(node).nextSibling;
  while (next && isOneOf(next, [",", "VariableName", "TupleExpression"])) next = next.nextSibling;
  return next?.name === "in" && next.parent?.name !== "BinaryExpression";
}

/** @type {(name: Node, syntax: Syntax) => string} */
function declaredType(name, syntax) {
  const declaration = enclosing(name, ...DECLARATIONS);
  const written = children(declaration).find((part) => /Type|^auto$|^var$/.test(part.name));
  const base = syntax.text(written).replace(/\s/g, "");
  const dimensions = /^(\s*\[[^\]]*\])*/.exec(syntax.textAfter(name))?.[0].replace(/[^[\]]/g, "");
  const pointers = /\**(?= *$)/.exec(syntax.lineUpTo(name.from).trimEnd())?.[0] ?? "";
  // A macro, a lambda's parameter and a deduced type are most often integers.
  return `${["", "auto", "var"].includes(base) ? "int" : base}${pointers}${dimensions}`;
}
