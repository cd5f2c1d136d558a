// The Korean keeps to docs/korean.md.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { shared } from "../../www/js/locales/games/ko-shared.js";
import { GAMES } from "../../www/js/locales/games/list.js";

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

test("every mistake reads as a mistake, and not as a rule", async () => {
  const details = await Promise.all(Object.values(GAMES).map(async ({ load }) => (await load()).importDetails()));
  const mistakes = [shared, ...details.map(({ ko }) => ko)].flatMap(({ mistakes = {} }) => Object.values(mistakes));
  assert.ok(mistakes.length > 0);
  for (const mistake of mistakes) assert.match(mistake, /는 실수(\(.+\))?$/);
});
