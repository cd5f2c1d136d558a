// A judge's `long` and `size_t` have 64 bits, and WebAssembly's have 32. This rewrites a program to use 64-bit types.
// The names that it puts in are defined in inside/prelude.h.

import { children, enclosing, insert, replace } from "../syntax/tree.js";
import { Syntax, argumentsOf, surround, unqualified } from "./syntax.js";

/** @import { Node, Patch } from "../syntax/tree.js" */

/** Names of the library, and their 64-bit counterparts. */
const WIDE_NAMES = new Map(
  Object.entries({
    size_t: "chainfall_size_t",
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "ULLONG_MAX",
    atol: "atoll",
    labs: "llabs",
    lround: "llround",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
    __builtin_popcountl: "__builtin_popcountll",
  }),
);

/** The library's methods and functions that return a `size_t`. */
const SIZE_METHODS = /^(size|length|capacity|count|r?find|find_(first|last)(_not)?_of)$/;
const SIZE_FUNCTIONS = /^(size|strlen|strc?spn)$/;
/** How many arguments come before the format. */
const FORMAT_POSITIONS = new Map(Object.entries({ printf: 0, printf_s: 0, fprintf: 1, sprintf: 1, snprintf: 2 }));
const CONVERSION = /%[-+ #0]*(\*|\d*)(?:\.(\*|\d*))?([hlLjzt]*)([a-zA-Z%])/g;

/** @param {string} source */
export function widen(source) {
  const program = new Syntax(source);
  return program.rewrite((syntax) => syntax.nodes.flatMap((node) => changesAt(node, syntax, program.declaredNames)));
}

/**
 * Whether the program names the type `long` itself, which `long long` and `long double` do not.
 * @param {Syntax} program
 */
export function hasLong(program) {
  const parts = [program, ...program.macroBodies().map(({ syntax }) => syntax)];
  return parts.some((syntax) => syntax.nodes.some((node) => isLong(node, syntax) || isLongNumber(node, syntax)));
}

/**
 * @param {Node} node
 * @param {Syntax} syntax
 * @param {Set<string>} ownNames The names that the program declares.
 * @returns {Patch[]}
 */
function changesAt(node, syntax, ownNames) {
  if (isLong(node, syntax)) {
    // A cast such as `long(count)` takes a type of one word.
    const isCast = /^\s*[({]/.test(syntax.source.slice(node.to)) && node.prevSibling?.name !== "TypeSize";
    return [replace(node, isCast ? "chainfall_long" : "long long")];
  }
  if (isLongNumber(node, syntax)) return [replace(node, syntax.text(node).replace(/l/i, "LL"))];
  if (node.name === "sizeof") return [insert(node.from, "(chainfall_size_t)")];
  if (node.name === "CallExpression") return changesOfCall(node, syntax, ownNames);

  const name = syntax.text(unqualified(node));
  const isQualified = unqualified(node) !== node;
  if (isQualified && name === "npos") return widenValue(node);
  if (isQualified && name === "size_type")
    return [replace(node.parent?.name === "DependentType" ? node.parent : node, "chainfall_size_t")];

  const wideName = /^(Identifier|TypeIdentifier|PrimitiveType)$/.test(node.name) && WIDE_NAMES.get(name);
  // In `template <size_t N>`, N may be deduced from the library's own `size_t`.
  return wideName && !ownNames.has(name) && !enclosing(node, "TemplateParameterList") ? [replace(node, wideName)] : [];
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
function isLong(node, syntax) {
  if (node.name !== "TypeSize" || syntax.text(node) !== "long") return false;
  return children(node.parent).filter((word) => ["long", "double"].includes(syntax.text(word))).length === 1;
}

/** @type {(node: Node, syntax: Syntax) => boolean} */
const isLongNumber = (node, syntax) =>
  node.name === "Number" && /^(0x[\da-f']+|0b[01']+|[\d']+)u?lu?$/i.test(syntax.text(node));

/** @param {Node} expression */
const widenValue = (expression) => surround(expression, "CHAINFALL_WIDE(", ")");

/** @type {typeof changesAt} */
function changesOfCall(call, syntax, ownNames) {
  const name = syntax.text(unqualified(call.firstChild));
  const isMethod = call.firstChild?.name === "FieldExpression";
  if (isMethod) return SIZE_METHODS.test(name) ? widenValue(call) : [];
  if (ownNames.has(name)) return [];
  if (SIZE_FUNCTIONS.test(name)) return widenValue(call);
  const position = FORMAT_POSITIONS.get(name);
  return position === undefined ? [] : castToFormat(argumentsOf(call).slice(position), syntax);
}

/**
 * On a judge every argument of `printf` takes 64 bits, so `%d` prints a small `size_t` well. Here an argument of the
 * wrong width would shift those after it, so each integer is cast to what its conversion reads.
 * @param {Node[]} formatAndValues
 * @param {Syntax} syntax
 */
function castToFormat([format, ...values], syntax) {
  if (format?.name !== "String") return [];
  const casts = [];
  for (const [, width, precision, length, letter] of syntax.text(format).matchAll(CONVERSION)) {
    if (width === "*") casts.push("CHAINFALL_AS_32");
    if (precision === "*") casts.push("CHAINFALL_AS_32");
    if ("diouxXc".includes(letter)) casts.push(/[lLjzt]/.test(length) ? "CHAINFALL_AS_64" : "CHAINFALL_AS_32");
    else if (letter !== "%") casts.push(null);
  }
  // A macro that stands for several arguments would put them out of step.
  if (casts.length !== values.length) return [];
  return casts.flatMap((cast, index) => (cast ? surround(values[index], `${cast}(`, ")") : []));
}
