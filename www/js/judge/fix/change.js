// An edit as patches of the source, and as the user sees it: whole lines, before and after.

import { patched } from "../runners/syntax/tree.js";

/** @import { Node, Range } from "../runners/syntax/tree.js" */
/**
 * A place for a new statement. `node` is its block, and `margin` a line break and an indent, or else a space.
 * @typedef {Range & { kind: "gap", node: Node, previous: Node | null, next: Node | null, margin: string }} Gap
 */
/** @typedef {Range & { text: string, gap?: Gap }} Patch It has a `gap` if it adds a statement there. */
/** @typedef {{ patches: Patch[], rank: number }} Change Rank 0 is the likeliest. The first patch gives it its line. */
/**
 * `before` starts at `from` in the source. Both texts end with their line break, and `after` is empty for a removed line.
 * @typedef {{ line: number, from: number, before: string, after: string, isAddition?: boolean }} Fix
 */

/** Stands where something was removed, so that a line with nothing else on it can go too. */
const REMOVED = "\0";

/** @type {(range: Range, text: string, rank: number) => Change} */
export const change = ({ from, to }, text, rank) => ({ patches: [{ from, to, text }], rank });

/** @type {(source: string, edit: { patches: Patch[], line: number }) => Fix} */
export function fixOf(source, { patches, line }) {
  const start = Math.min(...patches.map((patch) => patch.from));
  const from = start === 0 ? 0 : source.lastIndexOf("\n", start - 1) + 1;
  const to = source.indexOf("\n", Math.max(...patches.map((patch) => patch.to))) + 1 || source.length;
  const marked = patches.map((patch) => ({ ...patch, text: patch.text || REMOVED }));
  const lines = patched(source, marked, { from, to }).split(/(?<=\n)/);
  const after = lines.filter((text) => text.trim() !== REMOVED).join("");
  const isAddition = patches[0].text.startsWith("\n");
  return { line, from, before: source.slice(from, to), after: after.replaceAll(REMOVED, ""), isAddition };
}

/** @type {(source: string, fix: Fix) => string} */
export const withFix = (source, { from, before, after }) =>
  source.slice(0, from) + after + source.slice(from + before.length);

/**
 * Each line of a fix with its sign, as in a diff, and without the indent that they share.
 * @type {(fix: Fix) => { sign: " " | "−" | "+", text: string }[]}
 */
export function differenceOf({ before, after }) {
  const [old, fixed] = [before, after].map((text) => text.split("\n").filter((line) => line.trim() !== ""));
  const indent = Math.min(...[...old, ...fixed].map((line) => line.search(/\S/)));
  /** @type {(lines: string[], line: string) => number} */
  const distanceTo = (lines, line) => (lines.includes(line) ? lines.indexOf(line) : Infinity);
  /** @type {ReturnType<typeof differenceOf>} */
  const lines = [];
  while (old.length > 0 || fixed.length > 0) {
    const isKept = old[0] === fixed[0];
    const isRemoved = old.length > 0 && distanceTo(old, fixed[0]) <= distanceTo(fixed, old[0]);
    if (isKept) fixed.shift();
    const text = (isRemoved ? old.shift() : fixed.shift()) ?? "";
    lines.push({ sign: isKept ? " " : isRemoved ? "−" : "+", text: text.slice(indent) });
  }
  return lines;
}
