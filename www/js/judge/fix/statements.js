// Edits that remove a statement, move one, or add one that is missing.

import { descendants, enclosing } from "../runners/c/syntax.js";
import { change } from "./change.js";
import { testsNear } from "./conditions.js";
import { allowsJumps, insertion, listGaps, loopAround } from "./gaps.js";
import { IDIOMS } from "./idioms.js";
import { isMisread } from "./sites.js";
import { FUNCTIONS, JUMPS, LOOPS, SIMPLE_STATEMENTS, contains, isOneOf, isSameRange, statementsOf } from "./syntax.js";
import { isNumberType, isTruthType } from "./variables.js";

/** @import { Change } from "./change.js" */
/** @import { Program } from "./edits.js" */
/** @import { Gap } from "./gaps.js" */
/** @import { Part } from "./parts.js" */
/** @import { Node, Syntax } from "./syntax.js" */
/** @import { Variable } from "./variables.js" */
/** @typedef {{ text: string, rank: number }} Addition */
/**
 * `starts` give variables their first values, and `changed` names the variables that get others, or whose cells do.
 * @typedef {Program & { statements: Part[], starts: Part[], changed: Set<string>, counters: Part[] }} Stock
 */
/** @typedef {(gap: Gap, stock: Stock) => Addition[]} Source */

/** Such a statement is seldom missing, since the program would then fail its sample. */
const READS_OR_PRINTS =
  /\b(input|stdin|cin|scanf|read\w*|next\w+|StringTokenizer|print\w*|cout|console|ios\w*|this|self)\b/;

/** @type {(node: Node, syntax: Syntax, rank: number) => Change} */
function removal(node, syntax, rank) {
  const range = syntax.trimmed(node);
  if (syntax.language === "python") {
    const isNeeded = node.parent?.name === "StatementGroup" || statementsOf(node.parent).length === 1;
    return change(range, isNeeded ? "pass" : "", rank);
  }
  return change(range, isOneOf(node.parent, [...LOOPS, "IfStatement", "LabeledStatement"]) ? "{}" : "", rank);
}

/** @type {(node: Node | null, syntax: Syntax) => string} */
const firstWord = (node, syntax) => /[\w.]+/.exec(syntax.text(node))?.[0] ?? "";

/** 1 if a statement beside the gap has the name, and else 0. @type {(gap: Gap, name: string, stock: Stock) => number} */
function besides({ previous, next, node }, name, { variables }) {
  const header = { from: node.parent?.from ?? node.from, to: node.from };
  const neighbours = [previous ?? header, next ?? header];
  return Number(neighbours.some((range) => variables.usesIn(range).some(({ variable }) => variable.name === name)));
}

