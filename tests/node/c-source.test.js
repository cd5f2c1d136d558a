// How the page reads and rewrites C and C++ before it compiles them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { KNOWN_HEADERS, LIBRARY, neededHeaders, unknownNames } from "../../www/js/judge/runners/c/library.js";
import { mendMain } from "../../www/js/judge/runners/c/mend.js";
import { Syntax } from "../../www/js/judge/runners/c/syntax.js";
import { widen } from "../../www/js/judge/runners/c/widen.js";

test("long and size_t are widened, in macros and lambdas too", () => {
  for (const [source, widened] of [
    ["unsigned long int a = 1UL << 0x1fl;", "unsigned long long int a = 1ULL << 0x1fLL;"],
    ["vector<long> 값(long(n));", "vector<long long> 값(chainfall_long(n));"],
    ["#define big long\n#define INF (1L << 60)\n", "#define big long long\n#define INF (1LL << 60)\n"],
    ["auto f = [](long a) { return v.size(); };", "auto f = [](long long a) { return CHAINFALL_WIDE(v.size()); };"],
    ["std::size_t a = string::npos;", "std::chainfall_size_t a = CHAINFALL_WIDE(string::npos);"],
    ["vector<int>::size_type a = LONG_MAX;", "chainfall_size_t a = LLONG_MAX;"],
    ["int a = sizeof(b) / sizeof b[0];", "int a = (chainfall_size_t)sizeof(b) / (chainfall_size_t)sizeof b[0];"],
    ['printf("%s%% %*ld", s, w, a);', 'printf("%s%% %*ld", s, CHAINFALL_AS_32(w), CHAINFALL_AS_64(a));'],
  ])
    assert.equal(widen(source), widened);
});

test("literals, comments, wider types and the program's own names are left alone", () => {
  for (const source of [
    'auto a = "long %ld v.size()"; auto b = R"(\n"long 1L)"; // long\n/* size_t */ char c = \'L\';',
    '#define NAME "long" // long\n',
    "long long a = 1LL; long double b = 1.0L; unsigned long long int c;",
    "int labs, SIZE_MAX; int strlen(char *s); int a = labs + strlen(s) + box.size;",
    "template <size_t N> void f(array<int, N> &a);",
  ])
    assert.equal(widen(source), source);
});

test("main is made to return an int, and a lambda inside it is not", () => {
  assert.equal(mendMain("int a;\nmain() { return 0; }"), "int a;\nint main() { return 0; }");
  assert.equal(
    mendMain('void main(void) { auto f = [] { return; }; puts("void main()"); return; }'),
    'int main(void) { auto f = [] { return; }; puts("void main()"); return 0; }',
  );
});

const missing = (source) => unknownNames(new Syntax(source), "cpp").map(({ line, detail }) => `${line} ${detail}`);

test("a name with no header is listed once for each header, with its line", () => {
  const source = `#include <iostream>
int main() { int a = INT_MAX;
  memset(&a, 0, 4); strlen("");
  std::vector<int> v;
  std::sort(&a, &a); std::ifstream in; }`;
  assert.deepEqual(missing(source), [
    "2 INT_MAX <climits>",
    "3 memset <cstring>",
    "4 vector <vector>",
    "5 sort <algorithm>",
    "5 ifstream <fstream>",
  ]);
});

test("no header is asked for where g++ may accept the name", () => {
  for (const source of [
    "#include <bits/stdc++.h>\nint main() { memset(0, 0, 0); }",
    "#include <memory.h>\nint main() { memset(0, 0, 0); }",
    "#include <queue>\nint main() { std::vector<int> v; std::max(1, 2); }",
    "void sort(int); struct queue {}; int main() { sort(1); queue q; s.count(1); }",
    "#define max(a, b) a\n#define FOR(i) for (int i = 0;;)\nint main() { FOR(count) max(count, 1); }",
    "#ifdef LOCAL\nvoid f() { memset(0, 0, 0); }\n#endif\ntemplate <class T> void g(T a) { sort(a, a); }",
    'int main() { /* memset(a) */ auto s = "memset(a)"; }',
  ])
    assert.deepEqual(missing(source), [], source);
});

test("a program gets the headers of the names that it uses, in macros too", () => {
  const source = "#include <bits/stdc++.h>\n#define M map<int, int>\nint y1; int main() { int list; set<int> s; }";
  assert.deepEqual(neededHeaders(new Syntax(source)).sort(), ["cmath", "map", "set"]);
});

/** Other headers declare these without defining them, or define only an overload. */
const USES = {
  find: "std::find((int *)0, (int *)0, 0)",
  ...Object.fromEntries(
    [...LIBRARY.keys()].filter((name) => name.endsWith("stream")).map((name) => [name, `std::${name}()`]),
  ),
};

/** The names of the table that g++ finds after including one header. */
function namesInGcc(header) {
  const names = [...LIBRARY.keys()];
  // Line N tries the Nth name. A name that is a macro is skipped, and so counts as found.
  const trials = names.map((name, index) => {
    const trial = USES[name] ? `using T = decltype(${USES[name]});` : `using ::${name};`;
    return `#ifndef ${name}\n#line ${index + 1}\nnamespace trial${index} { ${trial} }\n#endif`;
  });
  const input = [`#include <${header}>`, "namespace std {} using namespace std;", ...trials].join("\n");
  const flags = ["-std=gnu++17", "-fsyntax-only", "--param=cxx-max-namespaces-for-diagnostic-help=0", "-xc++", "-"];
  const { stderr, error } = spawnSync("g++", flags, { input, encoding: "utf8" });
  assert.ifError(error);
  const failed = [...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map(([, line]) => names[line - 1]);
  return names.filter((name) => !failed.includes(name));
}

const ONLY_EXHAUSTIVE = { skip: !process.env.CHAINFALL_EXHAUSTIVE && "it compiles every header" };

test("the table of headers agrees with g++", ONLY_EXHAUSTIVE, () => {
  const wrong = [];
  for (const included of KNOWN_HEADERS) {
    const found = namesInGcc(included);
    for (const [name, { header, alsoIn, sometimesIn }] of LIBRARY) {
      const isCertain = header === included || alsoIn.includes(included);
      if (isCertain !== found.includes(name) && !sometimesIn.includes(included))
        wrong.push(`<${included}> ${isCertain ? "lacks" : "has"} ${name}`);
    }
  }
  assert.deepEqual(wrong, []);
});
