// Rewrites what Clang refuses, though GCC or Visual C++ accepts it.

import { descendants, enclosing, insert, replace } from "../syntax/tree.js";
import { Syntax, functionName, isName } from "./syntax.js";

/** @import { Diagnostic } from "./diagnostics.js" */
/** @import { Node, Patch } from "../syntax/tree.js" */

const REDECLARED = /^(redefinition of|conflicting types for|static declaration of|functions that differ only)/;

/**
 * Makes `main()` and `void main()` return an `int`.
 * @param {string} source
 */
export function mendMain(source) {
  const syntax = new Syntax(source);
  const mains = syntax.named("FunctionDefinition").filter((node) => syntax.text(functionName(node)) === "main");
  return syntax.change(
    mains.flatMap((main) => {
      const type = main.getChild("Type");
      if (!type) return [insert(main.from, "int ")];
      if (syntax.text(type) !== "void") return [];
      const returns = descendants(main).filter(
        (node) =>
          node.name === "ReturnStatement" && !node.getChild("Expression") && !enclosing(node, "LambdaExpression"),
      );
      return [replace(type, "int"), ...returns.map((node) => insert(node.from + "return".length, " 0"))];
    }),
  );
}

/**
 * Mends the errors that it can. `clashes` are the program's names that the library has too, with their first lines.
 * @param {string} source
 * @param {Diagnostic[]} errors
 */
export function mendErrors(source, errors) {
  const syntax = new Syntax(source);
  /** @type {Map<string, number>} */
  const clashes = new Map();
  /** @type {Set<string>} */
  const redeclared = new Set();
  /** @type {Map<number, Patch[]>} By place, since a macro's error comes once for each use. */
  const changes = new Map();
  for (const { place, message, text } of errors) {
    if (!place) continue;
    const at = syntax.offsetOf(place);
    const name = /^\w*/.exec(source.slice(at))?.[0] ?? "";
    const isLibraryName = name !== "" && text.includes("/usr/");
    // A global such as `count`, which `using namespace std` brings in too.
    const isAmbiguous = isLibraryName && message === `reference to '${name}' is ambiguous`;
    // A global such as `y1`, which the C library has as a function.
    const isRedeclared = isLibraryName && REDECLARED.test(message);
    if (isAmbiguous && !source.endsWith("::", at)) changes.set(at, [insert(at, " ::")]);
    if (isRedeclared) redeclared.add(name);
    if ((isAmbiguous || isRedeclared) && !clashes.has(name)) clashes.set(name, place.line);
    if (message.startsWith("variable-sized object may not be initialized"))
      changes.set(at, zeroWithMemset(syntax.root.resolveInner(at, 1), syntax));
  }
  const mended = new Syntax(syntax.change([...changes.values()].flat())).rewrite((part) =>
    part.nodes.filter((node) => isName(node) && redeclared.has(part.text(node))).map((node) => insert(node.to, "_")),
  );
  return { source: mended, clashes };
}

/**
 * Clang refuses `int row[n] = {0}`. A second variable in the same declaration can clear the array.
 * @param {Node} node A part of the declarator.
 * @param {Syntax} syntax
 * @returns {Patch[]}
 */
function zeroWithMemset(node, syntax) {
  const declarator = enclosing(node, "InitDeclarator");
  const array = declarator?.firstChild;
  const values = declarator?.getChild("InitializerList");
  if (!array || !values) return [];
  const isZero = (/** @type {Node} */ part) =>
    part.firstChild || ["{", "}", ",", "0", "false"].includes(syntax.text(part));
  if (!descendants(values).every(isZero)) return [];
  const name = syntax.text(descendants(array).find(isName));
  const lineBreaks = syntax.source.slice(array.to, values.to).replace(/[^\n]/g, "");
  const text = `, *${name}_zeroed = (__typeof__(${name}_zeroed))memset(${name}, 0, sizeof ${name})${lineBreaks}`;
  return [{ from: array.to, to: values.to, text }];
}
