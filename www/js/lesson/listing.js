// A program's source, with one line lit.

import { h, region, whenChanged } from "../app/dom.js";

/** Of the rest of a wrapped line, in characters. More would leave it no room on a phone. */
const MOST_INDENT = 20;

const KEYWORDS =
  "and auto bool boolean break char class const continue def elif else false False for from global if import in int is " +
  "new None not null or public return static struct true True using void while";
/** Enough to colour a line by. Each group is a class in the style sheet. */
const TOKEN = new RegExp(
  `(?<comment>(?:# |//).*)|(?<string>"[^"]*"|'[^']*')|(?<number>\\b\\d+\\b)|(?<keyword>#include|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
  "g",
);

/** @param {string} line */
function coloured(line) {
  /** @type {(string | Node)[]} */
  const parts = [];
  let done = 0;
  for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    parts.push(line.slice(done, index), h("span", { class: `tok-${kind}` }, text));
    done = index + text.length;
  }
  return [...parts, line.slice(done)];
}

/** @param {string} line */
function item(line) {
  const indent = Math.min(line.length - line.trimStart().length, MOST_INDENT);
  return h("li", {}, h("code", { style: `--indent: ${indent}ch` }, ...coloured(line)));
}

/**
 * @param {string} label
 * @param {() => string} source
 * @param {() => number | null} lit From 1.
 */
export function listing(label, source, lit) {
  const lines = () => source().trimEnd().split("\n");
  const items = () => lines().map(item);
  const list = region(h("ol", { class: "listing", tabindex: 0, "aria-label": label }), () => [source()], items);
  whenChanged(
    () => [source(), lit()],
    () => {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const line = list.children[(lit() ?? 0) - 1];
      if (!(line instanceof HTMLElement)) return;
      line.setAttribute("aria-current", "true");
      requestAnimationFrame(() => keepInSight(list, line));
    },
  );
  // Presenting changes the size of the type, and so where the lit line is.
  new ResizeObserver(() => {
    const line = list.querySelector("[aria-current]");
    if (line instanceof HTMLElement) keepInSight(list, line);
  }).observe(list);
  return list;
}

/** The list scrolls only when it has to, so that a loop stays still. @type {(list: HTMLElement, line: HTMLElement) => void} */
function keepInSight(list, line) {
  const top = line.offsetTop - list.scrollTop;
  const margin = line.offsetHeight;
  if (top < margin || top + 2 * margin > list.clientHeight) list.scrollTop = line.offsetTop - list.clientHeight / 3;
}

/** A line's text. A bare `continue`, `break` or `return` comes with its condition. @type {(source: string, line: number | null) => string} */
export function lineOf(source, line) {
  if (!line) return "";
  const lines = source.split("\n");
  const text = lines[line - 1]?.trim() ?? "";
  const above = lines[line - 2]?.trim() ?? "";
  return /^(continue|break|return)$/.test(text) && above.endsWith(":") ? `${above} ${text}` : text;
}

/**
 * The lit line alone, for where the listing is out of sight.
 * @param {() => string} source
 * @param {() => number | null} lit
 */
export const litLine = (source, lit) =>
  region(
    h("p", { class: "lit-line" }),
    () => [source(), lit()],
    () => [
      lit() !== null && h("span", { class: "soft" }, `${lit()}`),
      h("code", {}, ...coloured(lineOf(source(), lit()))),
    ],
  );
