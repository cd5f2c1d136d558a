// The debugger below the browser: JavaScript's probes, stepping through a recording, and reading subscripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnGrids, flatWidth } from "../../www/js/judge/debugger/cells.js";
import { cellLists } from "../../www/js/judge/debugger/lists.js";
import { subscriptsIn } from "../../www/js/judge/debugger/subscripts.js";
import { Trace, rowsAt, variablesAt } from "../../www/js/judge/debugger/trace.js";
import { textOf } from "../../www/js/judge/debugger/values.js";
import { expandStatementMacros } from "../../www/js/judge/runners/c/macros.js";
import { Syntax } from "../../www/js/judge/runners/c/syntax.js";
import { newRecording } from "../../www/js/judge/runners/inside/javascript-recorder.js";
import { unmatchedBracketLine } from "../../www/js/judge/runners/javascript/brackets.js";
import { withProbes } from "../../www/js/judge/runners/javascript/probes.js";

const AsyncFunction = (async () => {}).constructor;

async function record(source) {
  const { recorder, probes } = newRecording({ size: [2, 5], mostLines: 500 }, Infinity);
  const printed = [];
  await new AsyncFunction("chainfall", "print", withProbes(source))(probes, printed.push.bind(printed)).catch(() => {});
  recorder.look();
  return { printed, trace: new Trace(recorder.text(), source) };
}

const shown = (trace, step, call = trace.calls[step]) =>
  variablesAt(call, step).map(({ name, json }) => `${name}=${textOf(JSON.parse(json), trace)}`);

test("probes change nothing that a script does", async () => {
  for (const source of [
    "let a = 1\nif (a) print(1)\nelse print(2)\nif (!a) if (a) print(3); else print(4)\nprint(5)",
    "out: for (let i = 0; i < 3; i++) for (const j of [0, 1]) { if (j) continue out; print(i) }",
    "let n = 0\ndo n++\nwhile (n < 3)\nwhile (n--);\nfor (;;) break\nfor (var k in {a: 1}) ;\nprint(n, k)",
    "switch (2) { case 1: let z = 1; case 2: print(2); default: print(3) }",
    "class A { #x = 1; get x() { print('got'); return this.#x } }\nclass B extends A { constructor() { super(); this.y = 2 } }\nconst b = new B()\nprint(b.y)",
    "const o = { get x() { print('got') }, f() { return 1 } }\nprint(o.f())",
    "function* two() { yield 1; yield 2 }\nfor (const x of two()) print(x)",
    "async function f(x) { await 0; print(x) }\nawait Promise.all([f(1), f(2)])\nprint(3)",
    "function f() { 'use strict'; return this }\nprint(f())\ntry { throw 1 } catch (e) { print(e) } finally { print(2) }",
    "print(f(1))\nfunction f(a, { b = 2 } = {}, ...c) { return g() + a + b\n function g() { return c.length } } // end",
    "const ring = { }; ring.next = ring; const fs = []\nfor (let i = 0; i < 2; i++) fs.push(() => { return i })\nprint(fs.map((f) => f()).join())",
  ]) {
    const plain = [];
    await new AsyncFunction("print", source)(plain.push.bind(plain));
    assert.ok(plain.length > 0);
    assert.deepEqual((await record(source)).printed, plain, source);
  }
});

test("a hang is cut in its loop, and a crash ends on its line", async () => {
  const hang = await record("function f() {\n  while (true) {\n    try {} catch {}\n  }\n}\nf()");
  assert.ok(hang.trace.isCut);
  assert.ok([2, 3].includes(hang.trace.lines.at(-1)));
  assert.equal((await record("let a\nfor (;;);")).trace.lines.at(-1), 2);
  assert.equal((await record("function f() {\n  null.x\n}\nf()")).trace.lines.at(-1), 2);
});

test("a variable is shown to the last line of its block, and a grid keeps its name when another takes its slot", async () => {
  const source = `let board = [[1, 2, 3, 4, 5], [0, 0, 0, 0, 0]]
const before = board
for (const big of [2n ** 70n]) {
  let seen = new Set(); seen.add("a")
}
board = board.map((row) => row.map(() => 9))
print()`;
  const { trace } = await record(source);
  assert.deepEqual(shown(trace, trace.lines.indexOf(4)), [
    "board=▦ board",
    "before=▦ board",
    `big=${2n ** 70n}`,
    'seen=["a"]',
  ]);
  assert.deepEqual(shown(trace, trace.last), ["board=▦ board", "before=▦ before"]);
  assert.deepEqual(
    trace.gridsAt(trace.last).map((grid) => rowsAt(grid, trace.last)[0][0]),
    [9, 1],
  );
});

