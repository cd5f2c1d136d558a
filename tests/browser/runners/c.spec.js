// A C++ program takes seconds to compile, so one program stands for many habits, and plain C tests the rest.

import { expect, test } from "@playwright/test";
import { CALLED, sharePage } from "./support.js";

const { judge, run, expectOutput } = sharePage("c");
const CPP = { language: "cpp" };

test("C++ that GCC accepts runs unchanged, from a .c file too, and starts clean", async () => {
  const source = `#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable: 4996)
#include <bits/stdc++.h>
using namespace std;
int visit[3], data, size, y1, index, runs; // 방문 배열
#define EACH(i) for (register int i = 0; i < size / 4; i++)
int mark(int at) { /* 표시 */ visit[at] = 1; }
int main() {
  ios::sync_with_stdio(false);
  ifstream in("task.in");
  ofstream out("task.out");
  in >> data >> size;
  int row[size] = {0};
  vector<pair<int, int>> cells{{data, size}};
  EACH(i) mark(i + cells.size());
  auto [a, b] = cells[0];
  cout << "debug" << endl;
  out << a + b + row[1] + y1 + index << ' ' << ++runs << ' ' << (1L << 40);
}`;
  await expectOutput(source, "7 1 1099511627776");
});

test("C reads and writes in every usual way", async () => {
  for (const source of [
    'void main() { int a, b; scanf_s("%d %d", &a, &b); printf("%d\\n", a + b); system("pause"); return; }',
    'int div = 3; int strlen(char *s) { return 4; } int main() { printf("%d\\n", div + strlen("")); }',
    'main() { char s[9]; gets(s); printf("%d\\n", s[0] + s[2] - 96); }',
    'int main() { freopen("../res/input.txt", "r", stdin); freopen("output.txt", "w", stdout); long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a + b); }',
    'int main() { bool more = true; char s[9]; s[0] = getchar_unlocked(); fread(s + 1, 1, 8, stdin); fprintf(fopen("a.out", "w"), "%d\\n", s[0] + s[2] - 96); exit(0); }',
  ])
    await expectOutput(source, "7\n");
});

test("a C program's faults are told apart, with their lines", async () => {
  const source = `#include <assert.h>
int grid[3][4], zero;
int down(int n) { volatile int here = n; return n == 0 ? 0 : down(n - 1) + (here > 0); }
int main() {
  int mode, at; scanf("%d %d", &mode, &at);
  if (mode == 0) { /* 읽기 */ if (grid[1][at] == 0) puts("read"); }
  if (mode == 1) { /* 쓰기 */ grid[at][grid[0][0]] = 1; }
  if (mode == 2) printf("%d", at / zero);
  if (mode == 3) assert(at == 0);
  if (mode == 4) printf("%d", down(at));
  if (mode == 5) { volatile char large[7 << 20]; large[at] = 7; printf("%d", large[at]); }
  if (mode == 6) while (1) puts("more and more and more and more");
  if (mode == 7) return at;
  if (mode == 8) grid[0][(long long)at]++;
  return 0;
}`;
  const cases = {
    "0 -1": { ending: "done", output: "read\n", note: { kind: "readOutside", line: 6, index: -1 } },
    "0 3": { ending: "done", note: null },
    "1 3": { ending: "crashed", line: 7, errors: "index 3 is outside the array" },
    "2 1": { ending: "crashed", line: 8, errors: expect.stringContaining("zero") },
    "3 1": { ending: "crashed", line: 9, errors: expect.stringContaining("at == 0") },
    "4 2500": { ending: "done", output: "2500" },
    "4 -1": { ending: "crashed", line: 3, errors: "stack overflow" },
    [`4 200000 ${"1".repeat(200_000)}`]: { ending: "unsupported", errors: "deep recursion" },
    "5 9": { ending: "done", output: "7" },
    "6 0": { ending: "flooded" },
    "7 2": { ending: "crashed", errors: "exit code 2", line: null },
    "8 -2": { ending: "crashed", line: 14, errors: "index -2 is outside the array" },
  };
  expect(await judge(source, { inputs: Object.keys(cases) })).toMatchObject(Object.values(cases));
});

test("endless C++ is stopped, and the next run works", async () => {
  const source = `char *volatile kept;
int main() {
  int mode = getchar();
  if (mode == 'l') while (true) {}
  if (mode == 'm') while (true) kept = new char[1 << 24];
  puts("7");
}`;
  expect(await judge(source, { ...CPP, inputs: ["l", "m", "x"], limitMs: 2000 })).toMatchObject([
    { ending: "timedOut" },
    { ending: "crashed", errors: "out of memory", line: 5 },
    { ending: "done", output: "7\n" },
  ]);
});

test("the solution function of C and C++ is called, and their own main is not", async () => {
  const c = `int solution(int m, int n, const char* board[], size_t board_len) { puts("x"); return m * n + board[1][0]; }`;
  await expectOutput(c, "74\n", CALLED);
  const cpp = `#include <string>\n#include <vector>\nusing namespace std;
int calls;
int solution(int m, int n, vector<string> board) { return ++calls + m * n + board[1][0]; }
int main() { printf("%d", solution(1, 1, {"A", "B"})); }`;
  await expectOutput(cpp, "75\n", { ...CALLED, ...CPP });
});

test("a compile error has its line, and what Clang lacks here is unsupported", async () => {
  expect(await run("int main() {\n  int a = 1\n  return a;\n}", CPP)).toMatchObject({
    kind: "compileError",
    line: 2,
    message: expect.stringContaining("expected ';'"),
  });
  expect(await run("int missing(int);\nint main() { return missing(1); }")).toMatchObject({
    kind: "compileError",
    message: expect.stringContaining("undefined symbol: missing"),
  });
  expect(await run("int helper() { return 1; }")).toMatchObject({ kind: "compileError", line: null });
  for (const [source, what] of [
    ["#include <windows.h>\nint main() {}", "windows.h"],
    ["int main() { try { throw 1; } catch (int) {} }", "C++ exceptions"],
    ["#include <thread>\nint main() { std::thread other([] {}); other.join(); }", "threads"],
  ])
    expect(await run(source, CPP)).toEqual({ kind: "unsupported", what });
});
