// Walks the syntax trees of the editor's parsers, in any language, and changes source at their nodes.

/** @typedef {ReturnType<typeof import("@codemirror/lang-cpp").cppLanguage.parser.parse>["topNode"]} Node */
/** @typedef {{ from: number, to: number }} Range */
/** @typedef {Range & { text: string }} Patch */

/** @param {Node | null | undefined} node */
export function children(node) {
  const all = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) all.push(child);
  return all;
}

/**
 * In the order of the source. They go into one list, since a tested fix's chains of `else if` make a tree very deep.
 * @type {(node: Node, all?: Node[]) => Node[]}
 */
export function descendants(node, all = []) {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    all.push(child);
    descendants(child, all);
  }
  return all;
}

/**
 * The nearest enclosing node of one of these kinds.
 * @param {Node} node
 * @param {string[]} names
 */
export function enclosing(node, ...names) {
  let outer = node.parent;
  while (outer && !names.includes(outer.name)) outer = outer.parent;
  return outer;
}

/** From 1. @type {(source: string, offset: number) => number} */
export const lineAt = (source, offset) => source.slice(0, offset).split("\n").length;

/** @type {(at: number, text: string) => Patch} */
export const insert = (at, text) => ({ from: at, to: at, text });

/** @type {(range: Range, text: string) => Patch} */
export const replace = ({ from, to }, text) => ({ from, to, text });

/**
 * The source, or a range of it, with patches. Insertions at one place keep their order.
 * @type {(source: string, patches: Patch[], range?: Range) => string}
 */
export function patched(source, patches, range = { from: 0, to: source.length }) {
  let result = "";
  let done = range.from;
  for (const { from, to, text } of patches.toSorted((one, other) => one.from - other.from || one.to - other.to)) {
    // It lies inside something that has been replaced.
    if (from < done) continue;
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done, range.to);
}
