// The search for a tested fix, below the browser: its edits, its switch, and what it lets through.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { differenceOf, fixOf, withFix } from "../../www/js/judge/fix/change.js";
import { listEdits } from "../../www/js/judge/fix/edits.js";
import { findFixes } from "../../www/js/judge/fix/search.js";
import { Sites } from "../../www/js/judge/fix/sites.js";
import { withSwitch } from "../../www/js/judge/fix/switch.js";
import { Syntax } from "../../www/js/judge/fix/syntax.js";
import { OPTIONAL, variantReader, withoutFaultyVariants } from "../../www/js/judge/runners/inside/variants.js";

const LOOPS = `
  for (int y = 0; y < n - 1; y++)
    for (int x = 0; x < n; x++) {
      if (a[y][x] > 0 && x != y) sum += f(x, y); // x < 3
      count++;
    }
`;
const C_LIKE = {
  c: `int a[9][9];\nvoid g(int n, int sum, int count, char *z) {${LOOPS}}`,
  cpp: `vector<vector<int>> a;\nvoid g(int n, int sum, int count, string z) {${LOOPS}}`,
  java: `class A { int[][] a; void g(int n, int sum, int count, String z) {${LOOPS}} }`,
  javascript: `let a;\nfunction g(n, sum, count, z) { z.trim();${LOOPS.replaceAll("int ", "let ")}}`,
};
const PYTHON = `def g(a, n, sum, count, z):
  z.strip()
  for y in range(0, n - 1):
    for x in range(0, n):
      if a[y][x] > 0 and x != y: sum += f(x, y) # x < 3
      count += 1
`;

const editedSources = (language, source) =>
  listEdits(new Syntax(language, source)).map((edit) => withFix(source, fixOf(source, edit)));

for (const [language, source] of Object.entries({ ...C_LIKE, python: PYTHON })) {
  test(`every kind of edit is found in ${language}, and none in a comment or to a variable of another type`, () => {
    const edited = editedSources(language, source);
    const [outer, inner] = source.match(/for .*\)/g);
    const expected = [
      ["] > 0", "] > 1"],
      ["n - 1", "n"],
      ["] > 0", "] >= 0"],
      ["n - 1", "n + 1"],
      [/&&|and/, (word) => (word === "and" ? "or" : "||")],
      ["a[y][x]", "a[y][y]"],
      ["a[y][x]", "a[x][y]"],
      ["f(x, y)", "f(y, x)"],
      [/for .*\)/g, (header) => (header === outer ? inner : outer)],
      [/if (?=.?a)/, "while "],
      [/ +count ?\+.*\n/, ""],
    ];
    for (const [old, text] of expected) assert.ok(edited.includes(source.replace(old, text)), `${old} to ${text}`);
    const comment = /(\/\/|#) x < 3/;
    assert.ok(edited.every((text) => comment.test(text) && !text.includes("[z]")));
  });
}

/** A language, a program with a slip, and the text that mends it in place of the part in «». */
const SLIPS = [
  ["python", "for y in range(«12»): f(y)", "11, -1, -1"],
  ["python", "for y in range(«n - 1, -1, -1»): f(y)", "n"],
  ["javascript", "for (let x = «0; x < n; x++») f(x);", "n - 1; x >= 0; x--"],
  ["python", "k = f()\nif size(k) >= «4»: g()", "k"],
  ["python", "cells = []\ntotal = 0\ntotal += «1»\n", "len(cells)"],
  ["python", "a = f()\na[0][0] = 1\nb = «a[:]»\n", "[row[:] for row in a]"],
  ["java", "class A { int[] a, b; void f() { a = «b»; } }", "b.clone()"],
  ["c", "int a[9][9];\nvoid f(int r, int c) { a[«r][c»] = 1; }", "r - 1][c - 1"],
  ["c", "void f(int x, int y, int nx, int ny) { if («x < nx») g(); }", "y < ny"],
  ["cpp", "bool seen[9][9];\nvoid f(int r, int c) { if (r > 0«») seen[r][c] = true; }", " && !seen[r][c]"],
  ["cpp", "int a[9][9];\nvoid f(int r, int c) { if («»a[r][c] > 1) g(); }", "c >= 0 && "],
  ["python", "seen = f()\nfor r, c in g():\n  if not seen[r][c]:«»\n    h()\n", "\n    seen[r][c] = True"],
  ["python", "size = 0\nwhile f():«»\n  size += 1\n", "\n  size = 0"],
  ["python", "while f():\n  if g():\n    h() # Done.«»\n  i()\n", "\n    break"],
  ["python", "for x in f():\n  g(x)\n«  »h()\n", ""],
  ["python", "for x in f():\n  g(x)\n«if h():\n  i()»\n", "  if h():\n    i()"],
  ["python", "n = 0\ndef f():«»\n  n += 1\n", "\n  global n"],
  ["python", "d = f()\nd = «d + 1 % 4»\n", "(d + 1) % 4"],
  ["javascript", "let n = 0;\nfunction f() {\n  n += 2;\n  f();«»\n}\n", "\n  n -= 2;"],
  ["python", "a = f()\nq.append(a)\nfor b in g():\n  h(b)«»\n", "\n  q.append(b)"],
  ["python", "q = []\nall = []\nq.append(1)«»\n", "\nall.append(1)"],
  ["javascript", "if (f()) {\n  g();\n«}\nh();»\n", "  h();\n}"],
];

