// Edits that put another value in the place of one: mostly one that the program has nearby.

import { enclosing } from "../runners/c/syntax.js";
import { change, patched } from "./change.js";
import { IDIOMS } from "./idioms.js";
import { ARITHMETIC, COMPARISON, CONNECTIVE, LISTS, NUMBERS, SIMPLE_STATEMENTS, TEXTS } from "./syntax.js";
import { cellOf, isOneOf, itemsOf } from "./syntax.js";
import { PARTNERS, isCalled } from "./variables.js";

/** @import { Program, Rule } from "./program.js" */
/** @import { Node, Range } from "./syntax.js" */

/** Each further candidate of a list is a little less likely. */
const STEP = 0.4;
const LARGE_NUMBER = "1000000000";

/** @type {(node: Range, texts: string[], rank: number) => ReturnType<Rule>} */
const inOrder = (node, texts, rank) => texts.map((text, index) => change(node, text, rank + index * STEP));
/** @type {(parts: { text: string }[]) => string[]} */
const textsOf = (parts) => parts.map(({ text }) => text);
/** @type {(node: Node, program: Program) => ReturnType<Program["parts"]["near"]>} */
const nearTo = (node, { parts }) => parts.near({ node, from: node.from });

/**
 * Whether the node is all that an assignment or a declaration gives.
 * @type {(node: Node, program: Program) => boolean}
 */
const isAssigned = (node, { syntax }) =>
  /(^|[^=!<>])=\s*$/.test(syntax.lineUpTo(node.from)) && /^ *([;,\n]|$)/.test(syntax.code.slice(node.to, node.to + 80));

/** `n` for `n - 1` or `n + 1`, as a bound, an index or a value. @type {Rule} */
function offByOne(node, { syntax, variables }) {
  if (isOneOf(node, NUMBERS) || !variables.mayBeNumber(node) || variables.isWritten(node)) return [];
  const text = syntax.text(node);
  const before = syntax.lineUpTo(node.from).trimEnd();
  const startsValue = /([(,[]|[^<>][<>]|=|\breturn|\bcout\s*<<|<<)$/.test(before);
  const endsValue = /^ *([),\];:\n}]|$|<<|&&|\|\||and\b|or\b)/.test(syntax.code.slice(node.to, node.to + 80));
  if (!startsValue || !endsValue || /[-+] *\d+$/.test(text) || node.name === "ParenthesizedExpression") return [];
  const isBound = /([^<][<>]=?|\brange\(.*)$/.test(before);
  const isResult = /\b(return|cout|print\w*|log)\b/.test(before);
  const rank = isBound || isResult ? 1 : node.prevSibling?.name === "[" ? 4 : 3;
  return [change(node, `${text} - 1`, rank), change(node, `${text} + 1`, rank)];
}

