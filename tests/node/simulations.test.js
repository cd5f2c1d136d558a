// The problems that run by themselves: their words, and the npm library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { code, examples, linkFragment, read, replay, solve } from "../../npm/node.js";
import { fill } from "../../www/js/locales/helpers/format.js";
import { games } from "../../www/pkg/engine.js";

const source = (path) => readFileSync(new URL(`../../src/games/${path}`, import.meta.url), "utf8");
/** Each blank's name, with how many words it chooses from. Korean has no plurals. */
const blanksOf = (text) =>
  new Set(
    [...text.matchAll(/\{(\w+)(:[^}]*)?\}/g)].map(([, name, choices]) => `${name} ${choices?.split("|").length}`),
  );

for (const { game, info } of games().filter(({ isSimulation }) => isSimulation)) {
  test(`${game} has all its words in both languages, and no others`, async () => {
    const { en, ko, illustration } = await import(`../../www/js/locales/games/${game}.js`);
    const [, file] = source("mod.rs").match(new RegExp(`in (\\w+) as "${game}"`));
    const english = [...source(`${file}.rs`).matchAll(/say!\(\s*"(\w+)",\s*"([^"]*)"/g)];
    assert.deepEqual(english.map(([, id]) => id).sort(), Object.keys(ko.sentences).sort());
    for (const [, id, text] of english) assert.deepEqual(blanksOf(ko.sentences[id]), blanksOf(text), id);

    const own = examples().filter(({ puzzle }) => game in puzzle.rules);
    for (const words of [en, ko]) {
      for (const { value } of info.alphabet) assert.ok(words.cells[value], `cell ${value}`);
      assert.equal(Boolean(words.cell && words.scale), info.scale !== null);
      assert.ok(words.round);
    }
    const { example, steps } = illustration;
    assert.ok(Math.max(...steps) < replay(own.find(({ id }) => id === example).puzzle).value.length);
  });
}

test("the page fills a sentence's blanks as the engine does", () => {
  const template = "Move {number}, {side:up|right|down|left}: {pairs} equal {pairs?pair merges|pairs merge}.";
  const played = replay(read("3\n2 2 0\n4 4 0\n0 0 8\n", { game: "2048" }).value.scene(0).puzzle).value;
  const sentences = Array.from({ length: played.length - 1 }, (_, index) => played.step(index + 1).event.sentence);
  const merges = sentences.filter((sentence) => sentence.code === "merge");
  assert.ok(merges.some(({ values }) => values.pairs === 1) && merges.some(({ values }) => values.pairs > 1));
  for (const { english, values } of merges) assert.equal(fill(template, values), english);
});

test("the npm library reads, solves, replays and links a simulation, and has its solution", () => {
  const scene = read("3 2\n1 0 0\n0 0 -1\n").value.scene(0);
  assert.deepEqual(scene.puzzle.rules, { tomatoes: [] });
  assert.deepEqual(solve(scene.puzzle).value.line, []);
  const played = replay(scene.puzzle).value;
  assert.equal(played.judgeOutput(1), "2\n");
  assert.deepEqual(played.boardAt(1).cells, [1, 1, 0, 1, 0, -1]);
  assert.deepEqual(read(linkFragment(scene).value).value.scene(0), scene);
  assert.match(code("tomatoes", "python").value, /input|stdin/);
});
