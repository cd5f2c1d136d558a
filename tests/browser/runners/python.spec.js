import { expect, test } from "@playwright/test";
import { CALLED, sharePage } from "./support.js";
import { FLOODS, RECORDER, expectFlood } from "./recorded.js";
import { readProgram, testVerdicts } from "./verdicts.js";

const shared = sharePage("python");
const { judge, run, expectOutput } = shared;

const IMPORT = "from collections";
const first = (statements) => [IMPORT, `${statements}\n${IMPORT}`];

testVerdicts(
  shared,
  { game: "mooyo", language: "python", right: readProgram("src/games/mooyo/programs/usual.py") },
  {
    "a 64-bit sys.maxsize": { change: first("import sys; assert sys.maxsize > 10**18"), verdict: "passed" },
    "a fixed group size": { change: ["size < k", "size < 4"], verdict: "WA" },
    "an index past the end": { change: ["[nc] != colour", "[nc + 1] != colour"], verdict: "RE", at: "nc + 1" },
    "a misspelt module": { change: [IMPORT, "from collection"], verdict: "RE", at: "from collection" },
    "an endless loop": { change: ["if not going:", "if False:"], verdict: "TLE" },
    "a missing colon": { change: ["def fall():", "def fall()"], verdict: "CE", at: "def fall" },
    "a second thread": {
      change: first("from threading import Thread\nfor _ in range(2): Thread(target=int).start()"),
      verdict: "unsupported",
      real: "passed",
    },
    "a left-in input file": {
      change: first('import sys\nsys.stdin = open("input.txt")'),
      verdict: "needs-edit",
      real: "RE",
      edit: "inputFile",
      at: "sys.stdin",
    },
    "a redirected output": {
      change: first('import sys\nsys.stdout = open("output.txt", "w")'),
      verdict: "needs-edit",
      real: "WA",
      edit: "outputFile",
      at: "sys.stdout",
    },
    "no-break spaces": {
      change: ["    going = []", "\u00a0\u00a0\u00a0\u00a0going = []"],
      verdict: "needs-edit",
      real: "CE",
      edit: "noBreakSpace",
      at: "going = []",
    },
  },
);

const FRIENDS = readProgram("src/games/friends/programs/usual.py").split("# The judge calls")[0];
const OWN_CALL = ["return gone", 'return gone\nprint(solution(2, 2, ["AA", "AA"]))'];

testVerdicts(
  shared,
  { game: "friends", language: "python", right: FRIENDS },
  {
    "a call of its own": { change: OWN_CALL, verdict: "passed" },
    "a call of its own that leaves a total behind": {
      change: [
        ...OWN_CALL,
        "def solution(m, n, board):",
        "gone = 0\ndef solution(m, n, board):\n    global gone",
        "    gone = 0\n",
        "",
      ],
      verdict: "needs-edit",
      real: "WA",
      edit: "ownCall",
      at: "print(solution",
    },
    "a string": { change: ["return gone", "return str(gone)"], verdict: "WA" },
    "a printed answer": { change: ["return gone", "print(gone)"], verdict: "WA" },
  },
);

const sumOf = (line) => `sum(map(int, ${line}.split()))`;

test("Python reads its input in every usual way", async () => {
  for (const source of [
    `\ufeff# 합을 구한다\r\n합 = ${sumOf("input()")}\r\nprint(합)`,
    `import sys\ninput = sys.stdin.readline\nprint(${sumOf("input()")})`,
    `from sys import stdin, stdout\nstdout.write(f"{${sumOf("stdin.buffer.read()")}}\\n")`,
    `print(${sumOf("open(0).read()")})`,
    `import sys\nsys.stdin = open("res/input.txt", "r", encoding="utf-8")\nprint(${sumOf("input()")})`,
    `import io, os\nos.write(1, b"%d\\n" % ${sumOf("io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()")})`,
    `from pathlib import Path\nprint(${sumOf('Path("input.txt").read_text()')})`,
    `if __name__ == "__main__":\n  print(${sumOf("input()")})\n  exit()\nprint(0)`,
  ])
    await expectOutput(source, "7\n");
});

test("Python's answer is what a judge would mark", async () => {
  await expectOutput('print("debug")\nopen("mooyomooyo.out", "w").write("7")', "7");
  await expectOutput('import sys\nsys.stdout = open("output.txt", "w")\nprint(7)', "7\n");
  await expectOutput('open("output.txt", "w").write("old")\nprint(7)', "7\n");
  await expectOutput('import sys\nprint("debug", file=sys.stderr)\nprint(7)\nsys.stdout.close()', "7\n");
  await expectOutput("import atexit\natexit.register(lambda: print(7))", "7\n");
});

