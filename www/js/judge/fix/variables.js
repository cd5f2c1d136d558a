// A program's variables: their types, where each can be used, and which a name could be a slip for.

import { children, enclosing, isDeclaredName } from "../runners/c/syntax.js";
import { ARITHMETIC, BLOCKS, FOR_LOOPS, FUNCTIONS, NAMES, NUMBERS } from "./syntax.js";
import { contains, isOneOf, isSameRange, subscriptOf } from "./syntax.js";

/** @import { Node, Range, Syntax } from "./syntax.js" */
/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} type
 * @property {Node} node Its name, where it is declared.
 * @property {number} at Where it can first be used.
 * @property {number} line
 * @property {Node} scope
 * @property {boolean} isConstant
 */
/** @typedef {{ node: Node, variable: Variable }} Use */
/** @typedef {{ node: Node, from: number }} Place An offset, and the innermost node that it is in or at. */
/** @typedef {{ name: string, distance: number }} Lookalike `distance` is 0 for the likeliest slip, and 2 at most. */

const MOST_LOOKALIKES = 4;
const UNLIKE = 3;
/** Words that come in pairs. */
export const PARTNERS = [
  ["x", "y"],
  ["i", "j"],
  ["n", "m"],
  ["r", "c"],
  ["h", "w"],
  ["row", "col"],
  ["height", "width"],
  ["min", "max"],
];
const COMPREHENSIONS = ["", "Array", "Set", "Dictionary"].map((kind) => `${kind}ComprehensionExpression`);
const SCOPES = [...FUNCTIONS, ...FOR_LOOPS, ...BLOCKS, "ClassBody", "FieldDeclarationList"];
const PYTHON_SCOPES = [...FUNCTIONS, ...COMPREHENSIONS];
const DECLARATIONS = [
  ...["Declaration", "ParameterDeclaration", "FieldDeclaration", "ForRangeLoop"],
  ...["LocalVariableDeclaration", "FormalParameter", "ForSpec"],
];

export class Variables {
  #syntax;
  /** The names that are read after a dot, and not called. @type {string[]} */
  #fields;
  #scopeStatements;
  /** By their offsets. @type {Map<number, Use>} */
  #uses = new Map();

