// Java from its source to a verdict. The tests of the virtual machine hold it to the real JVM, instruction by instruction.

import { expect, test } from "@playwright/test";
import { CALLED, engine, sharePage } from "./support.js";
import { FLOODS, RECORDER, expectFlood } from "./recorded.js";
import { readProgram, testVerdicts } from "./verdicts.js";

const shared = sharePage("java");
const { judge, run, expectOutput } = shared;

const FLOOD = readProgram("tests/programs/Flood.java").replace("class Flood", "class Main");
const main = (body, members = "") => `import java.io.*;
import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    ${body}
  }
  ${members}
}`;

testVerdicts(
  shared,
  { game: "mooyo", language: "java", right: FLOOD },
  {
    "an import that an IDE left": { change: ["import", "import javax.swing.JList; import"], verdict: "passed" },
    "a fixed group size": { change: ["group.size() < k", "group.size() < 4"], verdict: "WA" },
    "an index past the end": { change: ["x >= 10 ||", "x > 10 ||"], verdict: "RE", at: "x > 10" },
    "an endless loop": { change: ["popped = false;", ""], verdict: "TLE" },
    "a missing semicolon": { change: ["k = in.nextInt();", "k = in.nextInt()"], verdict: "CE", at: "k = in" },
  },
);

test("a compile error reads as javac prints it", async () => {
  expect(await judge("public class 풀이 {\n\tint size = cuont;\npublic static void main(String[] args) {} }")).toEqual({
    kind: "compileError",
    line: 2,
    message: [
      "풀이.java:2: error: cannot find symbol",
      "        int size = cuont;",
      "                   ^",
      "  symbol:   variable cuont",
      "  location: class 풀이",
    ].join("\n"),
  });
  expect(await judge("class Main {}")).toMatchObject({ kind: "compileError", message: /static void main/ });
});

test("a line that is too new needs an edit only for a judge with an older Java", async () => {
  const source = main("System.out.print(List.of(7).get(0));");
  await expectOutput(source, "7", { game: "bricks" });
  expect(await shared.edits()).toEqual([{ code: "newerStandard", line: 5, detail: "Java 9+" }]);
  await expectOutput(source, "7", { game: "puyo" });
  expect(await shared.edits()).toEqual([]);
});

test("programs that share a sandbox take turns, and each keeps its own classes", async () => {
  const programs = ["first", "second"].map((word) => {
    const source = main(`System.out.print("${word}");`);
    return { language: "java", source, io: engine.programIo("mooyo", "java", source).value };
  });
  const outputs = await shared.page.evaluate(async (programs) => {
    const watch = { signal: new AbortController().signal, onProgress() {} };
    const prepared = await Promise.all(programs.map((program) => window.runner.prepare(program, watch)));
    const runs = await Promise.all([...prepared, ...prepared].map((program) => program.run("", 20_000)));
    return runs.map(({ output }) => output);
  }, programs);
  expect(outputs).toEqual(["first", "second", "first", "second"]);
});

test("the public class starts, whatever its names, and its statics are fresh on each run", async () => {
  const source = `package 삼성.day1;
    class Trial { public static void main(String[] args) { System.out.print("trial"); } }
    public class 벽돌 { static int 횟수; public static void main(String[] args) { System.out.print(++횟수 + "번"); } }`;
  await expectOutput(source, "1번");
});

test("any file holds the input, and the contest's output file is the answer", async () => {
  const body = `Scanner in = new Scanner(new File("res/" + "board"));
    System.out.println("debug");
    System.err.println("note");
    try (PrintWriter out = new PrintWriter("mooyomooyo.out")) { out.println(in.nextInt() + in.nextInt()); }`;
  expect(await run(main(body))).toMatchObject({ ending: "done", output: "7\n", stdout: "debug\n", stderr: "note\n" });
});

test("each ending is reported, and the next run is unharmed", async () => {
  const body = `switch (new Scanner(System.in).next()) {
      case "crash": take(new ArrayDeque<>());
      case "exit": System.exit(3);
      case "flood": while (true) System.out.println("0".repeat(1000));
      case "hang": while (true) {}
      case "lack": new javax.swing.JList<String>();
      default: System.out.print(depth(100000)); System.exit(0);
    }`;
  const members = `static void take(Queue<Integer> queue) { queue.remove(); }
    static int depth(int calls) { return calls == 0 ? 0 : 1 + depth(calls - 1); }`;
  const source = main(body, members);
  const trace = /NoSuchElementException\s+at Main.take\(Main.java:14\)\s+at Main.main\(Main.java:6\)/;
  expect(await judge(source, { inputs: ["crash", "exit", "flood", "lack", "deep"] })).toMatchObject([
    { ending: "crashed", line: 14, errors: expect.stringMatching(trace) },
    { ending: "crashed", line: 7 },
    { ending: "flooded" },
    { ending: "unsupported", errors: expect.stringContaining("javax.swing.JList") },
    { ending: "done", output: "100000" },
  ]);
  expect(await run(source, { inputs: ["hang"], limitMs: 100 })).toMatchObject({ ending: "timedOut" });
});

test("solution is called, its prints are ignored, and only a number can be right", async () => {
  const solution = (type, value) => `class Solution {
    public ${type} solution(int m, int n, String[] board) { System.out.println(board[1]); return ${value}; } }`;
  expect(await run(solution("int", "m * 10 + n"), CALLED)).toMatchObject({ output: "23\n", stdout: "DEF\n" });
  expect(await run(solution("String", '"23"'), CALLED)).toMatchObject({ output: '"23"\n' });
});

test("a recording has the calls, variables and grids, and is cut in an endless loop", async () => {
  expectFlood("java", await run(FLOODS.java, { recorder: RECORDER }));
  const endless = await run(main("for (int turn = 0; ; )\nturn++;"), { recorder: { size: [2, 2], mostLines: 100 } });
  expect(endless.recording).toMatch(/L [56]\n(S .*\n)?T$/);
});

test("a recording of a list of rows leads to the line that removes the wrong cells", async () => {
  const source = FLOOD.replace("group.size() < k", "group.size() < 1");
  const input = "1 2\n3000000022\n";
  const ran = await run(source, { inputs: [input], recorder: { size: [1, 10], mostLines: 100_000 } });
  const { finding } = engine.analyse({ game: "mooyo", input, ran, recording: ran.recording }).value;
  expect(finding.part).toBe("remove");
  expect(source.split("\n")[finding.lines[0] - 1]).toContain("[cell[1]] = '0'");
});

test("one build runs many edits, without those that do not compile", async () => {
  const source = `public class Main {
  static final int[] STEPS = {1, 2};
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), sum;
    final // On a line of its own, it is unknown to the edits.
    int k = 1;
    sum = 0;
    for (int i = 0; i < n; i++) sum += STEPS[k];
    System.out.println(sum);
  }
}`;
  const edits = [
    ["", ""],
    ["i < n", "i < m"],
    ["{1, 2}", "{1, 3}"],
    ["i++", "k++"],
  ];
  const edited = edits.map(([old, text]) => source.replace(old, text));
  expect(await shared.runVariants(source, edited)).toEqual(["6", "8", "9", "6"]);
});

test("Java gets a generator's seed as its first argument", async () => {
  const source = "public class Main { public static void main(String[] args) { System.out.println(args[0]); } }";
  await shared.expectOutput(source, "42\n", { args: ["42"] });
});