/** A variable that is used nearby, however unlike its name, or a number. @type {Rule} */
function unlikeVariable(node, program) {
  const { variables, parts } = program;
  if (!variables.usedBy(node)) return [];
  const others = variables.othersFor(node).map(({ name }) => name);
  const near = nearTo(node, program);
  const candidates = parts.names.filter(({ text }) => others.includes(text));
  // A loop's own header and an index are seldom wholly wrong.
  const isRoutine = node.prevSibling?.name === "[" || /^\s*for\s*\(/.test(program.syntax.lineUpTo(node.from));
  const rank = isRoutine ? 6.5 : 5;
  const names = inOrder(node, textsOf(near(candidates, 4)), rank);
  if (!variables.mayBeNumber(node) || variables.isWritten(node)) return names;
  return [...names, ...inOrder(node, [...new Set(["0", "1", ...textsOf(near(parts.numbers, 3))])], rank + 1)];
}

/**
 * What may be counted or added up: a variable, a length or a cell.
 * @type {(node: Node, program: Program) => string[][]}
 */
function amountsNear(node, program) {
  const { syntax, variables, parts } = program;
  const near = nearTo(node, program);
  const lengths = parts.names
    .filter(({ text }) => !parts.grids.some((grid) => grid.text === text))
    .map((part) => ({ ...part, text: IDIOMS[syntax.language].length(part.text, part.needs[0]?.type ?? "") }))
    .filter(({ text }) => text !== "");
  const cells = parts.cells.filter((cell) => variables.mayBeNumber(cell.node));
  // The cell that a search starts from may not be read anywhere.
  const ofNumbers = parts.grids.filter(({ text }) => cells.some((cell) => cell.text.startsWith(`${text}[`)));
  const [grid] = textsOf(near(ofNumbers, 1));
  const atPairs = grid ? near(parts.pairs, 2).map(({ row, column }) => `${grid}[${row}][${column}]`) : [];
  return [textsOf(near(parts.numberNames, 6)), textsOf(near(lengths, 2)), [...textsOf(near(cells, 2)), ...atPairs]];
}

/** `4` for `k`, `0` for `-1`, or `+= 1` for `+= len(cells)`. @type {Rule} */
function otherConstant(node, program) {
  const { syntax, parts } = program;
  if (!parts.numbers.some((part) => part.node.from === node.from && part.node.to === node.to)) return [];
  const isTable = isOneOf(node.parent, ["ArrayInitializer", "InitializerList", "ArrayDeclarator", "Dimension"]);
  const isLabel = /\bcase\s*$/.test(syntax.lineUpTo(node.from));
  if (isTable || isLabel) return [];
  const near = nearTo(node, program);
  const isHeader = /^\s*for\b/.test(syntax.lineUpTo(node.from));
  const isSmall = Math.abs(Number(syntax.text(node))) < 2;
  const [names, lengths, cells] = amountsNear(node, program);
  const changes = [
    ...inOrder(node, textsOf(near(parts.numbers, 5)), isHeader ? 6 : 4.5),
    ...inOrder(node, names, isSmall ? 6 : 4),
    ...(isSmall ? [] : inOrder(node, textsOf(near(parts.sizes, 3)), 3)),
  ];
  if (isHeader || !isAssigned(node, program)) return changes;
  const starts = [LARGE_NUMBER, "-1", "0"];
  return [...changes, ...[names, lengths, cells, starts].flatMap((texts) => inOrder(node, texts, 4))];
}

/** `total++` for `total += count`. @type {Rule} */
function otherAmount(node, program) {
  const counted = node.name === "ExpressionStatement" && /^([\w[\]]+)(\+|-)\2;?$/.exec(program.syntax.text(node));
  if (!counted) return [];
  const sums = (/** @type {string[]} */ amounts) => amounts.map((amount) => `${counted[1]} ${counted[2]}= ${amount};`);
  return amountsNear(node, program).flatMap((amounts) => inOrder(node, sums(amounts), 4));
}

/**
 * Python's `[::-1]` where it does not belong, or on the wrong side of `zip`, which turns a board the other way.
 * @type {Rule}
 */
function otherReversal(node, { syntax }) {
  const text = syntax.text(node).trimEnd();
  if (!isOneOf(node, SIMPLE_STATEMENTS) || !/\[::-1\]|zip\(\*/.test(text)) return [];
  const plain = text.replace("[::-1]", "");
  const turned = [plain.replace(/zip\(\*\w+/, "$&[::-1]"), plain.includes("zip(*") ? `${plain}[::-1]` : plain];
  return inOrder(syntax.trimmed(node), [plain, ...turned], 1);
}

/** @type {Rule} */
function otherCharacter(node, program) {
  const text = program.syntax.text(node);
  if (!isOneOf(node, TEXTS) || text.length !== "'a'".length) return [];
  const alike = program.parts.characters.filter((part) => program.syntax.isScript || part.text[0] === text[0]);
  const numbers = program.syntax.isScript && /\d/.test(text) ? [text[1]] : [];
  return inOrder(node, [...numbers, ...textsOf(nearTo(node, program)(alike, 5))], 2);
}

/** `board[x][y]` for `board[nx][ny]` or `board[x - 1][y - 1]`, and the same for two arguments. @type {Rule} */
function otherPair(node, program) {
  const { syntax, parts } = program;
  const cell = cellOf(node);
  const items = cell ? [cell.row, cell.column] : isOneOf(node, LISTS) ? itemsOf(node) : [];
  return items.slice(1).flatMap((second, index) => {
    const first = items[index];
    const [one, other] = [syntax.text(first), syntax.text(second)];
    const isInOrder = parts.pairs.some(({ row, column }) => row === one && column === other);
    const isReversed = parts.pairs.some(({ row, column }) => row === other && column === one);
    const isTarget = program.variables.isWritten(first);
    const areNames = program.variables.mayBeNumber(first) && program.variables.mayBeNumber(second);
    if (isTarget || !(isInOrder || isReversed || areNames)) return [];
    const between = syntax.code.slice(first.to, second.from);
    /** @type {(row: string, column: string, rank: number) => ReturnType<typeof change>} */
    const both = (row, column, rank) => change({ from: first.from, to: second.to }, row + between + column, rank);
    const others = nearTo(node, program)(parts.pairs, 5).map(({ row, column }, place) => {
      const rank = (isInOrder || isReversed ? 2.5 : 5) + place * STEP;
      return isReversed && !isInOrder ? both(column, row, rank) : both(row, column, rank);
    });
    const shift = /\s*[-+]\s*1$/;
    if (shift.test(one) && shift.test(other))
      return [...others, both(one.replace(shift, ""), other.replace(shift, ""), 2)];
    return [...others, both(`${one} - 1`, `${other} - 1`, 3.5), both(`${one} + 1`, `${other} + 1`, 5)];
  });
}

/** A line that was copied for the other axis, or `x` and `y` the wrong way round throughout it. @type {Rule} */
function otherAxis(node, { syntax, variables }) {
  const isWhole = (/** @type {RegExp} */ kind) =>
    kind.test(syntax.operatorOf(node)) && !kind.test(syntax.operatorOf(node.parent));
  if (!isOneOf(node, SIMPLE_STATEMENTS) && ![COMPARISON, ARITHMETIC, CONNECTIVE].some(isWhole)) return [];
  const range = syntax.trimmed(node);
  const uses = variables.usesIn(range).map((use) => ({ ...use, others: variables.othersFor(use.node) }));
  /** Each name becomes its partner by one of the `renamings`. @param {string[][]} renamings */
  function renamed(renamings) {
    const patches = uses.flatMap(({ node: use, variable, others }) => {
      const wanted = renamings.map(([old, word]) => variable.name.toLowerCase().replace(old, word));
      const partner = others.find(({ name }) => wanted.includes(name.toLowerCase()));
      return partner ? { from: use.from, to: use.to, text: partner.name } : [];
    });
    return patches.length > 1 ? [change(range, patched(syntax.code, range, patches), 2.5)] : [];
  }
  return PARTNERS.flatMap((pair) => [[pair], [pair.toReversed()], [pair, pair.toReversed()]].flatMap(renamed));
}

/** `a - b` for `b - a`, `abs(a - b)` or `a`, and a quotient that is not rounded down. @type {Rule} */
function otherArithmetic(node, { syntax, variables }) {
  const operator = syntax.operatorOf(node);
  if (!ARITHMETIC.test(operator) || !variables.mayBeNumber(node)) return [];
  const { math } = IDIOMS[syntax.language];
  const [text, left, right] = [node, node.firstChild, node.lastChild].map((part) => syntax.text(part));
  const changes = [change(node, left, 4)];
  if (operator === "/" && syntax.language === "javascript") changes.push(change(node, `Math.floor(${text})`, 1));
  if (operator === "-" && !/^\d+$/.test(right))
    changes.push(...inOrder(node, [math("abs", text), math("max", "0", text), `${right} - ${left}`], 3));
  if (/[-+]/.test(operator) && /^[13]$/.test(right) && /\bd\w*\b/i.test(left))
    changes.push(change(node, `(${text}${operator === "-" ? " + 4" : ""}) % 4`, 3));
  // `a * b / c` for `a / c * b`, and the reverse.
  const inner = syntax.operatorOf(node.firstChild);
  if (ARITHMETIC.test(inner) && [inner, operator].toSorted().join("").startsWith("*/")) {
    const [first, middle] = [node.firstChild?.firstChild, node.firstChild?.lastChild].map((part) => syntax.text(part));
    changes.push(change(node, `${first} ${operator} ${right} ${inner} ${middle}`, 2));
  }
  return changes;
}

/** `a + b % 4` for `(a + b) % 4`, and `a && b || c` for `a && (b || c)`. @type {Rule} */
function regroup(node, { syntax }) {
  const operator = syntax.operatorOf(node);
  const kind = [/^[-+]$/, /^(\|\||or)$/].find((loose) => loose.test(operator));
  const { firstChild: left, lastChild: right } = node;
  if (!kind || !left || !right) return [];
  const isTighter = (/** @type {Node} */ side) => /^([%/]|\/\/|&&|and)$/.test(syntax.operatorOf(side));
  const inBrackets = (/** @type {number} */ from, /** @type {number} */ to) => {
    const text = `${syntax.code.slice(node.from, from)}(${syntax.code.slice(from, to)})${syntax.code.slice(to, node.to)}`;
    return change(node, text, 2.5);
  };
  return [
    ...(isTighter(right) ? [inBrackets(node.from, right.firstChild?.to ?? node.to)] : []),
    ...(isTighter(left) ? [inBrackets(left.lastChild?.from ?? node.from, node.to)] : []),
  ];
}

/** A sum has lost a term or a factor, or a key of a sort its minus sign. @type {Rule} */
function missingTerm(node, program) {
  const { syntax, variables, parts } = program;
  if (isOneOf(node, NUMBERS) || !variables.mayBeNumber(node) || variables.isWritten(node)) return [];
  const text = syntax.text(node);
  const isKey = isOneOf(node.parent, ["TupleExpression", "InitializerList"]) && node.name !== "BinaryExpression";
  if (isKey) return [change(node, `-${text}`, /lambda/.test(syntax.lineUpTo(node.from)) ? 2 : 5)];
  if (!isAssigned(node, program) && node.prevSibling?.name !== "return") return [];
  const names = textsOf(nearTo(node, program)(parts.numberNames, 6)).filter((name) => !text.includes(name));
  return ["+", "*", "-"].flatMap((sign, index) =>
    inOrder(
      node,
      names.map((name) => `${text} ${sign} ${name}`),
      5.5 + index / 2,
    ),
  );
}

/** A board's height for its width, and a cell that is read again for the variable that kept it. @type {Rule} */
function otherReading(node, program) {
  const { syntax, variables, parts } = program;
  if (variables.isWritten(node) || !variables.mayBeNumber(node)) return [];
  if (cellOf(node)) return inOrder(node, textsOf(nearTo(node, program)(parts.numberNames, 5)), 6);
  const text = syntax.text(node);
  const [, list, firstRow] = /^(?:len\()?(\w+)(\[0\])?(?:\)|\.length|\.size\(\))$/.exec(text) ?? [];
  if (!list || !variables.isGrid(list)) return [];
  return [change(node, firstRow ? text.replace(firstRow, "") : text.replace(list, `${list}[0]`), 1)];
}

/** `best = score` for `best = max(best, score)`, and a value that falls below 0. @type {Rule} */
function keepWithin(node, { syntax, variables }) {
  const { target, operator, value } = syntax.assignmentOf(node) ?? {};
  if (!target || !value || !variables.mayBeNumber(target) || enclosing(node, "ForSpec")) return [];
  const { math } = IDIOMS[syntax.language];
  const [name, text] = [syntax.text(target), syntax.text(value)];
  if (operator === "-=") return [change(syntax.trimmed(node), `${name} = ${math("max", "0", `${name} - ${text}`)}`, 3)];
  if (operator !== "=" || isOneOf(value, NUMBERS) || /input|read|next|parse|[[{]$/.test(text.split("(")[0])) return [];
  return inOrder(value, [math("max", name, text), math("min", name, text), math("max", "0", text)], 4);
}

/** A list or a grid that is shared where it should be copied. @type {Rule} */
function missingCopy(node, program) {
  const { syntax, variables } = program;
  const { copies } = IDIOMS[syntax.language];
  const text = syntax.text(node);
  // Python's `[[0] * m] * n` has one row n times.
  if (syntax.language === "python" && syntax.operatorOf(node) === "*" && /^\[\s*\[/.test(text))
    return [
      change(node, `${syntax.text(node.firstChild).slice(0, -1)} for _ in range(${syntax.text(node.lastChild)})]`, 1),
    ];
  const isArgument = isOneOf(node.parent, ["ArgList", "ArgumentList"]);
  if (!isArgument && !isAssigned(node, program) && node.prevSibling?.name !== "return") return [];
  const shallow =
    /^(?:(\w+)(?:\[:\]|\.(?:copy|clone|slice)\(\))|(?:list|copy|copy\.copy)\((\w+)\)|\[\.\.\.(\w+)\])$/.exec(text);
  const name = shallow?.slice(1).find(Boolean);
  const type = name ? variables.visibleAt({ node, from: node.from }).get(name)?.type : variables.typeAt(node);
  return inOrder(node, copies(name ?? text, type ?? ""), isArgument ? 3 : 2);
}

/** A parameter of C++ that is a copy where it should be shared, or the reverse. @type {Rule} */
function otherPassing(node, { syntax }) {
  const text = node.name === "ParameterDeclaration" && syntax.language === "cpp" ? syntax.text(node) : "";
  if (text.includes("&")) return [change(node, text.replace(/\s*&\s*/, " "), 0)];
  return /<.*> *\w+$/.test(text) ? [change(node, text.replace(/ *(\w+)$/, "& $1"), 0)] : [];
}

/** Another of the program's functions with as many parameters. @type {Rule} */
function otherFunction(node, { syntax, functions }) {
  const own = !node.firstChild && functions.find(({ name }) => name === syntax.text(node));
  if (!own || own.at === node.from || !isCalled(node, syntax)) return [];
  const others = functions.filter(
    ({ signature, at }) => signature === own.signature && (!syntax.isC || at < node.from),
  );
  return others.map(({ name }) => change(node, name, 4));
}

export const VALUE_RULES = [
  ...[offByOne, unlikeVariable, otherConstant, otherAmount, otherCharacter, otherPair, otherAxis],
  ...[
    otherArithmetic,
    regroup,
    missingTerm,
    otherReading,
    keepWithin,
    missingCopy,
    otherPassing,
    otherFunction,
    otherReversal,
  ],
];