  /** @param {Syntax} syntax */
  constructor(syntax) {
    this.#syntax = syntax;
    /** @type {Variable[]} */
    this.all = syntax.nodes
      .filter((node) => declares(node, syntax))
      .map((node) => ({
        name: syntax.text(node),
        type: typeOf(node, syntax),
        node,
        at: isOneOf(node.parent, ["InitDeclarator", "VariableDeclarator"]) ? (node.parent?.to ?? 0) : node.from,
        isConstant: /\b(const|constexpr|final|define)\b[^(;]*$/.test(syntax.lineUpTo(node.from)),
        line: syntax.lineAt(node.from),
        scope: this.#scopeOf(node),
      }));
    this.#scopeStatements = syntax.nodes.filter((node) => node.name === "ScopeStatement");
    this.#fields = [...new Set(syntax.nodes.filter((node) => isField(node, syntax)).map((node) => syntax.text(node)))];
    for (const node of syntax.nodes.filter((node) => isRead(node, syntax) || isPythonTarget(node))) {
      const variable = this.visibleAt({ node, from: node.from }).get(syntax.text(node));
      if (variable) this.#uses.set(node.from, { node, variable });
    }
    /** In the order of the source. */
    this.uses = [...this.#uses.values()];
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
    return isOneOf(list, NAMES) && this.isGrid(syntax.text(list)) ? "container" : "scalar";
  }

  /** @param {Node | null} node */
  mayBeNumber(node) {
    return isNumberType(this.typeAt(node));
  }

  /** Whether the name is ever given two indices. @param {string} name */
  isGrid(name) {
    return new RegExp(`${wholeName(name)}\\[([^[\\]]|\\[[^\\]]*\\])*\\]\\[`).test(this.#syntax.code);
  }

  /** Whether the node is assigned to, counted up or down, or read into. @param {Node} node */
  isWritten(node) {
    const { code } = this.#syntax;
    const isAssigned = /^ *([-+*/%|&]?=(?!=)|\+\+|--)/.test(code.slice(node.to, node.to + 12));
    return (
      isAssigned ||
      isPythonTarget(node) ||
      /((\+\+|--|>>|[^&]&) *|\btie\([^)]*)$/.test(this.#syntax.lineUpTo(node.from))
    );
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

  /**
   * The likeliest first.
   * @param {Node} node
   * @returns {Lookalike[]}
   */
  lookalikes(node) {
    const name = this.#syntax.text(node);
    const others = isField(node, this.#syntax)
      ? this.#fields.map((field) => ({ name: field, distance: nameDistance(name, field) }))
      : this.#otherVariables(node);
    const near = others.filter((other) => other.name !== name && other.distance < UNLIKE);
    return near.sort((one, other) => one.distance - other.distance).slice(0, MOST_LOOKALIKES);
  }

  /** @type {(node: Node) => Lookalike[]} */
  #otherVariables(node) {
    const own = /** @type {Variable} */ (this.usedBy(node));
    // Of equally alike names, the one that was declared last is likeliest.
    const others = this.othersFor(node).toReversed();
    return others.map((other) => ({ name: other.name, distance: variableDistance(own, other) }));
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
export function elementType(type) {
  if (/(\[\]|\*)$/.test(type)) return type.replace(/(\[\]|\*)$/, "");
  return /^(std::)?string$/.test(type) ? "char" : (/^(?:std::)?(?:vector|deque)<(.*)>$/.exec(type)?.[1] ?? "");
}

/** A pattern for a name that is no field and no end of a longer name. @param {string} name */
const wholeName = (name) => `(?<![\\w.])${name.replace(/\W/g, (sign) => (sign < "\x7f" ? `\\${sign}` : sign))}`;

/** @type {(node: Node, syntax: Syntax) => boolean} */
function isRead(node, syntax) {
  if (!isOneOf(node, NAMES) || isField(node, syntax) || isCalled(node, syntax)) return false;
  return node.parent?.name !== "ScopeStatement" && !declares(node, syntax);
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
export const isCalled = (node, { code }) => /^\s*\(/.test(code.slice(node.to, node.to + 8));

/** @type {(node: Node, syntax: Syntax) => boolean} */
function isField(node, syntax) {
  if (!isOneOf(node, ["PropertyName", "FieldIdentifier", "Identifier"]) || isCalled(node, syntax)) return false;
  if (enclosing(node, "ImportDeclaration", "PackageDeclaration")) return false;
  return syntax.code.endsWith(".", node.from) || syntax.code.endsWith("->", node.from);
}

/** The tuple or list that a Python name is unpacked in, or else the name. @param {Node} name */
function patternOf(name) {
  let pattern = name;
  while (pattern.parent && isOneOf(pattern.parent, ["TupleExpression", "ArrayExpression"])) pattern = pattern.parent;
  return pattern;
}

/** Whether a Python statement assigns to this name. @param {Node} name */
function isPythonTarget(name) {
  if (name.name !== "VariableName") return false;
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

/**
 * Only a variable of the same type can take another's place. Without declared types, all that shows is whether a name
 * is ever indexed, has a member or a length, or is given a new container.
 * @type {(name: Node, syntax: Syntax) => string}
 */
function typeOf(name, syntax) {
  if (syntax.isScript) {
    const word = wholeName(syntax.text(name));
    const asContainer = `${word}([[.]| *= *([[{]|new |(deque|set|list)\\())|\\blen\\(${word}\\)`;
    return new RegExp(asContainer).test(syntax.code) ? "container" : "scalar";
  }
  const declaration = enclosing(name, ...DECLARATIONS);
  const written = children(declaration).find((part) => /Type|^auto$|^var$/.test(part.name));
  const base = syntax.text(written).replace(/\s/g, "");
  const dimensions = /^(\s*\[[^\]]*\])*/.exec(syntax.code.slice(name.to))?.[0].replace(/[^[\]]/g, "");
  const pointers = /\**(?= *$)/.exec(syntax.lineUpTo(name.from).trimEnd())?.[0] ?? "";
  // A macro, a lambda's parameter and a deduced type are most often integers.
  return `${["", "auto", "var"].includes(base) ? "int" : base}${pointers}${dimensions}`;
}

/** @type {(one: Variable, other: Variable) => number} */
function variableDistance(one, other) {
  const byName = nameDistance(one.name, other.name);
  if (one.line === other.line) return Math.min(byName, 1);
  // A program has few boards, and a copy is easily taken for the original.
  const isBoard = one.type === "container" || /[\]*]$/.test(one.type);
  return isBoard ? Math.min(byName, 2) : byName;
}

/** @type {(one: string, other: string) => number} */
function nameDistance(one, other) {
  const [short, long] = [one.toLowerCase(), other.toLowerCase()].sort((a, b) => a.length - b.length);
  if (PARTNERS.some(([a, b]) => short.replace(a, b) === long || short.replace(b, a) === long)) return 0;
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