test("an edit mends each kind of slip", () => {
  for (const [language, marked, right] of SLIPS) {
    const edited = editedSources(language, marked.replace(/[«»]/g, ""));
    assert.ok(edited.includes(marked.replace(/«[^]*»/, right)), marked);
  }
});

test("edits on the suspect lines come first, and those in a block that has not run come last", () => {
  const lines = listEdits(new Syntax("python", PYTHON), { suspectLines: [6] }).map(({ line }) => line);
  assert.deepEqual(lines.slice(0, 5), [6, 6, 6, 6, 6]);
  const syntax = new Syntax("python", "if f():\n  g(1)\nelse:\n  g(1)\n");
  const firstLine = (...linesRun) => listEdits(syntax, { suspectLines: [], linesRun: new Set(linesRun) })[0].line;
  assert.deepEqual([firstLine(1, 2), firstLine(1, 4)], [2, 4]);
});

test("a change is shown as a diff, with the lines that stay between those that move", () => {
  const shown = (before, after) => differenceOf({ before, after }).map(({ sign, text }) => sign + text);
  assert.deepEqual(shown("  a\n", "  b\n"), ["−a", "+b"]);
  assert.deepEqual(shown("  a\n", "  a\n    b\n"), [" a", "+  b"]);
  assert.deepEqual(shown("a\nb\nc\n", "c\na\nb\n"), ["+c", " a", " b", "−c"]);
});

/** The switched source, and the plain source of each of its variants. */
function variantsOf(language, source) {
  const syntax = new Syntax(language, source);
  const sites = new Sites(syntax);
  const edits = listEdits(syntax).filter((edit) => sites.of(edit));
  assert.ok(edits.length > 50);
  const plain = [source, ...edits.map((edit) => withFix(source, fixOf(source, edit)))];
  return { switched: withSwitch(syntax, sites, edits), plain };
}

function runScript(source, input, variant = 0) {
  try {
    const output = new Function("input", "chainfall_variant", source)(input, variantReader(variant, 20));
    return { ending: "done", output: `${output}`, ms: 0 };
  } catch {
    return { ending: "crashed", output: "", ms: 0 };
  }
}

test("each variant of a JavaScript switch does what its edit does alone", () => {
  const { switched, plain } = variantsOf(
    "javascript",
    `const out = [], steps = [1, -1]
    for (const x of [1, 2, 3])
      for (const y of steps) {
        if (x + y > 2) continue; else out.push(x * y) // A comment.
        steps.slice().forEach((dy) => { if (dy < y) out.push([x, dy]) })
      }
    return out`,
  );
  for (const [variant, source] of plain.entries()) {
    // These may never end, and only a switch can stop them.
    if (/steps\.push|of out|while/.test(source)) continue;
    assert.deepEqual(runScript(switched, "", variant), runScript(source, ""), source);
  }
});

