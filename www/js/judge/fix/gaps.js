// The places between statements where another one can stand.

import { children, descendants, enclosing } from "../runners/syntax/tree.js";
import { BLOCKS, FUNCTIONS, JUMPS, LOOPS, contains, isOneOf, statementsOf } from "./syntax.js";

/** @import { Gap, Patch } from "./change.js" */
/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */

const CASES = ["CaseStatement", "SwitchBlock", "SwitchBody"];
const DEFINITIONS = ["FunctionDefinition", "FunctionDeclaration", "ClassDefinition", "ImportStatement"];

/** In the order of the source. @type {(syntax: Syntax) => Gap[]} */
export function listGaps(syntax) {
  const blocks = syntax.named(...BLOCKS, ...CASES).filter(holdsCode);
  const gaps = [...blocks, ...(syntax.isScript ? [syntax.root] : [])].flatMap((block) => gapsIn(block, syntax));
  // Python refuses a name that is used above its `global` statement.
  const scopeStatements = syntax.named("ScopeStatement");
  const isAboveOne = (/** @type {Gap} */ gap) =>
    scopeStatements.some((line) => gap.from < line.from && contains(enclosing(line, ...FUNCTIONS) ?? line, gap));
  return gaps
    .filter((gap) => !isAboveOne(gap))
    .sort((one, other) => one.from - other.from || other.node.from - one.node.from);
}

/** @param {Node} block */
function holdsCode(block) {
  const isOfCases = block.name === "CompoundStatement" && block.parent?.name === "SwitchStatement";
  const isMisread = children(block).some((part) => part.type.isError);
  return !isOfCases && !isMisread && block.name !== "ConstructorBody" && block.parent?.name !== "ClassDefinition";
}

/** @type {(block: Node, syntax: Syntax) => Gap[]} */
function gapsIn(block, syntax) {
  const statements = statementsOf(block);
  const opening = isOneOf(block, BLOCKS) ? block.firstChild : null;
  return [null, ...statements].flatMap((previous, index) => {
    const next = statements[index] ?? null;
    const [before, neighbour] = [previous ?? opening, previous ?? next];
    if (!before || !neighbour || isOneOf(previous, DEFINITIONS) || (previous && neverEnds(previous, syntax))) return [];
    const end = syntax.trimmed(before).to;
    // A macro for a loop has no semicolon, and what follows it is its body.
    const hasEnd = /[;{}]/.test(syntax.code[end - 1]);
    if (!syntax.isScript && !hasEnd) return [];
    const indent = syntax.lineUpTo(neighbour.from);
    const rest = /^[ \t]*(?=\n|$)/.exec(syntax.code.slice(end));
    const hasOwnLine = rest !== null && indent.trim() === "";
    if (!hasOwnLine && (syntax.language === "python" || !hasEnd)) return [];
    const from = hasOwnLine ? end + rest[0].length : end;
    return { kind: "gap", from, to: from, node: block, previous, next, margin: hasOwnLine ? `\n${indent}` : " " };
  });
}

/**
 * Whether the code after a statement may be out of reach, which Java refuses.
 * @type {(node: Node, syntax: Syntax) => boolean}
 */
function neverEnds(node, syntax) {
  if (isOneOf(node, [...JUMPS, "ThrowStatement"])) return true;
  if (syntax.language !== "java") return false;
  const last = statementsOf(node).at(-1);
  if (node.name === "Block") return last !== undefined && neverEnds(last, syntax);
  if (node.name === "IfStatement")
    return node.getChild("else") !== null && statementsOf(node).every((branch) => neverEnds(branch, syntax));
  const mayReturn = /^(Try|Switch|Labeled)/.test(node.name) && /\breturn\b/.test(syntax.text(node));
  return mayReturn || isEndless(node, syntax);
}

/** Whether a loop has neither a condition nor a `break` of its own. @type {(node: Node, syntax: Syntax) => boolean} */
function isEndless(node, syntax) {
  if (!/^(while\s*\(\s*true\s*\)|for\s*\([^;]*;\s*;)/.test(syntax.text(node))) return false;
  const breaks = descendants(node).filter(({ name }) => name === "BreakStatement");
  return !breaks.some((jump) => enclosing(jump, ...LOOPS, "SwitchStatement")?.from === node.from);
}

/** The loop that a `break` in this block would end. @type {(block: Node) => Node | null} */
export function loopAround(block) {
  const { parent } = block;
  if (!parent || isOneOf(parent, FUNCTIONS)) return null;
  // The `else` of a Python loop is outside it.
  return isOneOf(parent, LOOPS) && block.prevSibling?.name !== "else" ? parent : loopAround(parent);
}

/**
 * Whether each `break`, `continue` and `return` of a statement may stand in a gap.
 * @type {(gap: Gap, text: string, syntax: Syntax) => boolean}
 */
export function mayStandIn({ node }, text, syntax) {
  if (/\b(break|continue) +\w|\b(goto|yield|await)\b/.test(text)) return false;
  const home = enclosing(node, ...FUNCTIONS);
  if (/\breturn\b/.test(text) && !home) return false;
  if (text.includes("return;") && !syntax.isScript && !/^[^(]*\bvoid\b/.test(syntax.text(home))) return false;
  if (!/\b(break|continue)\b/.test(text) || (isOneOf(node, CASES) && !text.includes("continue"))) return true;
  const loop = loopAround(node);
  return loop !== null && !(syntax.language === "java" && text.includes("break") && isEndless(loop, syntax));
}

/**
 * @param {Gap} gap
 * @param {string} statement
 * @param {string} indent Of its later lines, where it stood.
 * @returns {Patch}
 */
export function insertion(gap, statement, indent = "") {
  const lacksEnd = gap.margin === " " && !/[;}]$/.test(statement);
  const text = gap.margin + statement.replaceAll(`\n${indent}`, gap.margin) + (lacksEnd ? ";" : "");
  return { from: gap.from, to: gap.to, text, gap };
}
