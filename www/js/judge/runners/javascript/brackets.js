// Finds the bracket that has no partner. The engine only says that the script ended too soon or too late.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { descendants, lineAt } from "../syntax/tree.js";

/** @import { Node } from "../syntax/tree.js" */

/**
 * Brackets pair up from the inside, so the one left over is the outermost. The indentation shows where it went wrong.
 * @param {string} source
 * @returns {number | null} Its line.
 */
export function unmatchedBracketLine(source) {
  const lines = source.split("\n");
  const indentAt = (/** @type {number} */ at) => lines[lineAt(source, at) - 1].replaceAll("\t", "    ").search(/\S/);
  /** @type {Node[]} */
  const open = [];
  /** In the latest outermost block, the first brace whose partner is indented otherwise. @type {Node | undefined} */
  let misplaced;
  for (const node of descendants(javascriptLanguage.parser.parse(source).topNode)) {
    if (/^[{([]$/.test(node.name)) {
      if (open.length === 0 && indentAt(node.from) === 0) misplaced = undefined;
      open.push(node);
    } else if (/^[})\]]$/.test(node.name)) {
      const opener = open.pop();
      if (!opener) return lineAt(source, (misplaced ?? node).from);
      if (opener.parent?.name !== "Block" || !/\n\s*$/.test(source.slice(opener.to, node.from))) continue;
      const shift = indentAt(node.from) - indentAt((opener.parent.parent ?? opener).from);
      if (shift !== 0) misplaced ??= shift < 0 ? opener : node;
    }
  }
  const unclosed = open.at(-1);
  return unclosed ? lineAt(source, (misplaced ?? unclosed).from) : null;
}
