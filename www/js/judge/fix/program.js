// All that a rule may know of the program that it edits.

import { Parts } from "./parts.js";
import { isOneOf } from "./syntax.js";
import { Variables } from "./variables.js";

/** @import { Change } from "./change.js" */
/** @import { Node, Syntax } from "./syntax.js" */
/** @typedef {{ name: string, at: number, signature: string }} OwnFunction */
/** @typedef {{ syntax: Syntax, variables: Variables, parts: Parts, functions: OwnFunction[] }} Program */
/** @typedef {(node: Node, program: Program) => Change[]} Rule */

/** @type {(syntax: Syntax) => OwnFunction[]} */
function functionsOf(syntax) {
  const definitions = ["FunctionDefinition", "FunctionDeclaration", "MethodDeclaration"];
  return syntax.nodes.flatMap((node) => {
    const header = isOneOf(node, definitions) && /^([^(]*?)(\w+)\s*\(([^)]*)\)/.exec(syntax.text(node));
    if (!header) return [];
    const [, result, name, parameters] = header;
    const types = parameters.replace(/\w+\s*(?=,|$)/g, "_").replace(/\s/g, "");
    return { name, at: node.from + result.length, signature: `${result.trim().split(/\s/).at(-1)}(${types})` };
  });
}

/** @type {(syntax: Syntax) => Program} */
export function programOf(syntax) {
  const variables = new Variables(syntax);
  return { syntax, variables, parts: new Parts(syntax, variables), functions: functionsOf(syntax) };
}
