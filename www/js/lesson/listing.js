// A program's source, with one line highlighted.

import { follow, h, region } from "../app/dom.js";

/** Of the rest of a wrapped line, in characters. More would leave it no room on a phone. */
const MOST_INDENT = 20;

const KEYWORDS =
  "and auto bool boolean break char class const continue def elif else false False for from global if import in int is " +
  "new None not null or public return static struct true True using void while";
/** Enough to colour a line by, with no need to load the editor's parsers. Each group is a class in the style sheet. */
const TOKEN = new RegExp(
  `(?<comment>(?:# |//).*)|(?<string>"[^"]*"|'[^']*')|(?<number>\\b\\d+\\b)|(?<keyword>#include|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
  "g",
);

/** @param {string} line */
function codeOf(line) {
  const indent = Math.min(line.length - line.trimStart().length, MOST_INDENT);
  const code = h("code", { style: `--indent: ${indent}ch` });
  let done = 0;
  for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    code.append(line.slice(done, index), h("span", { class: `tok-${kind}` }, text));
    done = index + text.length;
  }
  code.append(line.slice(done));
  return code;
}

/**
 * @param {string} label
 * @param {string} source
 * @param {() => number | null} lit From 1.
 */
export function listing(label, source, lit = () => null) {
  const lines = source.trimEnd().split("\n");
  const items = lines.map((line) => h("li", {}, codeOf(line)));
  const list = h("ol", { class: "listing", tabindex: 0, "aria-label": label }, items);
  /** @type {HTMLElement | undefined} */
  let current;

  /** The list scrolls only when it has to, so that a loop stays still. */
  function keepInSight() {
    if (!current) return;
    const top = current.offsetTop - list.scrollTop;
    const margin = current.offsetHeight;
    if (top < margin || top + 2 * margin > list.clientHeight) list.scrollTop += top - list.clientHeight / 3;
  }
  follow(lit, (line) => {
    current?.removeAttribute("aria-current");
    current = items[(line ?? 0) - 1];
    current?.setAttribute("aria-current", "true");
    requestAnimationFrame(keepInSight);
  });
  // Presenting changes the size of the type, and so where the line is.
  new ResizeObserver(keepInSight).observe(list);
  return list;
}

/** A listing that fills the panel. @type {(label: string, source: string, line?: number | null) => HTMLElement} */
export function sourceCard(label, source, line = null) {
  const list = listing(label, source, () => line);
  return h("section", { class: "card stack program" }, list);
}

/** A line's text. A bare `continue`, `break` or `return` comes with its condition. @type {(source: string, line: number | null) => string} */
export function lineOf(source, line) {
  if (!line) return "";
  const lines = source.split("\n");
  const text = lines[line - 1]?.trim() ?? "";
  const above = lines[line - 2]?.trim() ?? "";
  return /^(continue|break|return)$/.test(text) && above.endsWith(":") ? `${above} ${text}` : text;
}

/** The highlighted line alone, for where the listing is out of sight. @type {(source: () => string, lit: () => number | null) => HTMLElement} */
export const litLine = (source, lit) =>
  region(
    h("p", { class: "bar lit-line" }),
    () => [source(), lit()],
    ([text, line]) => [line !== null && h("span", { class: "soft" }, `${line}`), codeOf(lineOf(text, line))],
  );
