// Edits of whole statements: one is removed, moved or added.

import { enclosing } from "../runners/syntax/tree.js";
import { additions } from "./additions.js";
import { change } from "./change.js";
import { insertion, listGaps, mayStandIn } from "./gaps.js";
import { Surroundings, homeOf } from "./program.js";
import { isMisread } from "./sites.js";
import { JUMPS, LOOPS, SIMPLE_STATEMENTS, contains, isOneOf, isSameRange, statementsOf } from "./syntax.js";

/** @import { Change, Gap } from "./change.js" */
/** @import { Program } from "./program.js" */
/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */

/** @type {(node: Node, syntax: Syntax, rank: number) => Change} */
function removal(node, syntax, rank) {
  const range = syntax.trimmed(node);
  if (syntax.language === "python") {
    const isNeeded = node.parent?.name === "StatementGroup" || statementsOf(node.parent).length === 1;
    return change(range, isNeeded ? "pass" : "", rank);
  }
  return change(range, isOneOf(node.parent, [...LOOPS, "IfStatement", "LabeledStatement"]) ? "{}" : "", rank);
}

/**
 * A statement changes places with a neighbour, leaves its block, or enters the one beside it.
 * @type {(node: Node, gaps: Gap[], program: Program) => Change[]}
 */
function moves(node, gaps, program) {
  const { syntax } = program;
  const part = program.partOf(node);
  const asWritten = syntax.source.slice(node.from, node.from + part.text.length);
  // A switch with braces puts the statement on one line, where a comment would hide the rest.
  if (asWritten !== part.text && syntax.language !== "python") return [];
  const [previous, next] = [node.prevSibling, node.nextSibling];
  const owner = node.parent?.parent;
  const isSimple = isOneOf(node, SIMPLE_STATEMENTS);
  /** @param {Gap} gap */
  function rankAt({ node: block, previous: above, next: below }) {
    const isOf = (/** @type {Node | null} */ statement) => statement !== null && isSameRange(statement, block.parent);
    if (owner && isSameRange(owner, above)) return node.nextSibling?.name.endsWith("Statement") ? 5 : 2.5;
    if (!below && isOf(previous)) return 2.5;
    if (!isSimple) return above && isSameRange(above, next) ? 5 : null;
    if ((owner && isSameRange(owner, below)) || (!above && isOf(next))) return 4;
    if ((above && isSameRange(above, next)) || (below && isSameRange(below, previous))) return 3.5;
    const isInNeighbour = [previous, next].some((statement) => statement && contains(statement, block));
    if (isInNeighbour) return above && below ? 6.5 : 5;
    return isSameRange(block, node.parent) ? 6 : null;
  }
  return gaps.flatMap((gap) => {
    const rank = rankAt(gap);
    const isSamePlace = isSameRange(node, gap.previous) || isSameRange(node, gap.next) || contains(node, gap.node);
    if (rank === null || isSamePlace || homeOf(gap.node) !== part.home) return [];
    if (!mayStandIn(gap, part.text, syntax) || (isOneOf(node, JUMPS) && gap.next)) return [];
    if (syntax.language !== "python" && !new Surroundings(program, gap).fits(part)) return [];
    const moved = insertion(gap, asWritten, syntax.lineUpTo(node.from));
    return { patches: [...removal(node, syntax, rank).patches, moved], rank };
  });
}

/** A Python function assigns to a local name where it means the global one. @type {(program: Program) => Change[]} */
function missingGlobals({ syntax, variables }) {
  if (syntax.language !== "python") return [];
  const globals = variables.all.filter(({ scope }) => isSameRange(scope, syntax.root)).map(({ name }) => name);
  return variables.uses.flatMap(({ node, variable: { name } }) => {
    const home = enclosing(node, "FunctionDefinition");
    const [first] = statementsOf(home?.getChild("Body") ?? null);
    const isAssigned = variables.isWritten(node) && globals.includes(name);
    if (!first || !isAssigned || new RegExp(`\\b(global|def) .*\\b${name}\\b`).test(syntax.text(home))) return [];
    const indent = syntax.lineUpTo(first.from);
    const endOfLineAbove = first.from - indent.length - 1;
    return change({ from: endOfLineAbove, to: endOfLineAbove }, `\n${indent}global ${name}`, 2);
  });
}

/** @type {(program: Program) => Change[]} */
export function statementChanges(program) {
  const { syntax } = program;
  const gaps = listGaps(syntax);
  // A docstring or a lone semicolon does nothing.
  const simple = syntax.named(...SIMPLE_STATEMENTS).filter((node) => !/^["';]/.test(syntax.text(node)));
  const removable = simple.filter((node) => !/^return\s*[^\s;]/.test(syntax.text(node)));
  const sound = simple.filter((node) => !isMisread(node, syntax));
  const isInBlock = (/** @type {Node} */ node) => gaps.some(({ next }) => isSameRange(node, next));
  // javac would report a lost `return` at the end of the method, and so refuse all the edits of a build.
  const isNeeded = (/** @type {Node} */ node) => syntax.language === "java" && !removable.includes(node);
  const movable = [...sound.filter((node) => !isNeeded(node)), ...syntax.named("IfStatement", ...LOOPS)];
  return [
    ...removable.map((node) => removal(node, syntax, 1)),
    ...movable.filter(isInBlock).flatMap((node) => moves(node, gaps, program)),
    ...additions(program, gaps, sound),
    ...missingGlobals(program),
  ];
}
