// Edits that add a statement that is missing.

import { enclosing } from "../runners/syntax/tree.js";
import { insertion, loopAround, mayStandIn } from "./gaps.js";
import { Surroundings, homeOf } from "./program.js";
import { testsNear } from "./rewrites.js";
import { FUNCTIONS, LOOPS, contains, isOneOf, isSameRange, statementsOf } from "./syntax.js";
import { STEP, expand, matcher, write } from "./templates.js";
import { isNumberType } from "./variables.js";

/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Change, Gap } from "./change.js" */
/** @import { Part, Program } from "./program.js" */
/** @import { Candidate } from "./templates.js" */
/** @typedef {(gap: Gap, near: Surroundings, statements: Part[]) => Candidate[]} Source */

/** Such a statement is seldom missing, since the program would then fail its sample. */
const READS_OR_PRINTS =
  /\b(input|stdin|cin|scanf|read\w*|next\w+|StringTokenizer|print\w*|cout|console|ios\w*|this|self)\b/;
const WORD = /[\p{L}\w]+/gu;
/** The variable that a statement sets or counts, or whose cell it does. */
const TARGET = /^([\p{L}\w]+)(\[.*\])? *([-+]?=|\+\+|--)/u;
/** What is taken off the rank of a statement that changes a variable which nothing else does. */
const NEVER_CHANGED_BONUS = 2;

/** @type {(gap: Gap) => boolean} */
const isInWholeBody = ({ node }) => isOneOf(node.parent, [...LOOPS, ...FUNCTIONS]);
/** @type {(gap: Gap) => boolean} */
const isAtEnd = ({ node, next }) => !next || node.name.startsWith("Switch");
const isAnywhere = () => true;

/** @type {[rank: number, isAt: (gap: Gap) => boolean, ...templates: string[]][]} */
const ADDITIONS = [
  [3, (gap) => isAtEnd(gap) && !isInWholeBody(gap), "break;", "continue;", "return;"],
  [5, isAtEnd, "break;", "return;"],
  [4.5, isAnywhere, "$marks[$row][$column] = true;", "$marks[$row][$column] = false;"],
  [5.5, isAnywhere, "$board[$row][$column] = $value;"],
  [5.5, isAnywhere, "$counter++;", "$counter--;", "$counter = 0;", "$counter = 1;"],
  [5.5, isAnywhere, "$idle++;"],
  [5.5, isAnywhere, "$flag = true;", "$flag = false;"],
];

/** A step, and how a search that backtracks takes it back. */
const UNDOINGS = [
  ["$a++", "$a--;"],
  ["$a--", "$a++;"],
  ["$a += $b", "$a -= $b;"],
  ["$a -= $b", "$a += $b;"],
  ["$a.append($b)", "$a.pop();"],
  ["$a.push_back($b)", "$a.pop_back();"],
  ["$a[$b] = true", "$a[$b] = false;"],
  ["$a[$b] = false", "$a[$b] = true;"],
  ["$a[$b] = $int", "$a[$b] = 0;"],
  ["$board[$a][$b] = $c", "$board[$a][$b] = $value;"],
];

/** @type {(parts: { text: string }[], rank: number) => Candidate[]} */
const inOrder = (parts, rank) => parts.map(({ text }, index) => ({ text, rank: rank + index * STEP }));

/** @type {Source} */
const fromTemplates = (gap, near) =>
  ADDITIONS.flatMap(([rank, isAt, ...templates]) => (isAt(gap) ? expand(templates, rank, {}, near) : []));

/** @type {Source} */
function undoings(gap, near) {
  const earlier = statementsOf(gap.node).filter(({ to }) => to <= (gap.previous?.from ?? 0));
  const steps = earlier.map((node) => (node.name === "ExpressionStatement" && node.firstChild) || node);
  return UNDOINGS.flatMap(([pattern, template]) => {
    const matches = steps.map(matcher(pattern, near.program));
    return matches.flatMap((bound) => (bound ? expand([template], gap.next ? 4.5 : 3.5, bound, near) : []));
  });
}