test("each command stops where it should, in both directions", async () => {
  const { trace } = await record("function f(a) {\n  a++\n  return a\n}\nlet x = 0\nx = f(x)\nf(x)\nprint(x)");
  assert.deepEqual(trace.lines, [5, 6, 1, 2, 3, 6, 7, 1, 2, 3, 8]);
  const go = (from, command, isBackwards = false, breakpoints = []) =>
    trace.destination(from, { command, isBackwards, breakpoints });
  assert.deepEqual([go(1, "into"), go(1, "over"), go(6, "over"), go(3, "out"), go(0, "out")], [2, 5, 10, 5, 10]);
  assert.deepEqual([go(5, "into", true), go(10, "over", true), go(9, "out", true), go(0, "into", true)], [4, 6, 6, 0]);
  assert.deepEqual(
    [go(0, "continue", false, [2]), go(3, "continue", false, [2]), go(8, "continue", false, [2])],
    [3, 8, 10],
  );
  assert.deepEqual([go(10, "continue", true, [6]), go(3, "continue", true, [2]), go(1, "over", false, [3])], [1, 0, 4]);
});

test("indices are worked out without running anything", () => {
  const values = { r: 1, 열: 2, d: 0, dr: [-1, 1], cur: { x: 4 }, pair: [5, 6] };
  const indices = (line) => subscriptsIn(line, (name) => values[name])[0].indices;
  assert.deepEqual(indices("if (board[r + dr[d]][열 * (r + 1) - 1] == 0)"), [0, 3]);
  assert.deepEqual(indices("board[cur.x][pair.second] = 0;"), [4, 6]);
  for (const line of ["board[r, 열]", "board[(r, 열)]", "board[pair[0] - 4][2]"])
    assert.deepEqual(indices(line), [1, 2]);
  for (const index of ["r++", "f(r)", "r / 2", "r:", "unknown", "-r", ""])
    assert.ok(Number.isNaN(indices(`board[${index}][0]`)[0]), index);
});

test("a queue of packed indices or of two lists is read as cells, and other lists of numbers are not", async () => {
  const source = `const board = [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]], packed = [], ys = [], xs = [], values = []
for (const [y, x] of [[0, 2], [1, 3], [1, 0]]) {
  values.push(board[y][x])
  packed.push(y * 5 + x)
  ys.push(y)
  xs.push(x)
}
print()`;
  const { trace } = await record(source);
  const lists = cellLists(trace, trace.calls[trace.last], trace.last);
  assert.deepEqual(
    lists.map(({ name, cells }) => `${name}: ${cells.join(" ")}`),
    ["packed: 0,2 1,3 1,0", "ys: 0,2 1,3 1,0"],
  );
});

test("a queue's items are read in the order in which they index the board, and directions are no cells", async () => {
  const source = `const board = [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]], directions = [[0, 1], [1, 0]], queue = []
for (const [y, x] of [[0, 2], [1, 3]]) {
  board[y][x] = 0
  queue.push({ cost: 9, x, y })
}
print()`;
  const { trace } = await record(source);
  const lists = cellLists(trace, trace.calls[trace.last], trace.last);
  assert.deepEqual(
    lists.map(({ name, cells }) => `${name}: ${cells.join(" ")}`),
    ["queue: 0,2 1,3"],
  );
});

test("a flat list that is written by index is drawn, at the width that the source gives it", async () => {
  const source =
    "const w = 3, cells = [1, 2, 3, 4, 5, 6], steps = [1, -1, 3, -3]\ncells[1 * w + steps[0]] = 0\nprint()";
  const { trace } = await record(source);
  assert.deepEqual(
    [drawnGrids(trace, trace.last).map(({ name }) => name), flatWidth(trace, trace.last)],
    [["cells"], 3],
  );
});

test("an unmatched brace is placed by the indentation", () => {
  const lines = [
    "function f() {",
    "  for (;;) {",
    "    if (a) {",
    "      b(`}`);",
    "    }",
    "    c();",
    "  }",
    "}",
    "f();",
  ];
  const without = (line) => lines.toSpliced(line - 1, 1).join("\n");
  assert.equal(unmatchedBracketLine(lines.join("\n")), null);
  assert.deepEqual(
    [5, 7, 8].map((line) => unmatchedBracketLine(without(line))),
    [3, 2, 1],
  );
  assert.equal(unmatchedBracketLine(lines.toSpliced(6, 0, "    }").join("\n")), 7);
  assert.equal(unmatchedBracketLine("a();\n}\nb();"), 2);
});

test("macros that begin a statement are expanded on their own lines", () => {
  const macros =
    "#define FOR(i, a, b) for (i = a; \\\n i < b; i++) // i\n#define rep(i, n) FOR(i, 0, n)\n#define ever for (;;)\n#define N 5\n";
  const { source } = expandStatementMacros(
    new Syntax(`${macros}void f() { rep(r, g(N, ',')) ever puts("rep(a, b)"); }`),
  );
  assert.ok(source.startsWith(macros));
  assert.equal(
    source.slice(macros.length).replaceAll(" ", ""),
    `voidf(){for(r=0;r<g(N,',');r++)for(;;)puts("rep(a,b)");}`,
  );
});
