import { expect, test } from "@playwright/test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { CALLED, sharePage } from "./support.js";
import { FLOODS, RECORDER, expectFlood } from "./recorded.js";
import { readProgram, testVerdicts } from "./verdicts.js";

const shared = sharePage("javascript");
const { judge, run, expectOutput } = shared;

const first = (statement) => ["const words", `${statement}\nconst words`];

testVerdicts(
  shared,
  { game: "mooyo", language: "javascript", right: readProgram("src/games/mooyo/programs/usual.js") },
  {
    "an unused import": { change: first('const { group } = require("querystring");'), verdict: "passed" },
    "a fixed group size": { change: [">= k", ">= 4"], verdict: "WA" },
    "a row past the end": { change: ["colour = board[r]", "colour = board[r + 9]"], verdict: "RE", at: "r + 9" },
    "a misspelt module": { change: ['"fs"', '"sf"'], verdict: "RE", at: '"sf"' },
    "an endless loop": { change: ["return popped", "return true"], verdict: "TLE" },
    "a stray brace": { change: ["function fall() {", "function fall( {) {"], verdict: "CE", at: "function fall" },
    "a part of Node that we lack": { change: first('require("os").cpus();'), verdict: "unsupported", real: "passed" },
    "a left-in input file": {
      change: ["readFileSync(0", 'readFileSync("./input.txt"'],
      verdict: "needs-edit",
      real: "RE",
      edit: "inputFile",
      at: "input.txt",
    },
    import: {
      change: first('import os from "os";'),
      verdict: "needs-edit",
      real: "CE",
      edit: "moduleSyntax",
      at: "import",
    },
  },
);

const FRIENDS = `let gone = 0;
function solution(m, n, board) {
  gone += board.join("").split("A").length - 1;
  return gone;
}`;

testVerdicts(
  shared,
  { game: "friends", language: "javascript", right: FRIENDS },
  {
    "a number": { verdict: "passed" },
    "a string": { change: ["return gone", "return String(gone)"], verdict: "WA" },
    "an array": { change: ["return gone", "return [gone]"], verdict: "WA" },
    "a call of its own that leaves a total behind": {
      change: ["let gone = 0;", 'let gone = 0;\nsolution(2, 2, ["AA", "AA"]);'],
      verdict: "needs-edit",
      real: "WA",
      edit: "ownCall",
      at: "solution(2",
    },
  },
);

const SUM = "const sum = (text) => text.trim().split(' ').reduce((a, b) => a + +b, 0);";
const LINES = "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });";

test("JavaScript reads and writes in every usual way", async () => {
  for (const source of [
    "console.log(sum(require('fs').readFileSync(0).toString())); // 합",
    "const fs = require('node:fs'); console.log('%d', sum(fs.readFileSync('dev/stdin', 'utf8')));",
    "\nimport fs from 'fs'; process.stdout.write(sum(fs.readFileSync('/dev/stdin') + '') + '\\n');",
    `${LINES} let all = ''; rl.on('line', (l) => (all += l)).on('close', () => { console.log(sum(all)); process.exit(); console.log(0); });`,
    `${LINES} (async () => { for await (const line of rl) console.log(sum(line)); rl.close(); })();`,
    "let all = ''; process.stdin.on('data', (d) => (all += d)); process.stdin.on('end', () => setTimeout(() => console.log(sum(all)), 9));",
    "const process = require('process'); console.error('debug'); console.log(0); require('fs').writeFileSync('mooyomooyo.out', '7\\n');",
  ])
    await expectOutput(SUM + source, "7\n");
  await expectOutput("console.log([1, ['a']], -0, 2n)", "[ 1, [ 'a' ] ] -0 2n\n");
});

test("each JavaScript run starts clean", async () => {
  const source = "console.log(typeof seen, [].seen, Math.max(1)); seen = Array.prototype.seen = Math.max = 1;";
  await expectOutput(source, "undefined undefined 1\n");
});

test("a JavaScript error has its line", async () => {
  expect(await run("const grid = [];\nfunction at() {\n  return grid[1][1];\n}\nat();")).toMatchObject({
    ending: "crashed",
    line: 3,
    errors: expect.stringMatching(/^TypeError.*\n {4}at main.js:3\n {4}at main.js:5$/),
  });
  expect(await run(`${LINES}\nrl.on('close', async () => {\n  missing();\n});`)).toMatchObject({
    ending: "crashed",
    line: 3,
  });
  expect(await run("\nconst down = () => 1 + down();\ndown();")).toMatchObject({ errors: "stack overflow", line: 2 });
  expect(await run("process.exit(1)")).toMatchObject({ ending: "crashed", errors: "exit code 1" });
  expect(await run("let a;\nlet b = ;\nlet c;")).toMatchObject({ kind: "compileError", line: 2 });
  expect(await run("\nif (1) {\n  f();\ng();")).toMatchObject({ kind: "compileError", line: 2 });
  expect(await run("require('lodash')")).toMatchObject({ ending: "unsupported", errors: "lodash" });
});

test("JavaScript recurses as deep as a board needs, and deeper is not its fault", async () => {
  const source =
    "const depth = (n) => n && 1 + depth(n - 1); console.log(depth(require('fs').readFileSync(0).length));";
  expect(await judge(source, { inputs: ["1".repeat(2000), "1".repeat(200_000)] })).toMatchObject([
    { ending: "done", output: "2000\n" },
    { ending: "unsupported", errors: "deep recursion" },
  ]);
});

test("JavaScript's solution function is called, and its demos are not", async () => {
  const source = `let calls = 0;
function solution(m, n, board) { console.log(board); return [++calls, m * n, board[1]].join(" "); }
console.log(solution(1, 1, ["A", "B"]));`;
  await expectOutput(source, '"1 6 DEF"\n', CALLED);
  await expectOutput("const solution = (m, n, board) => m + n; console.log(solution(1, 1, []));", "5\n", CALLED);
});

test("endless JavaScript is stopped, and the next run works", async () => {
  const thenFine = (body, limitMs) =>
    judge(`if (require("fs").readFileSync(0, "utf8")) { ${body} } console.log(7);`, { inputs: ["go", ""], limitMs });
  const fine = { ending: "done", output: "7\n" };
  expect(await thenFine("for (;;);", 500)).toMatchObject([{ ending: "timedOut" }, fine]);
  expect(await thenFine("for (;;) console.log('x'.repeat(999));")).toMatchObject([{ ending: "flooded" }, fine]);
  expect(
    await thenFine("for (const all = []; ; ) all.push(Array(1e6).fill(0.5));", IS_EXHAUSTIVE ? 3000 : 500),
  ).toMatchObject([{ ending: expect.stringMatching(/crashed|timedOut/) }, fine]);
});

test("a recording has the calls, variables and grids", async () => {
  expectFlood("javascript", await run(FLOODS.javascript, { recorder: RECORDER }));
});

test("JavaScript gets a generator's seed as its first argument", async () => {
  const source = "console.log(process.argv[2]);";
  await shared.expectOutput(source, "42\n", { args: ["42"] });
});