test("each variant of a Python switch does what its edit does alone", () => {
  const source = `best = 0
def visit(x, y):
\tnx = x + 1; ny = y - 1  # A comment.
\tif nx > 3: return
\telif not ny: out.append((nx,
\t\tny))
\tglobal best
\tbest = max(best, nx * ny)
for x in 1, 2, 3:
    for y in range(x): visit(x, y)
out.append([best + x for x in range(2) if x < best])
`;
  const runner = `
import json, sys
def run(code, variant):
    names = {"out": [], "chainfall_variant": variant}
    try: exec(code, names)
    except Exception: return "crashed"
    return repr(names["out"])
given = json.load(sys.stdin)
switched = compile(given["switched"], "switched", "exec")
print(json.dumps([[run(switched, n), run(code, 0)] for n, code in enumerate(given["plain"])]))`;
  const variants = variantsOf("python", source);
  const python = process.platform === "win32" ? "python" : "python3";
  const results = JSON.parse(execFileSync(python, ["-c", runner], { input: JSON.stringify(variants) }));
  for (const [index, [switched, alone]] of results.entries()) assert.equal(switched, alone, variants.plain[index]);
  assert.ok(new Set(results.flat()).size > 10);
});

test("no edit spoils the build that it shares with others", () => {
  const swap = "const a = [1, 2], i = 0, j = 1;\n[a[i], a[j]] = [a[j], a[i]];\nreturn a;";
  assert.equal(runScript(variantsOf("javascript", swap).switched, "").output, "2,1");

  const comprehension = "r, c = f()\na = f()\na[r][c] = sum(r * c for r, c in a)\n";
  for (const edited of editedSources("python", comprehension)) assert.match(edited, /for \w, \w in|^(?![^]*for)/);

  const search = "class A { boolean f(int n) {\n  for (;n > 0;) {\n    n--;\n  }\n  return false;\n} }";
  for (const edited of editedSources("java", search)) assert.match(edited, /return [^;]*;\n} }$/);
});

test("only a variant's own line is left out for a compile error", () => {
  const source = `int a = (\n${OPTIONAL}one\n${OPTIONAL}two\n0);`;
  assert.equal(withoutFaultyVariants(source, [2, 4]), `int a = (\n\n${OPTIONAL}two\n0);`);
  assert.equal(withoutFaultyVariants(source, [4, undefined]), null);
});

/** It should add up the numbers from 1 to the input. */
const SUM = `const n = Number(input);
let total = 0;
for (let i = 1; i < n; i++)
  total += i;
return total;`;
const caseOf = (n) => ({ input: `${n}`, expected: `${(n * (n + 1)) / 2}`, ms: 0 });

/** The short test has inputs up to 2, and the whole one up to 9. */
async function search(source, { suspectLines = [], isStopped = () => false } = {}) {
  async function testUpTo(most, run) {
    for (let n = 1; n <= most; n++) if ((await run(`${n}`)).output !== caseOf(n).expected) return caseOf(n);
    return "passed";
  }
  const judge = {
    build: async (built) => ({ run: async (input, _, variant) => runScript(built, input, variant), close() {} }),
    testBriefly: (run) => testUpTo(2, run),
    testWholly: (edited) => testUpTo(9, (input) => runScript(edited, input)),
    isStopped,
  };
  const fixes = [];
  for await (const fix of findFixes({ language: "javascript", source }, caseOf(1), { suspectLines }, judge))
    fixes.push(`${fix.line}: ${fix.after.trim()}`);
  return fixes;
}

test("an edit that mends only the counterexample is not offered, and endless ones are survived", async () => {
  // `total = 1` is right for the input 1.
  assert.deepEqual(await search(SUM, { suspectLines: [2] }), ["3: for (let i = 1; i <= n; i++)", "2: let total = n;"]);
});

test("several fixes are listed with the suspect line first, and one for a line", async () => {
  const source = SUM.replace("i < n", "i <= n").replace("return total", "return total - 1");
  assert.deepEqual(await search(source, { suspectLines: [5] }), [
    "5: return total;",
    "2: let total = 1;",
    "4: total += i;\ntotal++;",
  ]);
});

test("nothing is offered if no small edit is enough, or after a stop", async () => {
  // Some edits of this pass the short test.
  assert.deepEqual(await search("const n = Number(input);\nreturn 2 * n - 2;"), []);
  assert.deepEqual(await search(SUM, { isStopped: () => true }), []);
});
