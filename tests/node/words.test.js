// The problems' words are complete, and the Korean keeps to docs/korean.md.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { read } from "../../npm/node.js";
import { loadAllGames } from "../../www/js/app/load-games.js";
import { answerLabel, endSentence, stepSentence, taskOf, valueName } from "../../www/js/board/sentences.js";
import { examples, replay } from "../../www/js/engine/engine.js";
import { allGames, cascadeGames, followsRule, gameOf } from "../../www/js/engine/puzzle.js";
import { findingSentence } from "../../www/js/judge/recording/sentence.js";
import { errorWords } from "../../www/js/locales/errors.js";
import { KOREAN, statementOf } from "../../www/js/locales/game-details.js";
import { gameFiles, rulesOf } from "../../www/js/locales/games.js";
import { useLanguage } from "../../www/js/locales/words.js";
import * as engine from "../../www/pkg/engine.js";
import * as viewer from "../../www/pkg/viewer.js";

for (const [name, module] of Object.entries({ engine, viewer })) {
  module.initSync({ module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)) });
}
await loadAllGames();

const folder = new URL("../../www/js/", import.meta.url);
const koreanLines = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .flatMap((file) =>
    readFileSync(new URL(file, folder), "utf8")
      .split("\n")
      .map((text, index) => ({ file, number: index + 1, text })),
  )
  .filter(({ text }) => /[가-힣]/.test(text));

/** Each with the file, if any, whose problem uses the word itself. */
const AVOIDED = [
  [/게임/, "snake.js"],
  [/덩어리/, "iceberg.js"],
  [/수순|해답|솔버|국면|(?<!그)라운드|묶음|올바른|그것|당신|문제의 규칙|방문 표시|붙여 넣|새로 고[침치]/],
  // 수 for a move.
  [/(번째|\s한|첫) 수[를는가:,\s]|[\d}]수(?![가-힣])/],
  // A space between a number and its counter.
  [/[\d}] (개|턴|점|초|마리|연쇄|번째)(?![가-힣])/],
  // Other levels of politeness.
  [/(에요|예요|게요|해요|십시오)(?![가-힣])/],
];

test("the Korean has none of the words that its glossary avoids", () => {
  assert.ok(koreanLines.length > 1000);
  const found = koreanLines.flatMap(({ file, number, text }) =>
    AVOIDED.filter(([pattern, owner]) => pattern.test(text) && !(owner && file.endsWith(owner))).map(
      ([pattern]) => `${file}:${number}: ${text.match(pattern)[0]}`,
    ),
  );
  assert.deepEqual(found, []);
});

test("every mistake reads as a mistake, and not as a rule", () => {
  const mistakes = KOREAN.flatMap(({ mistakes = {} }) => Object.values(mistakes));
  assert.ok(mistakes.length > 0);
  for (const mistake of mistakes) assert.match(mistake, /는 실수(\(.+\))?$/);
});

test("every known mistake has its Korean, and there is no other", () => {
  const known = new Set(cascadeGames().flatMap((game) => engine.knownMistakes(game).value.map(([id]) => id)));
  assert.deepEqual([...known].sort(), KOREAN.flatMap(({ mistakes = {} }) => Object.keys(mistakes)).sort());
});

test("every example has its words in both languages, and there are no others", () => {
  for (const { game } of allGames()) {
    const ids = examples().flatMap(({ id, puzzle }) => (gameOf(puzzle) === game ? [id] : []));
    for (const language of ["en", "ko"]) assert.deepEqual(Object.keys(gameFiles[game][language].examples), ids);
  }
});

test("every statement has the same parts in both languages", async () => {
  async function shapesIn(language) {
    await useLanguage(language);
    return allGames().map(({ game }) => {
      const { rules, input, output, limits } = statementOf(game);
      return [game, [rules, input, output, limits].map((part) => part.map((block) => [block].flat().length))];
    });
  }
  assert.deepEqual(await shapesIn("ko"), await shapesIn("en"));
});

/** The names of the blanks in each text of a table, but for those that only choose an English plural. */
function blanksOf(table) {
  // Where English counts the others that tie, Korean counts all of them.
  if (typeof table === "string") return [...new Set(table.replace("{others}", "{tied}").match(/\{\w+\}/g))].sort();
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, blanksOf(value)]));
}

test("a game's own steps and aims have the same blanks in both languages", () => {
  const blanksIn = ({ steps = {}, play = {}, whyGone = "", earlyEnd = "" }) =>
    blanksOf({ steps, play, whyGone, earlyEnd });
  for (const game of cascadeGames()) assert.deepEqual(blanksIn(gameFiles[game].ko), blanksIn(gameFiles[game].en));
});

for (const language of ["en", "ko"]) {
  test(`every example's task, cells and steps are worded in ${language}, with no blank left`, async () => {
    await useLanguage(language);
    for (const { id, puzzle } of examples()) {
      const start = replay(puzzle, []).value;
      const moves = followsRule(puzzle) ? start.ruleLine() : start.greedyLine();
      const played = replay(puzzle, moves).value;
      const steps = Array.from({ length: played.length }, (_, index) =>
        stepSentence(puzzle, moves, played.step(index)),
      );
      for (const sentence of steps) assert.match(sentence, /\S\.$/, id);
      const texts = [
        ...steps,
        ...taskOf(puzzle),
        ...rulesOf(puzzle),
        ...[...new Set(puzzle.board.cells)].map((value) => valueName(puzzle, value)),
        answerLabel(puzzle, 1),
        endSentence(puzzle, played.tally(played.length - 1), played.outcome),
      ];
      for (const text of texts) assert.match(text, /^(?!.*(undefined|NaN|\{)).+$/, id);
    }
  });
}

test("a game's own step writes a large count with its comma", async () => {
  await useLanguage("en");
  const puzzle = read(`40 32\n${`${"A".repeat(32)}\n`.repeat(40)}`, { game: "friends" }).value.scene(0).puzzle;
  assert.equal(
    stepSentence(puzzle, [], replay(puzzle, []).value.step(1)),
    "Round 1: 1,209 squares of A. They overlap, so that is 1,280 cells, not 4,836.",
  );
});

test("a finding names a move's cell as it names any other", async () => {
  await useLanguage("en");
  const otherMove = (...moves) => findingSentence({ seen: "otherMove", cells: [], lines: [], moves });
  assert.match(otherMove("r1c1", "r12c0"), /plays \[1\]\[1\] correctly, .* chooses \[12\]\[0\]\.$/);
  assert.match(otherMove("r1c1+90", "r2c3+270"), /plays \[1\]\[1\] 90° correctly, .* chooses \[2\]\[3\] 270°\.$/);
});

test("a problem's own broken promise follows the language, there and back", async () => {
  const { error } = read("3 3\n1 0 0\n0 1 0\n0 0 0\n", { game: "cheese" });
  await useLanguage("ko");
  assert.match(errorWords.problem(error), /가장자리에는 치즈가 있을 수 없습니다\.$/);
  await useLanguage("en");
  assert.match(errorWords.problem(error), /^[^가-힣]*border[^가-힣]*$/);
});