/** @type {Source} */
function jumps(gap, { syntax }) {
  if (gap.next && !/^Switch/.test(gap.node.name)) return [];
  const { end } = IDIOMS[syntax.language];
  const home = enclosing(gap.node, ...FUNCTIONS);
  const mayReturn = syntax.isScript || /^[^(]*\bvoid\b/.test(syntax.text(home));
  const isLast = isOneOf(gap.node.parent, [...LOOPS, ...FUNCTIONS]);
  const words = [...(isLast ? [] : ["continue"]), "break", ...(mayReturn ? ["return"] : [])];
  return words.map((word) => ({ text: word + end, rank: isLast ? 5 : 3 }));
}

/** A statement that stands elsewhere, as it is or for the cell in hand. @type {Source} */
function copies(gap, { syntax, parts, statements }) {
  const near = parts.near(gap);
  const home = enclosing(gap.node, ...FUNCTIONS);
  const usable = statements.filter(
    ({ node, text }) => !text.startsWith("return") || (!gap.next && home && contains(home, node)),
  );
  /** A copy is likelier after or before a statement like the one that it follows or leads where it stands. */
  const hasLikeNeighbour = (/** @type {Part} */ { node }) =>
    (gap.previous && firstWord(gap.previous, syntax) === firstWord(node.prevSibling, syntax)) ||
    (gap.next && firstWord(gap.next, syntax) === firstWord(node.nextSibling, syntax));
  const isBeside = (/** @type {Part} */ { node }) => isSameRange(node, gap.previous) || isSameRange(node, gap.next);
  const others = usable.filter((part) => !isBeside(part));
  const plain = near(others, 10).map(({ text }, index) => ({ text, rank: 5.5 + index / 5 }));
  const alike = near(others.filter(hasLikeNeighbour), 4).map(({ text }) => ({ text, rank: 4 }));

  const pairs = near(parts.pairs, 2).filter(({ distance }) => distance <= 6);
  const adapted = usable.flatMap((part) => {
    const own = parts.pairs.find(
      ({ row, column }) => part.text.includes(`${row},`) && pairPattern(row, column).test(part.text),
    );
    if (!own) return [];
    const needs = part.needs.filter(({ name }) => !own.needs.some((index) => index.name === name));
    return pairs.map(({ row, column }) => {
      const text = part.text.replace(pairPattern(own.row, own.column), (_, between) => row + between + column);
      return { ...part, needs, text };
    });
  });
  return [...alike, ...plain, ...near(adapted, 4).map(({ text }, index) => ({ text, rank: 5.5 + index / 4 }))];
}

/** Two names as the arguments of a call or the items of a tuple. @type {(row: string, column: string) => RegExp} */
const pairPattern = (row, column) => (/^\w+$/.test(row + column) ? new RegExp(`\\b${row}(, *)${column}\\b`) : /(?!)/);

/** A variable goes back to its first value, or a list is emptied. @type {Source} */
function resets(gap, stock) {
  const { syntax, variables, parts, starts } = stock;
  const near = parts.near(gap);
  const isAtStart = !gap.previous || isOneOf(gap.next, LOOPS);
  const rank = (loopAround(gap.node) || !gap.previous ? 5 : 6.5) - Number(isAtStart);
  const changing = starts.filter(({ needs }) => stock.changed.has(needs[0].name) || !isNumberType(needs[0].type));
  const again = near(changing, 6)
    .filter(({ node }) => !isSameRange(node, gap.previous))
    .map(({ text, needs }, index) => ({ text, rank: rank + index / 4 - besides(gap, needs[0].name, stock) / 2 }));
  const emptyingsOf = (/** @type {Part} */ { text, needs }) =>
    IDIOMS[syntax.language].emptyings(text, needs[0]?.type ?? "", variables.isGrid(text));
  const lists = parts.names.filter(({ needs }) =>
    needs.some(({ type, isConstant }) => !isNumberType(type) && (syntax.isScript || !isConstant)),
  );
  const emptied = near(lists, 5).flatMap((list, index) =>
    emptyingsOf(list).map((text) => ({ text, rank: rank + 0.5 + index / 4 })),
  );
  return [...again, ...emptied];
}

/** A count goes up, down or back to 0, or a flag is set. @type {Source} */
function counts(gap, stock) {
  const { syntax, variables, parts, starts } = stock;
  const { truths, end } = IDIOMS[syntax.language];
  const counters = parts.near(gap)(stock.counters, 6);
  return counters.flatMap(({ text: name, needs }, index) => {
    const start = starts.find((part) => part.needs[0].name === name)?.text ?? "";
    const isFlag = isTruthType(needs[0].type) || /(true|false);?$/i.test(start);
    const steps = syntax.language === "python" ? [" += 1", " -= 1"] : ["++", "--"];
    const changes = isFlag ? truths.map((truth) => ` = ${truth}`) : [...steps, " = 0", " = 1"];
    const hasStart = isFlag || /= *-?\d+;?$/.test(start) || !variables.isWritten(counters[index].node);
    const rank =
      start && !stock.changed.has(name) ? 3.5 : 6 + index / 4 - besides(gap, name, stock) - Number(hasStart) / 2;
    return changes.map((text, order) => ({ text: name + text + end, rank: rank + order / 3 }));
  });
}

/** The cell in hand is marked as visited, emptied or filled. @type {Source} */
function marks(gap, stock) {
  const { syntax, parts } = stock;
  const { truths, end } = IDIOMS[syntax.language];
  const near = parts.near(gap);
  const pairs = near(parts.pairs, 3).filter(({ distance }) => distance <= 10);
  const grids = near(parts.grids, 3);
  return pairs.flatMap(({ row, column, needs }, pairIndex) =>
    grids.flatMap((grid, gridIndex) => {
      const values = parts.valuesOf(grid);
      const isLikely = values === truths || !stock.changed.has(grid.text);
      const rank = (isLikely ? 4.5 : 5.5) + pairIndex / 2 + gridIndex / 4 - besides(gap, needs[0].name, stock);
      return values.map((value, index) => ({
        text: `${grid.text}[${row}][${column}] = ${value}${end}`,
        rank: rank + index / 2,
      }));
    }),
  );
}

/** A call of a function with no parameters. One that is never called is likely. @type {Source} */
function calls(gap, { syntax, functions }) {
  const home = enclosing(gap.node, ...FUNCTIONS);
  const callable = functions.filter(({ name, at, signature }) => {
    const isOwn = home !== null && contains(home, { from: at, to: at });
    return signature.endsWith("()") && name !== "main" && !isOwn && (at < gap.from || !syntax.isC);
  });
  return callable.map(({ name }) => ({
    text: `${name}()${IDIOMS[syntax.language].end}`,
    rank: syntax.code.split(`${name}(`).length > 2 ? 6 : 3,
  }));
}

/** A test that passes a cell by. @type {Source} */
function guards(gap, program) {
  const { guard, end } = IDIOMS[program.syntax.language];
  const isAfterHeader =
    !gap.previous || /^(\w+ \w+|n\w+.*) ?=|\b(continue|return)\b/.test(program.syntax.text(gap.previous));
  if (!gap.next || !isAfterHeader || !isOneOf(gap.node.parent, [...LOOPS, ...FUNCTIONS])) return [];
  const jump = loopAround(gap.node) ? "continue" : "return";
  if (jump === "return" && !program.syntax.isScript && !/^[^(]*\bvoid\b/.test(program.syntax.text(gap.node.parent)))
    return [];
  return testsNear(gap, program).map(({ fails, rank }) => ({ text: guard(fails, jump + end), rank: 5.5 + rank }));
}

const SOURCES = [jumps, copies, resets, counts, marks, calls, guards];

/** Each variable's first value, as an assignment. The variable is the first that it needs. @type {(program: Program) => Part[]} */
function startsOf({ syntax, variables, parts }) {
  return variables.all.flatMap((variable) => {
    const name = variable.node;
    const sign = /^\s*=\s*(?!=)/.exec(syntax.code.slice(name.to, name.to + 20));
    const value = sign && descendants(name.parent ?? name).find(({ from }) => from === name.to + sign[0].length);
    const isFirst = variables.all.find(
      (other) => other.name === variable.name && isSameRange(other.scope, variable.scope),
    );
    if (!value || isFirst !== variable || variable.isConstant || /\bfor\b/.test(syntax.lineUpTo(name.from))) return [];
    const part = parts.of(name.parent ?? name, syntax.trimmed(value));
    if (
      READS_OR_PRINTS.test(part.text) ||
      part.text.includes("\n") ||
      isOneOf(value, [...FUNCTIONS, "ArrayInitializer"])
    )
      return [];
    const text = `${variable.name} = ${part.text}${IDIOMS[syntax.language].end}`;
    return { ...part, text, needs: [variable, ...part.needs] };
  });
}

/** In Python, an assignment to a name from outside would make it local. @type {(gap: Gap, text: string, program: Program) => boolean} */
function keepsScopes(gap, text, { syntax, variables }) {
  const targets = syntax.language === "python" && /^([\p{L}\w, ()]+?) *[-+*/%|&]*=(?!=)/u.exec(text)?.[1];
  if (!targets || /\w\(/.test(targets)) return true;
  const visible = variables.visibleAt(gap);
  return targets.split(/[, ()]+/).every((name) => {
    const variable = visible.get(name);
    return !name || (variable !== undefined && variables.mayAssign(variable, gap.node));
  });
}

/** A statement changes places with a neighbour, leaves its block, or enters the one beside it. @type {(node: Node, gaps: Gap[], program: Program) => Change[]} */
function moves(node, gaps, { syntax, parts }) {
  const part = parts.of(node);
  const { from, to } = syntax.trimmed(node);
  const asWritten = syntax.source.slice(from, to);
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
    const isAtHome = isSameRange(part.home ?? syntax.root, enclosing(gap.node, ...FUNCTIONS) ?? syntax.root);
    const isSamePlace = isSameRange(node, gap.previous) || isSameRange(node, gap.next) || contains(node, gap.node);
    if (rank === null || !isAtHome || isSamePlace || !allowsJumps(gap, part.text, syntax)) return [];
    if (isOneOf(node, JUMPS) && gap.next) return [];
    if (syntax.language !== "python" && parts.near(gap)([part], 1).length === 0) return [];
    const moved = insertion(gap, asWritten, syntax.lineUpTo(node.from));
    return { patches: [...removal(node, syntax, rank).patches, moved], rank };
  });
}

/** @type {(program: Program, statements: Node[]) => Stock} */
function stockOf(program, statements) {
  const { syntax, variables, parts } = program;
  const starts = startsOf(program);
  /** @type {(node: Node) => boolean} */
  const isChanged = (node) =>
    variables.isWritten(node) || (syntax.code[node.to] === "[" && node.parent !== null && isChanged(node.parent));
  const changes = variables.uses.filter(
    ({ node }) => isChanged(node) && !starts.some((start) => start.node.from === node.from),
  );
  /** @param {Variable} variable */
  function isCounter({ name, type, node, isConstant }) {
    const isFixed = isConstant || /\bfor\b[^;:]*$/.test(syntax.lineUpTo(node.from));
    const isCounted = starts.some(({ needs }) => needs[0].name === name) || syntax.code.includes(`${name}++`);
    const isSize = parts.sizes.some(({ text }) => text === name) && !isCounted;
    return (isNumberType(type) || isTruthType(type)) && !isFixed && !isSize;
  }
  return {
    ...program,
    starts,
    statements: statements
      .map((node) => parts.of(node))
      .filter(({ text }) => !READS_OR_PRINTS.test(text) && !/\n|^(break|continue)\b/.test(text)),
    changed: new Set(changes.map(({ variable }) => variable.name)),
    counters: parts.names.filter(({ needs }) => needs.some(isCounter)),
  };
}

/** @type {(program: Program) => Change[]} */
export function statementChanges(program) {
  const { syntax } = program;
  const gaps = listGaps(syntax);
  const isText = (/** @type {Node} */ node) => /^["';]/.test(syntax.text(node));
  const simple = syntax.nodes.filter((node) => isOneOf(node, SIMPLE_STATEMENTS) && !isText(node));
  const removable = simple.filter((node) => !/^return\s*[^\s;]/.test(syntax.text(node)));
  const sound = simple.filter((node) => !isMisread(node, syntax));
  const stock = stockOf(program, sound);

  const additions = gaps.flatMap((gap) =>
    SOURCES.flatMap((source) => source(gap, stock))
      .filter(({ text }) => allowsJumps(gap, text, syntax) && keepsScopes(gap, text, program))
      .filter(({ text }) => ![gap.previous, gap.next].some((beside) => syntax.text(beside).trim() === text))
      .map(({ text, rank }) => ({ patches: [insertion(gap, text)], rank })),
  );
  const compound = syntax.nodes.filter((node) => isOneOf(node, ["IfStatement", ...LOOPS]));
  const isInBlock = (/** @type {Node} */ node) => gaps.some(({ next }) => isSameRange(node, next));
  const movable = [...sound.filter((node) => removable.includes(node) || syntax.isScript), ...compound];
  return [
    ...removable.map((node) => removal(node, syntax, 1)),
    ...movable.filter(isInBlock).flatMap((node) => moves(node, gaps, program)),
    ...additions,
  ];
}
