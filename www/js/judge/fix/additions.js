// Edits that add a statement that is missing.

import { descendants, enclosing } from "../runners/c/syntax.js";
import { testsNear } from "./conditions.js";
import { allowsJumps, insertion, loopAround } from "./gaps.js";
import { IDIOMS } from "./idioms.js";
import { FUNCTIONS, LOOPS, SIMPLE_STATEMENTS, contains, isOneOf, isSameRange, statementsOf } from "./syntax.js";
import { isNumberType, isTruthType } from "./variables.js";

/** @import { Change, Gap } from "./change.js" */
/** @import { Program } from "./program.js" */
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

/** What follows a name where it is added to, or where one of its cells is set. */
const BUILDS_UP = /^( *\+=|\+\+|\.(append|push|push_back|add|offer|emplace_back)\(|(\[[^\]]*\])+ *\+?=(?!=))/;
/** @type {[RegExp, string][]} */
const OPPOSITE_STEPS = [
  [/^([\w[\]]+)\+\+$/, "$1--"],
  [/^([\w[\]]+)--$/, "$1++"],
  [/ ?\+=/, " -="],
  [/ ?-=/, " +="],
  [/\.append\(.*/, ".pop()"],
  [/\.push_back\(.*/, ".pop_back()"],
];

/** @type {(node: Node | null, syntax: Syntax) => string} */
const firstWord = (node, syntax) => /[\w.]+/.exec(syntax.text(node))?.[0] ?? "";

/**
 * 1 if a statement beside the gap has the name, and else 0.
 * @type {(gap: Gap, name: string, stock: Stock) => number}
 */
function besides({ previous, next, node }, name, { variables }) {
  const header = { from: node.parent?.from ?? node.from, to: node.from };
  const neighbours = [previous ?? header, next ?? header];
  return Number(neighbours.some((range) => variables.usesIn(range).some(({ variable }) => variable.name === name)));
}

/** @type {(gap: Gap, syntax: Syntax) => boolean} */
const mayReturnNothing = ({ node }, syntax) =>
  syntax.isScript || /^[^(]*\bvoid\b/.test(syntax.text(enclosing(node, ...FUNCTIONS)));

/** @type {Source} */
function jumps(gap, { syntax }) {
  if (gap.next && !/^Switch/.test(gap.node.name)) return [];
  const { end } = IDIOMS[syntax.language];
  const isLast = isOneOf(gap.node.parent, [...LOOPS, ...FUNCTIONS]);
  const words = [...(isLast ? [] : ["continue"]), "break", ...(mayReturnNothing(gap, syntax) ? ["return"] : [])];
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

/** A copy such as `queue.push(start)` for another number, or of a neighbour for another list. @type {Source} */
function renamedCopies(gap, { syntax, parts, statements }) {
  const near = parts.near(gap);
  const numbers = near(parts.numberNames, 3);
  const forNumbers = statements.flatMap((part) => {
    const name = /^[\w.]+[[(](\w+)[\])](;?$| = \w+;?$)/.exec(part.text)?.[1];
    if (!part.needs.some((one) => one.name === name && isNumberType(one.type))) return [];
    const needs = part.needs.filter((one) => one.name !== name);
    return numbers.map(({ text }) => ({ ...part, needs, text: part.text.replace(/(?<=[[(])\w+/, text) }));
  });
  const forLists = [gap.previous, gap.next].flatMap((neighbour) => {
    const part = statements.find(({ node }) => isSameRange(node, neighbour));
    const list = part?.needs[0];
    if (!part || !list || !/^\w+\.\w+\(.+\)/.test(part.text)) return [];
    const isAlike = (/** @type {Part} */ { needs: [other] }) =>
      other?.type === list.type && other.name !== list.name && !syntax.code.includes(`${other.name}[`);
    return near(parts.names.filter(isAlike), 3).map(({ text }) => part.text.replace(list.name, text));
  });
  return [...forLists, ...near(forNumbers, 4).map(({ text }) => text)].map((text, index) => ({
    text,
    rank: 4.5 + index / 4,
  }));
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
    needs.some(({ name, type, isConstant }) => {
      const isTable = type.endsWith("[]") && !stock.changed.has(name);
      return !isNumberType(type) && !isTable && (syntax.isScript || !isConstant);
    }),
  );
  const emptied = near(lists, 5).flatMap((list, index) =>
    emptyingsOf(list).map((text) => ({ text, rank: rank + 0.5 + index / 4 })),
  );
  return [...again, ...emptied];
}

/** A count, a list or a grid builds up in a loop or a function, which never starts it afresh. @type {Source} */
function carriedOver(gap, { syntax, variables, starts }) {
  const around = loopAround(gap.node) ?? enclosing(gap.node, ...FUNCTIONS);
  if (!around) return [];
  const uses = variables.usesIn(around);
  const after = (/** @type {Node} */ { to }) => syntax.code.slice(to, to + 60);
  const building = uses.filter(({ node }) => BUILDS_UP.test(after(node)));
  const restarted = uses.filter(({ node }) => /^ *=(?!=)|^\.clear\(/.test(after(node)));
  const visible = variables.visibleAt(gap);
  const rank = !gap.previous || isOneOf(gap.next, LOOPS) ? 3 : gap.next ? 4.5 : 4;
  return building.flatMap(({ variable: { name, type, node } }) => {
    const isOwn = contains(around, node) || restarted.some(({ variable }) => variable.name === name);
    if (isOwn || visible.get(name)?.type !== type) return [];
    const { emptyings, end } = IDIOMS[syntax.language];
    const start = starts.find(
      ({ needs }) => needs[0].node.from === node.from && needs.every((one) => visible.has(one.name)),
    );
    const plain = isNumberType(type) ? [`${name} = 0${end}`] : emptyings(name, type, variables.isGrid(name));
    return (start ? [start.text] : plain).map((text) => ({ text, rank }));
  });
}

/** What was done before a call or a loop is taken back after it, as in a search that backtracks. @type {Source} */
function undoings(gap, { syntax, parts }) {
  const { end } = IDIOMS[syntax.language];
  const earlier = statementsOf(gap.node).filter(({ to }) => to <= (gap.previous?.from ?? 0));
  return earlier.flatMap((statement) => {
    const text = syntax.text(statement).trim().replace(/;$/, "");
    const [, target, value] = /^(\w+\[.*\]) *= *(\S+)$/.exec(text) ?? [];
    const grid = parts.grids.find((part) => target?.startsWith(`${part.text}[`));
    const values = target ? (grid ? parts.valuesOf(grid) : ["0", IDIOMS[syntax.language].truths[1]]) : [];
    const opposites = OPPOSITE_STEPS.flatMap(([step, opposite]) =>
      step.test(text) ? text.replace(step, opposite) : [],
    );
    const assignments = values.filter((other) => other !== value).map((other) => `${target} = ${other}`);
    const isSimple = isOneOf(statement, SIMPLE_STATEMENTS);
    return isSimple
      ? [...assignments, ...opposites].map((undo) => ({ text: undo + end, rank: gap.next ? 4.5 : 3 }))
      : [];
  });
}

/** A count goes up, down or back to 0, or a flag is set. @type {Source} */
function counts(gap, stock) {
  const { syntax, parts, starts, changed } = stock;
  const { truths, end } = IDIOMS[syntax.language];
  const counters = parts.near(gap)(stock.counters, 6);
  return counters.flatMap(({ text: name, needs }, index) => {
    const start = starts.find((part) => part.needs[0].name === name)?.text ?? "";
    const isFlag = isTruthType(needs[0].type) || /(true|false);?$/i.test(start);
    const steps = syntax.language === "python" ? [" += 1", " -= 1"] : ["++", "--"];
    const changes = isFlag ? truths.map((truth) => ` = ${truth}`) : [...steps, " = 0", " = 1"];
    const startsSmall = isFlag || /= *-?[01];?$/.test(start);
    const isCount = startsSmall || [`${name}++`, `${name} +=`, `${name}--`].some((step) => syntax.code.includes(step));
    const usual = (isCount ? 5.5 : 7) + index / 4 - besides(gap, name, stock);
    // One that never changes has lost the statement that did so.
    const rank = startsSmall && !changed.has(name) ? 3 : usual;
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
  const above = program.syntax.text(gap.previous);
  const isAfterHeader = !gap.previous || /^(\w+ [\w[\], ]+|\w+, \w+|n\w+) ?=|\b(continue|return)\b/.test(above);
  if (!gap.next || !isAfterHeader) return [];
  const jump = loopAround(gap.node) ? "continue" : "return";
  if (jump === "return" && !mayReturnNothing(gap, program.syntax)) return [];
  const least = isOneOf(gap.node.parent, [...LOOPS, ...FUNCTIONS]) ? 5 : 5.5;
  return testsNear(gap, program).map(({ fails, rank }) => ({ text: guard(fails, jump + end), rank: least + rank }));
}

const SOURCES = [jumps, copies, renamedCopies, resets, carriedOver, undoings, counts, marks, calls, guards];

/**
 * Each variable's first value, as an assignment. The variable is the first that it needs.
 * @type {(program: Program) => Part[]}
 */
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

/**
 * In Python, an assignment to a name from outside would make it local.
 * @type {(gap: Gap, text: string, program: Program) => boolean}
 */
function keepsScopes(gap, text, { syntax, variables }) {
  const targets = syntax.language === "python" && /^([\p{L}\w, ()]+?) *[-+*/%|&]*=(?!=)/u.exec(text)?.[1];
  if (!targets || /\w\(/.test(targets)) return true;
  const visible = variables.visibleAt(gap);
  return targets.split(/[, ()]+/).every((name) => {
    const variable = visible.get(name);
    return !name || (variable !== undefined && variables.mayAssign(variable, gap.node));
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

/**
 * @param {Program} program
 * @param {Gap[]} gaps
 * @param {Node[]} statements The simple ones, which may be copied.
 * @returns {Change[]}
 */
export function additions(program, gaps, statements) {
  const { syntax } = program;
  const stock = stockOf(program, statements);
  return gaps.flatMap((gap) =>
    SOURCES.flatMap((source) => source(gap, stock))
      .filter(({ text }) => allowsJumps(gap, text, syntax) && keepsScopes(gap, text, program))
      .filter(({ text }) => ![gap.previous, gap.next].some((beside) => syntax.text(beside).trim() === text))
      .map(({ text, rank }) => ({ patches: [insertion(gap, text)], rank })),
  );
}