/** A statement that stands elsewhere. It is likelier beside a statement like the one beside it there. @type {Source} */
function copies(gap, near, statements) {
  const firstWord = (/** @type {Node | null} */ node) => /[\w.]+/.exec(near.program.syntax.text(node))?.[0];
  const hasLikeNeighbour = (/** @type {Part} */ { node }) =>
    (gap.previous && firstWord(gap.previous) === firstWord(node.prevSibling)) ||
    (gap.next && firstWord(gap.next) === firstWord(node.nextSibling));
  const usable = statements.filter(({ node, text, home }) => {
    const isBeside = isSameRange(node, gap.previous) || isSameRange(node, gap.next);
    return !isBeside && (!text.startsWith("return") || (!gap.next && home === homeOf(gap.node)));
  });
  const alike = near.nearest(usable.filter(hasLikeNeighbour), 4);
  return [...inOrder(alike, 4), ...inOrder(near.nearest(usable, 10), 5.5)];
}

/** @type {(part: Part, names: Record<string, string>) => Part} */
const renamed = (part, names) => ({
  ...part,
  text: part.text.replace(WORD, (word) => (Object.hasOwn(names, word) ? names[word] : word)),
  needs: part.needs.filter(({ name }) => !Object.hasOwn(names, name)),
});

/** A copy of a call, or of `list[index] = value`, with other variables in it. @type {Source} */
function renamedCopies(_, near, statements) {
  const { program } = near;
  const calls = statements.filter(({ text }) => /^(?!return)[\w.]+(\([^=]+$|\[\w+\] =)/.test(text));
  const forCellsInHand = calls.flatMap((call) => {
    const list = call.text.replaceAll(" ", "").replace(/[()[\]{}]/g, ",");
    const own = program.pairs.find(({ row, column }) => list.includes(`,${row},${column},`));
    if (!own) return [];
    const others = near.pairs().filter(({ row }) => row !== own.row);
    return others.map(({ row, column }) => renamed(call, { [own.row]: row, [own.column]: column }));
  });

  const nearby = near.nearest(program.parts("variable"), 20);
  // A list that is indexed is a grid or a table, and is not added to.
  const usable = nearby.filter(({ text }) => !program.syntax.code.includes(`${text}[`));
  const forOtherVariables = calls.flatMap((call) => {
    const unused = usable.filter(({ text }) => call.needs.every(({ name }) => name !== text));
    // Its list, or its only other variable.
    return call.needs.slice(0, call.needs.length > 2 ? 1 : 2).flatMap(({ name, type }) => {
      const alike = unused.filter(({ needs }) => needs[0].type === type);
      return alike.slice(0, 2).map(({ text }) => renamed(call, { [name]: text }));
    });
  });
  return [forCellsInHand, forOtherVariables].flatMap((parts) => inOrder(near.nearest(parts, 4), 5));
}

/**
 * A variable goes back to its first value, or a list is emptied. That is likely for one that builds up in the loop or
 * function around the gap, and never starts afresh there.
 * @type {Source}
 */
function resets(gap, near) {
  const { program } = near;
  const { syntax, variables } = program;
  const around = loopAround(gap.node) ?? enclosing(gap.node, ...FUNCTIONS);
  const uses = around ? variables.usesIn(around) : [];
  /** @param {Part} part */
  function isCarriedOver({ needs: [variable] }) {
    const own = uses.filter((use) => use.variable.name === variable.name).map(({ node }) => node);
    const isRestarted = own.some((node) => /^ *=(?!=)|^\.clear\(/.test(syntax.textAfter(node)));
    return !isRestarted && own.some((node) => variables.changes(node)) && !(around && contains(around, variable.node));
  }
  /** @param {Part} part */
  function resetsOf(part) {
    const { start, type, isConstant } = part.needs[0];
    const first = start && !isConstant && !isOneOf(start, [...FUNCTIONS, "ArrayInitializer"]) && program.partOf(start);
    if (first && near.fits(first) && !READS_OR_PRINTS.test(first.text) && !first.text.includes("\n"))
      return [{ text: write("$a = $b;", { a: part, b: first }, program) }];
    const templates = isNumberType(type) ? ["$list = 0;"] : (program.variables.containerAt(part.node)?.resets ?? []);
    return templates.map((template) => ({ text: write(template, { list: part }, program) }));
  }
  const changing = program.parts("changing");
  const lateness = !gap.previous || isOneOf(gap.next, LOOPS) ? 0 : 1.25;
  const carried = near.nearest(changing, Infinity).filter(isCarriedOver).flatMap(resetsOf);
  const others = near.nearest(changing, 6).flatMap(resetsOf);
  return [...carried.map(({ text }) => ({ text, rank: 3.5 + lateness })), ...inOrder(others, 5 + lateness)];
}

/** A call of a function with no parameters. One that is never called is likely. @type {Source} */
function calls(gap, { program }) {
  const { syntax, functions } = program;
  const callable = functions.filter(({ name, node, signature }) => {
    const isDeclared = node.from < gap.from || !syntax.isC;
    return signature.endsWith("()") && name !== "main" && !contains(node, gap.node) && isDeclared;
  });
  return callable.map(({ name }) => ({
    text: write(`${name}();`, {}, program),
    rank: syntax.code.split(`${name}(`).length > 2 ? 6 : 3,
  }));
}

/** A test that passes a cell by, at the start of a block or after the statements that name the cell. @type {Source} */
function guards(gap, near) {
  const { program } = near;
  const above = program.syntax.text(gap.previous);
  const isAfterHeader = !gap.previous || /^(\w+ [\w[\], ]+|\w+, \w+|n\w+) ?=|\b(continue|return)\b/.test(above);
  if (!gap.next || !isAfterHeader) return [];
  const guard = write(loopAround(gap.node) ? "if (…) continue;" : "if (…) return;", {}, program);
  const least = isInWholeBody(gap) ? 5.5 : 6;
  return testsNear(near).map(({ fails, rank }) => ({ text: guard.replace("…", () => fails), rank: least + rank }));
}

const SOURCES = [fromTemplates, undoings, copies, renamedCopies, resets, calls, guards];

/**
 * A statement is likelier where its neighbours use the same variables, and if nothing else changes its target.
 * @type {(gap: Gap, near: Surroundings) => (text: string) => number}
 */
function bonusesAt({ previous, next, node }, { program: { variables }, visible }) {
  const header = { from: node.parent?.from ?? node.from, to: node.from };
  const uses = [previous ?? header, next ?? header].flatMap((range) => variables.usesIn(range));
  const besides = new Set(uses.map(({ variable }) => variable.name));
  return (text) => {
    const names = (text.match(WORD) ?? []).filter((word) => visible.has(word));
    const share = names.filter((name) => besides.has(name)).length / (names.length || 1);
    const target = visible.get(TARGET.exec(text)?.[1] ?? "");
    return share + (target && !variables.isChanged(target.name) ? NEVER_CHANGED_BONUS : 0);
  };
}

/**
 * In Python, an assignment to a name from outside would make it local.
 * @type {(text: string, gap: Gap, near: Surroundings) => boolean}
 */
function keepsScopes(text, gap, { program, visible }) {
  const targets = program.syntax.language === "python" && /^([\p{L}\w, ()]+?) *[-+*/%|&]*=(?!=)/u.exec(text)?.[1];
  if (!targets || /\w\(/.test(targets)) return true;
  const assigned = (targets.match(WORD) ?? []).map((name) => visible.get(name));
  return assigned.every((variable) => variable && program.variables.mayAssign(variable, gap.node));
}

/**
 * @param {Program} program
 * @param {Gap[]} gaps
 * @param {Node[]} simpleStatements
 * @returns {Change[]}
 */
export function additions(program, gaps, simpleStatements) {
  const { syntax } = program;
  const statements = simpleStatements
    .map((node) => program.partOf(node))
    .filter(({ text }) => !READS_OR_PRINTS.test(text) && !/\n|^(break|continue)\b/.test(text));
  return gaps.flatMap((gap) => {
    const near = new Surroundings(program, gap);
    const bonusOf = bonusesAt(gap, near);
    const neighbours = [gap.previous, gap.next].map((node) => syntax.text(node).trim());
    return SOURCES.flatMap((source) => source(gap, near, statements))
      .filter(({ text }) => mayStandIn(gap, text, syntax) && keepsScopes(text, gap, near) && !neighbours.includes(text))
      .map(({ text, rank }) => ({ patches: [insertion(gap, text)], rank: rank - bonusOf(text) }));
  });
}
