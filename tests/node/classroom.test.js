// The plain logic of the list of problems, a pass link and the class table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { packJson, unpackJson } from "../../www/js/app/packed.js";
import { writeCsv } from "../../www/js/classroom/csv.js";
import { likelierProblem } from "../../www/js/classroom/majority.js";
import { passOfView, viewOfPass } from "../../www/js/classroom/pass.js";
import { allGames, cascadeGames } from "../../www/js/engine/puzzle.js";
import { languageOfFile } from "../../www/js/judge/programs/files.js";
import { loadGameWords } from "../../www/js/locales/games.js";
import { titleOf } from "../../www/js/locales/titles.js";
import { matches } from "../../www/js/problems/search.js";
import "./browser-storage.js";

await loadGameWords(...cascadeGames());

const search = (query) => allGames().flatMap((problem) => (matches(problem, query) ? [problem.game] : []));

test("every problem is found by its titles and its number, and by what students call its judge", () => {
  for (const { game, source } of allGames()) {
    for (const query of [titleOf(game, "en").toUpperCase(), titleOf(game, "ko").replaceAll(" ", ""), source.title])
      assert.ok(search(query).includes(game), query);
    if (source.number) assert.deepEqual(search(`${source.judge} ${source.number}`), [game]);
  }
  for (const query of ["11559", "백준 11559번", "boj11559", "#11559", "１１５５９", "뿌요".normalize("NFD")])
    assert.deepEqual(search(query), ["puyo"], query);
  assert.deepEqual(search("swea 브루트포스"), ["bricks"]);
  assert.deepEqual(search("중력"), search("gravity"));
  assert.ok(search("gravity").includes("mooyo"));
  assert.deepEqual(search("puyo 5656"), []);
  assert.equal(search(" ").length, allGames().length);
});

const PASS = { sender: "김민수", language: "javascript", judged: 1e12, source: "console.log(1);\n" };

// This literal must open in every later release. Never change it.
test("version 1 of a pass opens, and is what is written", async () => {
  const frozen =
    "pq1YqSy0qzszPU7Iy1FEqTs1LSS1SslJ6tbPh9fo9bzpmKOko5STmpZ0cmpqcChbMSyxKLk4syC0qUdJSySlPSU1OUrAwNkICOUnFZ1aVEySHFyfl5xfk6qXk5Z1uoahpnVMnlItAA";
  assert.deepEqual(await passOfView(frozen), PASS);
  const view = await viewOfPass(PASS);
  assert.match(view, /^p[0-9A-Za-z]+$/);
  assert.deepEqual(await unpackJson(view.slice(1)), await unpackJson(frozen.slice(1)));
});

test("a pass that is damaged, newer or too large is refused", async () => {
  const read = async (changes) => passOfView(`p${await packJson({ version: 1, ...PASS, ...changes })}`);
  const huge = { source: "a".repeat(1 << 20) };
  for (const changes of [{ language: "toString" }, { source: 1 }, { judged: 9e15 }, { sender: "a".repeat(41) }, huge])
    assert.equal(await read(changes), "damaged");
  for (const view of ["p", "pZ9", (await viewOfPass(PASS)).slice(0, -8)])
    assert.equal(await passOfView(view), "damaged");
  assert.equal(await read({ version: 2 }), "newer");
  assert.equal(await viewOfPass({ ...PASS, ...huge }), null);
});

test("in the CSV, names stay text", () => {
  const rows = [
    ['김민수, "2반".py', "틀렸습니다", "1 1\n10"],
    ["=1+1.py", "Passed", "-1 2"],
    ...["+a.c", "-a.c", "@a.c", "\t=a.c", "＝a.c", "007", "1-2"].map((name) => [name]),
  ];
  assert.equal(
    writeCsv(["File", "Verdict", "Input"], rows),
    '\ufeff"File","Verdict","Input"\r\n' +
      '"김민수, ""2반"".py","틀렸습니다","1 1\n10"\r\n' +
      `"'=1+1.py","Passed","'-1 2"\r\n` +
      `"'+a.c"\r\n"'-a.c"\r\n"'@a.c"\r\n"'\t=a.c"\r\n"'＝a.c"\r\n"'007"\r\n"'1-2"\r\n`,
  );
});

test("another problem is offered only if more than half of the judged files look like it", () => {
  const judged = (...guesses) => guesses.map((looksLike) => ({ verdict: "WA", looksLike }));
  assert.equal(likelierProblem(judged("mooyo", "puyo", "puyo")), "puyo");
  assert.equal(likelierProblem(judged(null, "puyo", "puyo")), "puyo");
  const waiting = { verdict: null, looksLike: null };
  assert.equal(likelierProblem([waiting, waiting, ...judged("puyo")]), "puyo");
  for (const guesses of [[], ["puyo", null], ["puyo", null, null], ["puyo", "mooyo", "shark"]])
    assert.equal(likelierProblem(judged(...guesses)), null, `${guesses}`);
});

test("a file's language is that of its ending, or else of its text", () => {
  const cpp = "#include <iostream>\nint main() {}";
  for (const [name, source, language] of [
    ["A.JAVA", "", "java"],
    ["a.cpp", "#include <stdio.h>\nint main() {}", "cpp"],
    ["a.c", "#include <stdio.h>\nint main() {}", "c"],
    ["a.c", cpp, "cpp"],
    ["a.txt", cpp, "cpp"],
  ])
    assert.equal(languageOfFile(name, source), language, name);
});
