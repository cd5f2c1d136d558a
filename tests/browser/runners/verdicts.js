// Gives a small change to a right solution its verdict twice: in the page, and under the real g++, gcc, JDK, CPython or Node.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { engine } from "./support.js";

const LIMIT_MS = { endless: 300, other: 20_000 };

const CASES = {
  mooyo: { input: "3 2\n2000000000\n0230000000\n1120000003\n", answer: "0000000000\n0000000000\n0030000003" },
  friends: { input: "3 3\nBBC\nAAD\nAAB\n", answer: "4" },
};

const TOOLS = {
  c: { file: "main.c", compile: ["gcc", "-O2", "main.c"], run: ["./a.out"] },
  cpp: { file: "main.cpp", compile: ["g++", "-O2", "-std=gnu++17", "main.cpp"], run: ["./a.out"] },
  java: {
    file: "Main.java",
    compile: ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "--release", "15", "Main.java"],
    run: ["java", "-XX:+UseSerialGC", "Main"],
  },
  python: { file: "main.py", compile: ["python3", "-m", "py_compile", "main.py"], run: ["python3", "main.py"] },
  javascript: { file: "main.cjs", compile: ["node", "--check", "main.cjs"], run: ["node", "main.cjs"] },
};

/** Calls `solution` on the Friends case as its judge does, where only a number is right. */
const CALLERS = {
  c: `int main() {
    const char *rows[] = {"BBC", "AAD", "AAB"};
    __builtin_printf("%d", _Generic(solution(3, 3, rows, 3), int: solution(3, 3, rows, 3), default: -1));
  }`,
  cpp: `#include <cstdio>
    void show(int number) { printf("%d", number); }
    template <class Other> void show(Other) {}
    int main() { show(solution(3, 3, {"BBC", "AAD", "AAB"})); }`,
  python: 'print("=", repr(solution(3, 3, ["BBC", "AAD", "AAB"])))',
  javascript: 'console.log("=", JSON.stringify(solution(3, 3, ["BBC", "AAD", "AAB"])));',
};

export const readProgram = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/**
 * Makes a test of each row. A row has:
 * - `change`: texts of the right solution, each followed by its replacement;
 * - `verdict`: the page's, and `real` if the real tool's is another one;
 * - `at`: text on the line that the page must blame, and `edit`: the code of the edit that it must list there;
 * - `isExhaustive` if only an exhaustive run has it.
 *
 * The real tool checks the row and not the page, so other runs ask it only about the first row.
 */
export function testVerdicts(shared, { game, language, right }, rows) {
  const [firstName] = Object.keys(rows);
  for (const [name, { change = [], verdict, real = verdict, at, edit, isExhaustive }] of Object.entries(rows)) {
    if (isExhaustive && !IS_EXHAUSTIVE) continue;
    const asksRealTool = IS_EXHAUSTIVE || name === firstName;
    test(`${language}, ${game}: ${name} is ${verdict}`, async () => {
      const source = applyChange(right, change);
      const limitMs = verdict === "TLE" ? LIMIT_MS.endless : LIMIT_MS.other;
      const program = { game, language, source, limitMs };
      const [inPage, onJudge] = await Promise.all([pageVerdict(shared, program), asksRealTool && realVerdict(program)]);
      const line = at && source.slice(0, source.indexOf(at)).split("\n").length;
      const edits = edit ? [{ code: edit, line }] : [];
      expect(inPage).toMatchObject({ verdict, edits, ...(at && verdict !== "needs-edit" && { line }) });
      if (asksRealTool) expect([real].flat()).toContain(onJudge);
    });
  }
}

function applyChange(source, [old, replacement, ...rest]) {
  if (old === undefined) return source;
  expect(source).toContain(old);
  return applyChange(source.replace(old, replacement), rest);
}

async function pageVerdict(shared, { game, language, source, limitMs }) {
  const { input, answer } = CASES[game];
  const result = await shared.judge(source, { game, language, limitMs, inputs: [input] });
  if (result.kind) return { ...result, verdict: result.kind === "compileError" ? "CE" : result.kind, edits: [] };
  const [ran] = result;
  const edits = [...engine.neededEdits(game, language, source).value, ...(await shared.edits())];
  const failures = { crashed: "RE", timedOut: "TLE", unsupported: "unsupported" };
  if (ran.ending !== "done") return { ...ran, edits, verdict: failures[ran.ending] };
  if (ran.output.trim() !== answer) return { ...ran, edits, verdict: "WA" };
  return { ...ran, edits, verdict: edits.length ? "needs-edit" : "passed" };
}

async function realVerdict({ game, language, source, limitMs }) {
  const { input, answer } = CASES[game];
  const { file, compile, run } = TOOLS[language];
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/${file}`, game === "friends" ? `${source}\n${CALLERS[language]}\n` : source);

  function execute([command, ...args], timeout) {
    const running = promisify(execFile)(command, args, { cwd, timeout });
    // A program may end without reading.
    running.child.stdin.on("error", () => {}).end(input);
    return running.catch((error) => {
      if (error.code === "ENOENT") throw new Error(`These tests need ${command} on the PATH`);
      return { error };
    });
  }

  if ((await execute(compile)).error) return "CE";
  // Undefined behaviour may be an endless loop.
  const { error, stdout } = await execute(run, Math.min(limitMs, 5000));
  if (error) return error.killed ? "TLE" : "RE";
  return stdout.split("=").pop().trim() === answer ? "passed" : "WA";
}