test("each Python run starts clean", async () => {
  const source = `import builtins, math, sys
print("seen" in globals(), hasattr(math, "seen"), hasattr(builtins, "seen"), sys.getrecursionlimit(), open("a").read())
seen = math.seen = builtins.seen = 1
sys.setrecursionlimit(5000)
open("a", "w").write("changed")
builtins.print = None`;
  await expectOutput(source, "False False False 1000 3 4\n\n");
});

test("Python recurses as deep as on a judge", async () => {
  const depth = "def depth(n):\n  return 1 if n == 1 else 1 + depth(n - 1)\n";
  expect(await judge(`${depth}print(depth(int(input())))`, { inputs: ["999", "1000"] })).toMatchObject([
    { ending: "done", output: "999\n" },
    { ending: "crashed", line: 2, errors: expect.stringContaining("RecursionError") },
  ]);
  const threaded = `import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\n${depth}`;
  await expectOutput(`${threaded}threading.Thread(target=lambda: print(depth(50000))).start()`, "50000\n");
  expect(await run(`${threaded}depth(0)`)).toMatchObject({ ending: "crashed", line: 5 });
});

test("a Python crash has its line, and only the student's frames", async () => {
  const ran = await run("import random\ndef pick():\n  return random.choice([])\nprint(1)\npick()");
  expect(ran).toMatchObject({ ending: "crashed", line: 3, output: "1\n" });
  expect(ran.errors.match(/File .*/g)).toEqual([
    'File "main.py", line 5, in <module>',
    'File "main.py", line 3, in pick',
  ]);
  expect(ran.errors).toMatch(/return random.choice\(\[\]\)\nIndexError/);
  expect(await run("import sys\nsys.exit(3)")).toMatchObject({ ending: "crashed", line: 2 });
  expect(await run("a = 1\nif a\n  pass")).toMatchObject({ kind: "compileError", line: 2 });
});

test("Python's solution function is called, and its demos are not", async () => {
  const source = `calls = 0
def solution(m, n, board):
  global calls
  calls += 1
  print(board)
  return f"{calls} {m * n} {board[1]}"
demo = solution(1, 1, ["A", "B"])
print(demo)`;
  await expectOutput(source, '"1 6 DEF"\n', CALLED);
  await expectOutput("def solution(line):\n  return line\nprint(solution(input()))", "2 3\n", CALLED);
});

test("what Python lacks here is unsupported", async () => {
  expect(await run("import numpy as np")).toMatchObject({ ending: "unsupported", errors: "numpy" });
  expect(await run("from audioop import reverse")).toMatchObject({ ending: "unsupported", errors: "audioop" });
  const cached = `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n): return n and 1 + depth(n - 1)
print(depth(int(input())))`;
  expect(await judge(cached, { inputs: ["100000", "100"] })).toMatchObject([
    { ending: "unsupported", errors: "deep recursion" },
    { ending: "done", output: "100\n" },
  ]);
});

test("endless Python is stopped, and the next run works", async () => {
  const thenFine = (body, limitMs) =>
    judge(`if input() == "go":\n  ${body}\nprint(7)`, { inputs: ["go", "no"], limitMs });
  const fine = { ending: "done", output: "7\n" };
  const stubborn = "while True:\n    try:\n      while True: pass\n    except: break";
  expect(await thenFine(`print(1)\n  ${stubborn}`, 500)).toMatchObject([{ ending: "timedOut" }, fine]);
  expect(await thenFine("import time; time.sleep(99)", 500)).toMatchObject([{ ending: "timedOut" }, fine]);
  expect(await thenFine("while True: print('x' * 999)")).toMatchObject([{ ending: "flooded" }, fine]);
  expect(await thenFine("a = []\n  while True: a.append([0] * 10**6)")).toMatchObject([
    { ending: "crashed", line: 3, errors: expect.stringContaining("MemoryError") },
    fine,
  ]);
  expect(await thenFine("9 ** 9 ** 9", 500)).toMatchObject([{ ending: "timedOut" }, fine]);
});

test("one program runs many edits", async () => {
  const source = "n, m = map(int, input().split())\nif n < m: print(n * 2)\n";
  const edited = [source, source.replace("n * 2", "m * 2"), source.replace("<", ">")];
  expect(await shared.runVariants(source, edited)).toEqual(["6", "8", ""]);
});

test("a recording has the calls, variables and grids", async () => {
  expectFlood("python", await run(FLOODS.python, { recorder: RECORDER }));
});

test("Python gets a generator's seed as its first argument", async () => {
  const source = "import sys\nprint(*sys.argv[1:])";
  await shared.expectOutput(source, "42\n", { args: ["42"] });
});
