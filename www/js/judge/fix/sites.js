// The places in a program where one of several versions can be chosen while it runs.

import { children, descendants, enclosing } from "../runners/syntax/tree.js";
import { BRANCHES, FUNCTIONS, LOOPS, SIMPLE_STATEMENTS, contains, isExpression, isOneOf } from "./syntax.js";

/** @import { Change, Patch } from "./change.js" */
/** @import { Node, Range } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */
/**
 * A `step` is the first or last part of a `for` header. A `whole` loop or branch serves the edits of its keywords.
 * @typedef {Range & { kind: "statement" | "whole" | "condition" | "step" | "value" | "gap", node: Node }} Site
 */

const INITIALIZERS = ["InitializerList", "ArrayInitializer", "ArgumentList"];
/** The C++ parser knows no types, so it may take `queue<Cell> cells;` for two comparisons. */
const LOOKS_LIKE_DECLARATION = /^(?!return\b|delete\b)[\w:]+(\s*<[^<].*>[\s*&]*|[\s*&]+)\w+\s*[;=,({[]/;

export class Sites {
  #syntax;
  /** Java's variables that must be assigned on every path. @type {Set<string>} */
  #unassigned;

  /** @param {Syntax} syntax */
  constructor(syntax) {
    this.#syntax = syntax;
    /** In the order of the source, and an outer one before those in it. @type {Site[]} */
    this.all = syntax.nodes.flatMap((node) => {
      const kind = kindOf(node, syntax);
      if (!kind || (kind !== "whole" && isMisread(node, syntax))) return [];
      return { kind, node, ...syntax.trimmed(node) };
    });
    const bare = syntax.nodes.filter((node) => node.name === "VariableDeclarator" && !node.getChild("AssignOp"));
    const checked = bare.filter(
      ({ parent }) => parent?.name !== "FieldDeclaration" || /\bfinal\b/.test(syntax.text(parent)),
    );
    this.#unassigned = new Set(checked.map((node) => syntax.text(node.firstChild)));
  }

  /** The site of each of an edit's patches. Null if the edit needs a build of its own. @param {Change} edit */
  of({ patches }) {
    const sites = patches.map((patch) => patch.gap ?? this.#around(patch));
    return sites.every((site) => site !== null) ? sites : null;
  }

  /** The innermost one. @param {Patch} patch */
  #around(patch) {
    // `else if` for `if` would part a branch from the one before it.
    if (patch.text.startsWith("else ")) return null;
    const isAtElse = this.#syntax.code.startsWith("else ", patch.from);
    const site = this.all.findLast(
      (site) => contains(site, patch) && (site.kind !== "whole" || site.from === patch.from || isAtElse),
    );
    if (!site) return null;
    // javac would report the lost assignment at another line, where it cannot be told from an error of the program's.
    const target = /^(?:this\.)?(\w+)\s*=(?!=)/.exec(this.#syntax.text(site));
    const losesTarget = target && patch.from < site.from + target[0].length && this.#unassigned.has(target[1]);
    return losesTarget ? null : site;
  }
}

/** @type {(node: Node, syntax: Syntax) => Site["kind"] | null} */
function kindOf(node, syntax) {
  const { parent } = node;
  if (!parent) return null;
  if (isOneOf(node, [...SIMPLE_STATEMENTS, "StatementGroup"]))
    return parent.name === "StatementGroup" ? null : "statement";
  if (isOneOf(node, [...LOOPS, "IfStatement"])) return canBeCopied(node, syntax) ? "whole" : null;
  if (!isExpression(node)) return null;
  if (syntax.language === "python") {
    if (isOneOf(parent, BRANCHES)) return "condition";
    const keyword = parent.name === "ForStatement" && parent.getChild("in");
    return keyword && keyword.from < node.from ? "value" : null;
  }
  if (isOneOf(parent, ["ConditionClause", "ParenthesizedExpression"]))
    return isOneOf(parent.parent, BRANCHES) ? "condition" : null;
  if (isOneOf(parent, ["ForStatement", "ForSpec", "ForOfSpec"])) return partOfHeader(node, syntax);
  return isInitialValue(node, syntax) ? "value" : null;
}

/** A label may stand only once, a directive needs a line of its own, and Python's copy would need a new indent. */
function canBeCopied(/** @type {Node} */ whole, /** @type {Syntax} */ syntax) {
  if (syntax.language === "python" || whole.parent?.name === "LabeledStatement") return false;
  return !descendants(whole).some((node) => node.type.isError || (syntax.isC && /^(Label|Preproc)/.test(node.name)));
}

/** @type {(node: Node, syntax: Syntax) => Site["kind"] | null} */
function partOfHeader(node, { code }) {
  const before = code.slice(0, node.from).trimEnd();
  if (before.endsWith(";") && /^\s*;/.test(code.slice(node.to))) return "condition";
  if (/(:|\bof)$/.test(before)) return "value";
  return /^(Assignment|Update|Postfix|Unary|Comma|Sequence)Expression$/.test(node.name) ? "step" : null;
}

/** Whether a declaration gives a variable this value, or this element, and it need not be a constant. */
function isInitialValue(/** @type {Node} */ node, /** @type {Syntax} */ syntax) {
  let whole = node;
  while (whole.parent && isOneOf(whole.parent, INITIALIZERS)) whole = whole.parent;
  const declarator = whole.parent;
  if (declarator?.name === "VariableDeclaration") return true;
  if (!isOneOf(declarator, ["InitDeclarator", "VariableDeclarator"]) || !whole.prevSibling) return false;
  // Each lambda of C++ has a type of its own, and a list has none.
  if (isOneOf(node, ["LambdaExpression", ...INITIALIZERS])) return false;
  const words = children(declarator?.parent).flatMap((part) => (part.to <= node.from ? syntax.text(part) : []));
  const isGlobal = !enclosing(node, ...FUNCTIONS);
  if (syntax.language === "c" && (isGlobal || words.includes("static"))) return false;
  if (words.includes("constexpr")) return false;
  return !(isGlobal && whole === node && words.some((word) => /\b(const|final)\b/.test(word)));
}

/** Code that the parser has misunderstood, such as a macro for a loop, might not survive being wrapped. */
export function isMisread(/** @type {Node} */ node, /** @type {Syntax} */ syntax) {
  // JavaScript's parser finds an error in a swap of two cells, but ends the statement rightly.
  if (syntax.language === "javascript" && /^\[.*\] *= *\[.*\];$/.test(syntax.text(node))) return false;
  if (descendants(node).some((part) => part.type.isError)) return true;
  if (!syntax.isC) return false;
  const home = enclosing(node, "FunctionDefinition");
  if (home?.getChild("constexpr")) return true;
  return node.name === "ExpressionStatement" && (!home || LOOKS_LIKE_DECLARATION.test(syntax.text(node)));
}
