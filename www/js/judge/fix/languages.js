// How each language writes what the templates say. Those are in the manner of C++, with `len(grid)` for an array's length.

/** @import { Language } from "../runners/runner.js" */
/**
 * Templates for a `$list` whose type fits. `resets` empty it or take from it. In a script, a type is "container" or "grid".
 * @typedef {{ type: RegExp, hasLength?: boolean, resets?: string[], copies?: string[] }} Container
 */

/** @type {[RegExp, string][]} */
const MATH_AND_LENGTH = [
  [/\b(abs|max|min)\(/g, "Math.$1("],
  [/len\((.*?)\)/g, "$1.length"],
];

/** @type {Record<Language, [RegExp, string][]>} */
const SPELLINGS = {
  c: [
    [/true/g, "1"],
    [/false/g, "0"],
    [/max\((.*?), (.*)\)/g, "($1 > $2 ? $1 : $2)"],
    [/min\((.*?), (.*)\)/g, "($1 < $2 ? $1 : $2)"],
  ],
  cpp: [[/len\((.*?)\)/g, "$1.size()"]],
  java: MATH_AND_LENGTH,
  javascript: [...MATH_AND_LENGTH, [/\.size\(\)/g, ".length"]],
  python: [
    [/&&/g, "and"],
    [/\|\|/g, "or"],
    [/!(?!=)/g, "not "],
    [/true/g, "True"],
    [/false/g, "False"],
    [/ \/ /g, " // "],
    [/([-+])\1/g, " $1= 1"],
    [/^if \((.*)\)/g, "if $1:"],
    [/(\$\w+)\.size\(\)/g, "len($1)"],
    [/;$/g, ""],
  ],
};

/** @type {(template: string, language: Language) => string} */
export const translate = (template, language) =>
  SPELLINGS[language].reduce((text, [usual, own]) => text.replace(usual, own), template);

/** The first row that fits counts. @type {Record<Language, Container[]>} */
export const CONTAINERS = {
  c: [{ type: /\[\]$/, resets: ["memset($list, 0, sizeof($list));"] }],
  cpp: [
    // `memset` would need a header.
    {
      type: /^\w+\[\]\[\]$|^vector<vector<\w+>>$/,
      resets: ["for (auto& row : $list) for (auto&& cell : row) cell = {};"],
    },
    { type: /[^\]]\[\]$/, resets: ["for (auto& item : $list) item = {};"] },
    { type: /(queue|stack)<.*>$/, hasLength: true, resets: ["$list.pop();", "$list = {};"] },
    { type: /deque<.*>$/, hasLength: true, resets: ["$list.pop_front();", "$list.pop_back();", "$list.clear();"] },
    { type: /(vector|set|map)<.*>$/, hasLength: true, resets: ["$list.clear();"] },
  ],
  java: [
    ...["int", "boolean", "char"].map((cell) => ({
      type: new RegExp(`^${cell}\\[\\]\\[\\]$`),
      resets: [`$list = new ${cell}[$list.length][$list[0].length];`],
      copies: [`java.util.Arrays.stream($list).map(${cell}[]::clone).toArray(${cell}[][]::new)`],
    })),
    { type: /\[\]$/, copies: ["$list.clone()"] },
    { type: /(List|Queue|Deque|Set|Stack|Map)<.*>$/, hasLength: true, resets: ["$list.clear();"] },
  ],
  javascript: [
    { type: /grid/, resets: ["$list.forEach((row) => row.fill(0));"], copies: ["$list.map((row) => [...row])"] },
    { type: /container/, hasLength: true, resets: ["$list.length = 0;"], copies: ["[...$list]"] },
  ],
  python: [
    { type: /grid/, copies: ["[row[:] for row in $list]"] },
    { type: /container/, hasLength: true, resets: ["$list.clear();", "$list.pop();"], copies: ["$list[:]"] },
  ],
};
