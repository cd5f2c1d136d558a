// Expands macros such as `FOR(i, n)`. The parser takes one for a whole statement, so a probe would become its body.

import { Syntax } from "./syntax.js";

/** @import { Patch } from "../syntax/tree.js" */
/** @typedef {{ parameters: string[] | null, body: string }} Macro */

const DEFINITION = /^#\s*define\s+(\w+)(?:\(([^)]*)\))?([^]*)/;
/** A macro may stand for another, or have one in its body. */
const MOST_ROUNDS = 4;

/** Those that hold a loop or an `if`, themselves or through another. @param {Syntax} syntax */
function statementMacros(syntax) {
  const definitions = syntax.named("PreprocDirective").flatMap((directive) => {
    const text = syntax.text(directive).replace(/\\\n|\/\*[^]*?\*\/|\/\/.*/g, " ");
    const [, name, parameters, body] = DEFINITION.exec(text) ?? [];
    const names = parameters?.split(",").flatMap((parameter) => parameter.trim() || []) ?? null;
    return name ? [{ name, parameters: names, body }] : [];
  });
  /** @type {Map<string, Macro>} */
  const macros = new Map();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { name, parameters, body } of definitions) {
      const [first = ""] = /^\w+/.exec(body.trim()) ?? [];
      const isStatement = ["for", "while", "if"].includes(first) || macros.has(first);
      const isPlain = !body.includes("#") && !parameters?.includes("...");
      const isDefinedOnce = definitions.filter((other) => other.name === name).length === 1;
      if (isStatement && isPlain && isDefinedOnce) macros.set(name, { parameters, body: body.trim() });
    }
  }
  return macros;
}

/**
 * The offsets of the brackets at a place, and of the commas between their arguments.
 * @type {(code: string, from: number) => number[] | null}
 */
function argumentBounds(code, from) {
  const bounds = [];
  let depth = 0;
  for (let at = from; at < code.length && code[at] !== "\n"; at++) {
    const sign = code[at];
    if (sign === "(") depth++;
    if (depth === 0 && sign !== " ") break;
    if (depth === 1 && "(,)".includes(sign)) bounds.push(at);
    if (sign === ")" && --depth === 0) return bounds;
  }
  return null;
}

/** @type {(syntax: Syntax, macros: Map<string, Macro>) => Patch[]} */
function expansions(syntax, macros) {
  const code = syntax.code();
  return [...code.matchAll(/\w+/g)].flatMap(({ 0: name, index: from }) => {
    const macro = macros.get(name);
    if (!macro) return [];
    const { parameters, body } = macro;
    if (!parameters) return [{ from, to: from + name.length, text: `${body} ` }];
    const bounds = argumentBounds(code, from + name.length);
    if (bounds?.length !== Math.max(parameters.length, 1) + 1) return [];
    const values = new Map(
      parameters.map((parameter, at) => [parameter, syntax.source.slice(bounds[at] + 1, bounds[at + 1])]),
    );
    const text = body.replace(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\w+/g, (word) =>
      values.has(word) ? ` ${values.get(word)} ` : word,
    );
    return [{ from, to: bounds[bounds.length - 1] + 1, text: `${text} ` }];
  });
}

/** No line moves. @param {Syntax} original */
export function expandStatementMacros(original) {
  let syntax = original;
  const macros = statementMacros(syntax);
  for (let round = 0; round < MOST_ROUNDS && macros.size > 0; round++) {
    const changes = expansions(syntax, macros);
    if (changes.length === 0) break;
    syntax = new Syntax(syntax.change(changes));
  }
  return syntax;
}
