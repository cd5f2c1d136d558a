// Finds where arrays are written to. Writing outside one is a crash and reading is not, but Clang's check is the same.

import { descendants } from "../syntax/tree.js";
import { argumentsOf, isName, unqualified } from "./syntax.js";

/** @import { Node } from "../syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */

/**
 * The arrays whose elements are plainly written to, as `line:column`.
 * @param {Syntax} syntax
 */
export function writtenArrays(syntax) {
  /** @type {Set<string>} */
  const places = new Set();
  for (const target of syntax.nodes.flatMap((node) => targetsOf(node, syntax))) {
    /** @type {Node | null} */
    let part = target;
    while (part?.name === "SubscriptExpression" || part?.name === "FieldExpression") {
      const array = part.name === "SubscriptExpression" && unqualified(part.firstChild);
      if (array && isName(array)) places.add(`${syntax.lineOf(array)}:${syntax.columnOf(array)}`);
      part = part.firstChild;
    }
  }
  return places;
}

/**
 * What an expression assigns to, counts up or down, or reads input into.
 * @param {Node} node
 * @param {Syntax} syntax
 * @returns {Node[]}
 */
function targetsOf(node, syntax) {
  const operands = node.getChildren("Expression");
  if (node.name === "AssignmentExpression" || node.name === "UpdateExpression") return operands.slice(0, 1);
  if (node.name === "BinaryExpression" && syntax.text(node.getChild("BitOp")) === ">>") {
    const stream = descendants(node).find((part) => part.name === "Identifier");
    return syntax.text(stream) === "cin" ? operands.slice(1) : [];
  }
  if (node.name === "CallExpression" && syntax.text(unqualified(node.firstChild)) === "scanf")
    return argumentsOf(node).flatMap((value) => (value.name === "PointerExpression" && value.lastChild) || []);
  return [];
}
