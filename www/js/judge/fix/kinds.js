// The kinds of node that a hole of a pattern or a template can ask for.

import { ARITHMETIC, BRANCHES, COMPARISON, CONNECTIVE, LISTS, NUMBERS, TEXTS } from "./syntax.js";
import { cellOf, isExpression, isOneOf } from "./syntax.js";
import { isTruthType } from "./variables.js";

/** @import { Node } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */
/** @import { Variables } from "./variables.js" */

const TABLES = ["ArrayInitializer", "InitializerList", "ArrayDeclarator", "Dimension"];
const BRACKETS = ["ConditionClause", "ParenthesizedExpression"];
const TRUTH = /^(true|false)$/i;

/** @type {(syntax: Syntax, variables: Variables) => Record<string, (node: Node) => unknown>} */
export function kindsOf(syntax, variables) {
  const text = syntax.text.bind(syntax);
  const operator = syntax.operatorOf.bind(syntax);
  const before = (/** @type {Node} */ node) => syntax.lineUpTo(node.from);
  const isOffset = (/** @type {Node | null} */ sum) => /^[-+]$/.test(operator(sum)) && isOneOf(sum?.lastChild, NUMBERS);

  /** @type {ReturnType<typeof kindsOf>} */
  const is = {
    // What it does where it stands.
    statement: (node) => node.parent?.name === "ExpressionStatement" || node.name.endsWith("Statement"),
    operand: (node) => !is.statement(node) && !/^(For|Comma|Sequence)/.test(node.parent?.name ?? ""),
    condition(node) {
      const owner = isOneOf(node.parent, BRACKETS) ? node.parent?.parent : node.parent;
      return (
        isOneOf(owner, BRANCHES) && isExpression(node) && !isOneOf(node, BRACKETS) && !/^(true|1)$/i.test(text(node))
      );
    },
    /** Tests that `and` or `or` joins. */
    chain: (node) => CONNECTIVE.test(operator(node)),
    link: (node) => CONNECTIVE.test(operator(node.parent)) && !CONNECTIVE.test(text(node)),
    test: (node) => (is.condition(node) || is.link(node)) && !is.chain(node) && !isOneOf(node, BRACKETS),
    iterable: (node) => node.prevSibling?.name === "in" && node.parent?.name === "ForStatement",
    argument: (node) => isOneOf(node.parent, ["ArgList", "ArgumentList"]),
    item: (node) => isOneOf(node.parent, LISTS) && !is.argument(node),
    sortKey: (node) => is.item(node) && before(node).includes("lambda"),
    index: (node) => node.prevSibling?.name === "[" && !is.item(node),
    returned: (node) => node.prevSibling?.name === "return",
    printed: (node) =>
      !ARITHMETIC.test(operator(node.parent)) && /\b(cout|print\w*|log)\b.*[(,<] *$/.test(before(node)),
    assigned: (node) => /(^|[^=!<>])=\s*$/.test(before(node)) && /^ *([;,\n]|$)/.test(syntax.textAfter(node)),
    written: (node) => variables.isWritten(node),
    compared: (node) => COMPARISON.test(operator(node.parent)) && !node.nextSibling,
    ofRange: (node) => is.argument(node) && text(node.parent?.prevSibling) === "range",
    bound: (node) => is.ofRange(node) || (is.compared(node) && /[<>]/.test(operator(node.parent))),

    // Operators and literals.
    sign: (node) => /^[-+]$/.test(text(node)),
    division: (node) => /^(%|\/\/?)$/.test(text(node)),
    arithmetic: (node) => ARITHMETIC.test(text(node)),
    comparison: (node) => COMPARISON.test(text(node)),
    character: (node) => isOneOf(node, TEXTS) && /^'\S'$/.test(text(node)),
    letter: (node) => isOneOf(node, TEXTS) && /^"\S"$/.test(text(node)),
    /** An integer, with any minus sign. */
    literal: (node) => /^-?\d+$/.test(text(node)) && !/^-\d+$/.test(text(node.parent)),
    /** A literal that is in no table, size of an array or label. */
    number: (node) => is.literal(node) && !isOneOf(node.parent, TABLES) && !/\bcase\s*$/.test(before(node)),
    large: (node) => is.number(node) && Math.abs(Number(text(node))) > 1,
    small: (node) => is.literal(node) && text(node).length <= 4,
    /** `4`, or all of `n - 4`. */
    constant: (node) => isOffset(node) || (is.small(node) && (node.nextSibling || !isOffset(node.parent))),

    // Values.
    int: (node) => variables.mayBeNumber(node),
    term: (node) => is.int(node) && !is.literal(node) && !is.written(node),
    computed: (node) => !/^([^(]*(input|read|next|parse)|[[{]|-?\d+$|true$|false$)/i.test(text(node)),
    /** What `|=` can be applied to. */
    truth: (node) => isTruthType(variables.typeAt(node)) || (is.int(node) && syntax.language !== "java"),
    direction: (node) => is.int(node) && /\bd\w*$/i.test(text(node)),
    cell: (node) => cellOf(node) && is.int(node),
    /** The `n` of `i < n` or `range(n)`. */
    size: (node) => (is.name(node) || is.large(node)) && is.bound(node) && /(<|>=|range\() *$/.test(before(node)),

    // Variables.
    variable: (node) => variables.usedBy(node),
    name: (node) => is.variable(node) && is.int(node),
    /** It is neither a constant nor a loop's own. */
    free: (node) => is.variable(node) && !variables.usedBy(node)?.isConstant && !variables.usedBy(node)?.isOfLoop,
    /** A number that is counted, or that starts as a count does. */
    counter(node) {
      const variable = variables.usedBy(node);
      if (!variable || !is.free(node) || !is.int(node) || is.flag(node)) return false;
      const isCounted = ["++", "--", " +=", " -="].some((step) => syntax.code.includes(variable.name + step));
      const isUnset = variable.isGlobal && !variable.start && !variables.isChanged(variable.name);
      return isCounted || isUnset || /^-?\d$/.test(text(variable.start));
    },
    idle: (node) => is.counter(node) && !variables.isChanged(text(node)),
    flag: (node) =>
      is.free(node) && (isTruthType(variables.typeAt(node)) || TRUTH.test(text(variables.usedBy(node)?.start))),
    /** It changes, and it is known how to start it afresh. */
    changing(node) {
      const variable = variables.usedBy(node);
      if (!variable || variable.isOfLoop || !variables.isChanged(variable.name)) return false;
      return variable.start || is.counter(node) || is.list(node);
    },
    /** A list, a grid or a row of one. */
    list: (node) => variables.containerAt(node),
    collection: (node) => is.variable(node) && variables.containerAt(node)?.hasLength,
    grid: (node) => is.variable(node) && variables.cellValues.has(text(node)),
    /** A grid of truth values. */
    marks(node) {
      if (!is.grid(node)) return false;
      const values = variables.cellValues.get(text(node)) ?? [];
      const isNamedSo = syntax.isScript && values.length === 0 && /vis|seen|check/i.test(text(node));
      return isNamedSo || /\bbool/.test(variables.typeAt(node)) || values.some((value) => TRUTH.test(value));
    },
    board: (node) => is.grid(node) && !is.marks(node),
    numberBoard: (node) => is.board(node) && /\b(container|int|long)\b/.test(variables.typeAt(node)),
  };
  return is;
}
