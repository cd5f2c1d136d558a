// A C++ program takes seconds to compile, so one program stands for many habits, and plain C tests the rest.

import { expect, test } from "@playwright/test";
import { IS_EXHAUSTIVE } from "../exhaustive.js";
import { CALLED, sharePage } from "./support.js";
import { FLOODS, RECORDER, expectFlood } from "./recorded.js";
import { readProgram, testVerdicts } from "./verdicts.js";

const shared = sharePage("c");
const { judge, run, expectOutput } = shared;
const CPP = { language: "cpp" };

const READ = "cin >> n >> k;";
/** A change that adds statements after the input's first line is read, and headers before the program. */
const adding = (statements, ...headers) => [
  ...[READ, `${READ}\n${statements}`],
  ...["using namespace", `${headers.map((header) => `#include <${header}>\n`).join("")}using namespace`],
];
const refused = (edit, at, change) => ({ change, verdict: "needs-edit", real: "CE", edit, at });

testVerdicts(
  shared,
  { game: "mooyo", language: "cpp", right: readProgram("tests/programs/flood.cpp") },
  {
    "a fixed group size": { change: ["< k)", "< 4)"], verdict: "WA" },
    "an endless loop": { change: ["popped = false;", ""], verdict: "TLE", isExhaustive: true },
    "an unknown type": { change: adding("oops x;"), verdict: "CE", at: "oops", isExhaustive: true },
    "a misspelt header": { change: ["<iostream>", "<iostrem.h>"], verdict: "CE", at: "iostrem" },
    "an exception": { change: adding("try { throw 1; } catch (int) {}"), verdict: "unsupported", real: "passed" },
    "a division by zero": { change: adding("int zero = k - 2; n += n / zero;"), verdict: "RE", at: "n / zero" },
    "a division by a zero that the optimiser knows": {
      change: adding("int zero = 0; n += n % zero;"),
      verdict: "RE",
      at: "n % zero",
      isExhaustive: true,
    },
    "a function with no return": {
      change: ["void fall", "int fall"],
      verdict: "RE",
      real: ["RE", "TLE", "WA"],
      edit: "missingReturn",
      at: "int fall",
    },
    "what g++ accepts and Clang frowns at": {
      change: [
        ...[
          "int n, k;",
          "int n, k, y1, map[3], stack; int sign(int a) { if (a < 0) return -1; if (a >= 0) return 1; }",
        ],
        ...adding('char narrowed[] = {n}; map[y1] = stack = max(sign(n), abs(k)) + isdigit(n); printf("%s", "");'),
      ],
      verdict: "passed",
    },
    "what GCC's library accepts and libc++ does not": {
      change: adding(
        `struct Cell { int row; bool operator<(Cell &other) { return row < other.row; } } cells[] = {{6}, {4}};
        int rows[] = {8, 1}; sort(rows, rows + 2);
        if (__gcd(min_element(cells, cells + 2)->row, 6) != 2 || __lg(rows[1]) != 3) return 1;
        sort(cells, cells + 2);`,
        "algorithm",
      ),
      verdict: "passed",
    },
    "arithmetic with a 64-bit size_t and long": {
      change: [
        ...["using namespace std;", "using namespace std;\n#define LAST(v) v.size() - 1\ntypedef long big;"],
        ...adding(
          `vector<int> none; string word = "long %ld"; char text[99];
        for (long long i = none.size() - 1; i >= 0; i--) n += none.at(i);
        for (long long i = LAST(word.substr(8)); i >= 0; i--) return 1;
        long long found = word.find('x'), before = strlen("") - 1;
        size_t place = word.find('x');
        long most = 0; most = max(most, count(none.begin(), none.end(), 1));
        if (found != -1 || before != -1 || place != string::npos || word.size() != 8 || most) return 2;
        sprintf(text, "%d %d %zu %ld %lld", n, word.size(), place + 2, big(1) << 40, word.length());
        if (strcmp(text, "3 8 1 1099511627776 8") || LONG_MAX >> 62 != 1) return 3;`,
          ...["algorithm", "climits", "vector"],
        ),
      ],
      verdict: "passed",
    },
    "a pointer to size_t for the library": {
      change: adding('size_t end; stoi("1", &end);'),
      verdict: "unsupported",
      real: "passed",
      isExhaustive: true,
    },
    "max of an int and a size_t": { change: adding('n = max(n, string("").size());'), verdict: "CE", at: "max(n" },
    "max of a long and a long long": refused("compilerError", "max(a", adding("long a = 0; a = max(a, 0LL);")),
    "memset with no header": refused("missingHeader", "memset", ["#include <cstring>\n", ""]),
    "a global y1 beside <cmath>": refused("nameClash", "y1", ["int n, k;", "#include <cmath>\nint n, k, y1;"]),
    "a global left": refused("nameClash", "left = n", ["int n, k;", "int n, k, left;", ...adding("left = n;")]),
    gets: refused("notInGcc", "gets", adding("char rest[9]; if (n < 0) gets(rest);")),
    "a narrowed constant": refused("compilerError", "1e9", adding("int best[] = {1e9};")),
    "a return with no value": refused("compilerError", "return; }", adding("if (n < 0) { return; }")),
    "void main": refused("voidMain", "void main", ["int main() {", "void main() {", ...adding("if (n < 0) return;")]),
    scanf_s: refused("visualStudioOnly", "scanf_s", [READ, 'scanf_s("%d %d", &n, &k);']),
    "stdafx.h": refused("visualStudioOnly", "stdafx", [
      "#include <cstring>",
      '#include "stdafx.h"\n#include <cstring>',
    ]),
    "a left-in input file": {
      change: [READ, `freopen("input.txt", "r", stdin); ${READ}`],
      verdict: "needs-edit",
      real: "WA",
      edit: "inputFile",
      at: "freopen",
    },
    "scanf and cin out of sync": {
      change: [READ, 'ios::sync_with_stdio(false); scanf("%d %d", &n, &k);'],
      verdict: "needs-edit",
      real: "WA",
      edit: "mixedStdio",
      at: "scanf",
    },
  },
);

testVerdicts(
  shared,
  { game: "mooyo", language: "c", right: readProgram("tests/programs/flood.c") },
  {
    "memset with no header": { change: ["#include <string.h>\n", ""], verdict: "passed" },
    "a fixed group size": { change: [">= k", ">= 4"], verdict: "WA" },
    "a write far outside an array": {
      change: ["seen[y][x] = 1;", "seen[y + 100000000 * k][x] = seen[y][x] = 1;"],
      verdict: "RE",
      at: "100000000",
    },
    "an endless loop": { change: ["while (popped)", "while (1)"], verdict: "TLE" },
    "an unknown type": { change: ["int n, k;", "int n, k; oops x;"], verdict: "CE", at: "oops" },
    "a header of Linux": {
      change: ["int n, k;", "#include <sys/wait.h>\nint n, k;"],
      verdict: "unsupported",
      real: "passed",
    },
    "a global index beside <string.h>": refused("nameClash", "index", ["int n, k;", "int n, k, index;"]),
    __int64: refused("notInGcc", "__int64", ["int popped", "__int64 popped"]),
  },
);

const FRIENDS_CPP = `#include <string>
#include <vector>
using namespace std;
int solution(int m, int n, vector<string> board) { int read = board[1][0] == board[2][1]; return 4 * read; }`;

testVerdicts(
  shared,
  { game: "friends", language: "cpp", right: FRIENDS_CPP },
  {
    "a variable named read": { verdict: "passed" },
    "a string": { change: ["int solution", "string solution", "4 * read", '"4"'], verdict: "WA" },
  },
);

testVerdicts(
  shared,
  { game: "friends", language: "c", right: "int solution(int m, int n, const char *board[], int rows) { return 4; }" },
  {
    "a string": { change: ["int solution", "char *solution", "4", '"4"'], verdict: "WA" },
  },
);

test("C++17 is an edit for a judge that has only C++14, whose library has no `size`", async () => {
  test.skip(!IS_EXHAUSTIVE, "Each standard's precompiled header takes seconds.");
  const source =
    "#include <bits/stdc++.h>\nusing namespace std;\nint size = 6;\nint main() { cout << gcd(::size, 4); }";
  await expectOutput(source, "2", { ...CPP, game: "bricks" });
  expect(await shared.edits()).toEqual([{ code: "newerStandard", line: 4, detail: "C++17+" }]);
});

test("a recording has the calls, variables and grids of C and C++, through loops that are macros", async () => {
  for (const language of ["c", "cpp"])
    expectFlood(language, await run(FLOODS[language], { language, recorder: RECORDER }));
});

test("C++ with many habits runs unchanged, from a .c file too, and starts clean", async () => {
  const source = `#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable: 4996)
#include <bits/stdc++.h>
using namespace std;
int visit[3], data, size, y1, index, runs; // 방문 배열
#define EACH(i) for (register int i = 0; i < size / 4; i++)
void mark(int at) { /* 표시 */ visit[at] = 1; }
int main() {
  ios::sync_with_stdio(false);
  ifstream in("mooyomooyo.in");
  ofstream out("mooyomooyo.out");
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
  if (mode == 9) *(volatile int *)at = 1;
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
    "9 -4": { ending: "crashed", line: 15, errors: expect.stringContaining("out of bounds") },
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
  expect(await run(source, { ...CPP, inputs: ["l"], limitMs: 200 })).toMatchObject({ ending: "timedOut" });
  expect(await judge(source, { ...CPP, inputs: ["m", "x"] })).toMatchObject([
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
    ["#include <ext/rope>\nint main() {}", "ext/rope"],
    ["#include <thread>\nint main() { std::thread other([] {}); other.join(); }", "threads"],
  ])
    expect(await run(source, CPP)).toEqual({ kind: "unsupported", what });
});

test("one build runs many edits, without those that do not compile, and survives endless and wild ones", async () => {
  const source = `#include <stdio.h>
int main() {
  int n, m, sum = 0, steps[] = {1, 2};
  const // On a line of its own, it is unknown to the edits.
  int k = 1;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) sum += steps[k];
  while (n > 0) n--;
  int *place = &sum, far = 1 << 28;
  printf("%d", place[far * 0]);
}`;
  const edits = [
    ["", ""],
    ["i < n", "i < m"],
    ["{1, 2}", "{1, 3}"],
    ["n--;\n", "k--;\n"],
    ["n--;\n", "{}\n"],
    ["far * 0", "far * 1"],
  ];
  const edited = edits.map(([old, text]) => source.replace(old, text));
  expect(await shared.runVariants(source, edited, { limitMs: 200 })).toEqual([
    "6",
    "8",
    "9",
    "6",
    "crashed",
    "crashed",
  ]);
});

test("C gets a generator's seed as its first argument", async () => {
  const source = '#include <stdio.h>\nint main(int argc, char** argv) { printf("%s\\n", argv[argc - 1]); }';
  await shared.expectOutput(source, "42\n", { args: ["42"] });
});
