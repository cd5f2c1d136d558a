// Writes many edits into one program, behind a switch, so that one build serves them all. This is known as a mutant
// schema. A run is given the number of a variant: 0 is the program as written, and each edit has the next number.

import { OPTIONAL, VARIANT_FILE } from "../runners/inside/variants.js";
import { contains } from "./syntax.js";

/** @import { Change } from "./change.js" */
/** @import { Site, Sites } from "./sites.js" */
/** @import { Range } from "../runners/syntax/tree.js" */
/** @import { Syntax } from "./syntax.js" */
/** @typedef {{ number: number, code: string }} Version A site's code in one variant. */

const C = {
  variant: "chainfall_variant()",
  // This makes the code generator quick too.
  before: `#pragma clang optimize off
__attribute__((import_module("env"), import_name("chainfall_variant"))) int chainfall_variant(void);
`,
  after: "",
};
/** The checks of indices triple the time of a build. */
const UNCHECKED_C = {
  before: `${C.before}#pragma clang attribute push(__attribute__((no_sanitize("array-bounds"))), apply_to = function)\n`,
  after: "\n#pragma clang attribute pop\n",
};
const JAVA_SWITCH = `
class ChainfallSwitch {
  static final int VARIANT = read();
  static int read() {
    try {
      java.io.InputStream file = new java.io.FileInputStream("${VARIANT_FILE}");
      int number = 0;
      for (int digit = file.read(); digit >= 0; digit = file.read()) number = 10 * number + digit - '0';
      return number;
    } catch (java.io.IOException error) {
      return 0;
    }
  }
  static void discard(Object value) {}
}
`;

/** How each language reads the number of the variant, and the code around the program that lets it. */
const SWITCHES = {
  python: { variant: "chainfall_variant", before: "", after: "" },
  javascript: { variant: "chainfall_variant()", before: "", after: "" },
  java: { variant: "ChainfallSwitch.VARIANT", before: "", after: JAVA_SWITCH },
  c: C,
  cpp: C,
};

/**
 * @param {Syntax} syntax
 * @param {Sites} sites
 * @param {Change[]} edits Each must have its sites.
 * @param {boolean} checksIndices Whether C must crash where it writes outside an array.
 */
export function withSwitch(syntax, sites, edits, checksIndices = false) {
  const { before, after } = syntax.isC && !checksIndices ? UNCHECKED_C : SWITCHES[syntax.language];
  /** @type {Map<Site, Version[]>} */
  const versions = new Map();
  for (const [index, edit] of edits.entries()) {
    for (const [part, site] of /** @type {Site[]} */ (sites.of(edit)).entries()) {
      const { from, to, text } = edit.patches[part];
      const code = syntax.code.slice(site.from, from) + text + syntax.code.slice(to, site.to);
      versions.set(site, [...(versions.get(site) ?? []), { number: index + 1, code }]);
    }
  }
  // Reading the switch also stops a late run of C or JavaScript, which otherwise costs a new sandbox.
  if (syntax.isC || syntax.language === "javascript") {
    const conditions = sites.all.filter((site) => site.kind === "condition" && !versions.has(site));
    for (const site of conditions) versions.set(site, [{ number: -1, code: "0" }]);
  }
  // Where a Python block ends with the one around it, the gap in the inner one comes first.
  const gaps = [...versions.keys()].filter(({ kind }) => kind === "gap");
  gaps.sort((one, other) => other.node.from - one.node.from);
  const pending = [...gaps, ...sites.all.filter((site) => versions.has(site))];
  pending.sort((one, other) => one.from - other.from);
  const write = syntax.language === "python" ? writePython : writeWithBraces;

  /** The code of a range, with a switch at each of the next sites that lie in it. @type {(range: Range) => string} */
  function rewrite(range) {
    let text = "";
    let done = range.from;
    while (pending.length > 0 && contains(range, pending[0]) && pending[0].from < range.to) {
      const site = /** @type {Site} */ (pending.shift());
      text += syntax.code.slice(done, site.from) + write(site, versions.get(site) ?? [], rewrite(site), syntax);
      done = site.to;
    }
    return text + syntax.code.slice(done, range.to);
  }
  // The last gap may lie at the very end.
  return before + rewrite({ from: 0, to: syntax.code.length + 1 }) + after;
}

/** @type {(site: Site, versions: Version[], original: string, syntax: Syntax) => string} */
function writeWithBraces({ kind }, versions, original, syntax) {
  const isCompiled = syntax.language !== "javascript";
  const isOn = (/** @type {number} */ number) => `${SWITCHES[syntax.language].variant} == ${number}`;
  /** Each version gets one line, which the runner leaves out if it does not compile. @param {string[]} choices */
  const lines = (choices) =>
    choices.map((choice) => `\n${isCompiled ? OPTIONAL + choice.replaceAll("\n", " ") : choice}`).join("");
  if (kind === "gap")
    return `${isCompiled ? "" : ";"}${lines(versions.map(({ number, code }) => `if (${isOn(number)}) { ${code} }`))}\n`;
  if (kind === "statement" || kind === "whole")
    return `{${lines(versions.map(({ number, code }) => `if (${isOn(number)}) { ${code} } else`))}\n{ ${original} } }`;

  // Both sides of `?:` need one type.
  const cast = (syntax.isC && { condition: "!!", step: "(void)", value: "" }[kind]) || "";
  const choices = versions.map(({ number, code }) => `${isOn(number)} ? ${cast}(${code}) :`);
  const chosen = `(${lines(choices)}\n${cast}(${original}))`;
  return kind === "step" && syntax.language === "java" ? `ChainfallSwitch.discard${chosen}` : chosen;
}

/** @type {typeof writeWithBraces} */
function writePython({ kind, from, node }, versions, original, syntax) {
  const { variant } = SWITCHES.python;
  // One look-up in a set spares most runs the whole chain of tests.
  const numbers = `{${versions.map(({ number }) => number)}}`;
  if (kind === "gap") {
    const margin = /^\s*/.exec(versions[0].code)?.[0] ?? "";
    const blocks = versions.map(
      ({ number, code }) => `${margin} if ${variant} == ${number}:${code.replaceAll(margin, `${margin}  `)}`,
    );
    return `${margin}if ${variant} in ${numbers}:${blocks.join("")}`;
  }
  if (kind !== "statement") {
    const choices = versions.map(({ number, code }) => `(${code}) if ${variant} == ${number} else `);
    return `((${original}) if ${variant} not in ${numbers} else ${choices.join("")}None)`;
  }

  // The statement of `if done: break` moves to a block of its own.
  const isInline = syntax.lineUpTo(from).trim() !== "";
  const indent = isInline ? `${syntax.lineUpTo(node.parent?.parent?.from ?? from)} ` : syntax.lineUpTo(from);
  const branches = versions.map(({ number, code }) => `\n${indent}elif ${variant} == ${number}: ${code || "pass"}`);
  return `${isInline ? `\n${indent}` : ""}if ${variant} not in ${numbers}: ${original}${branches.join("")}`;
}
