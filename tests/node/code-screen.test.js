// The parts of the Code screen that need no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadWholeEngine } from "../../www/js/engine/engine.js";
import { firstDifference } from "../../www/js/judge/cases/difference.js";
import { rightOutput } from "../../www/js/judge/cases/jobs.js";
import { samplesOf } from "../../www/js/judge/cases/samples.js";
import { starterCode } from "../../www/js/judge/editor/starters.js";
import { LANGUAGE_NAMES, likelyLanguages } from "../../www/js/judge/programs/languages.js";
import * as engine from "../../www/pkg/engine.js";
import * as solver from "../../www/pkg/solver.js";
import * as viewer from "../../www/pkg/viewer.js";

for (const [name, module] of Object.entries({ engine, solver, viewer })) {
  module.initSync({ module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)) });
}
await loadWholeEngine();

/** The line, and the two marked texts. */
function marks(found, expected) {
  const difference = firstDifference(found, expected);
  const marked = (text, { from, to }) => text.slice(from, to);
  return difference && [difference.line, marked(found, difference.found), marked(expected, difference.expected)];
}

test("the first difference is marked, and the spaces that judges ignore are not", () => {
  assert.equal(marks("1 2 \r\n3\n\n\n", "1 2\n3"), null);
  assert.deepEqual(marks("000\n01200\n9\n", "000\n00000\n1\n"), [1, "12", "00"]);
  assert.deepEqual(marks("#1 5\n", "#1 12\n"), [0, "5", "12"]);
  assert.deepEqual(marks(" 7\n", "7\n"), [0, " 7", "7"]);
  assert.deepEqual(marks("7\n", "7\n8\n"), [1, "", "8"]);
  assert.deepEqual(marks("7\n\n8", "7"), [2, "8", ""]);
  assert.deepEqual(marks("", "0\n"), [0, "", "0"]);
});

for (const { game, source } of viewer.games()) {
  test(`${game}: each starter is one that its judge takes`, () => {
    for (const language of Object.keys(LANGUAGE_NAMES)) {
      const starter = starterCode(source.judge, language, "Write here.");
      assert.deepEqual(engine.neededEdits(game, language, starter).value, [], language);
      assert.ok(likelyLanguages(starter).includes(language), language);
      const { callsSolution } = engine.programIo(game, language, starter).value;
      assert.equal(callsSolution, source.judge === "Programmers", language);
    }
  });

  test(`${game}: its samples are in the judge's form`, async () => {
    const samples = samplesOf(game);
    assert.ok(samples.length >= 2);
    for (const { input } of samples) {
      const { output, isInJudgeForm } = await rightOutput(game, input);
      assert.ok(isInJudgeForm && output.endsWith("\n"), input);
    }
  });
}

test("the right output covers every case, and a form that only we read is told", async () => {
  const cases = "1 2 2\n1 1\n1 1\n1 2 2\n0 0\n1 1\n";
  assert.deepEqual(await rightOutput("bricks", `2\n${cases}`, true), {
    output: "#1 3\n#2 1\n",
    cases: 2,
    isInJudgeForm: true,
  });
  assert.equal((await rightOutput("bricks", cases, true)).isInJudgeForm, false);
  assert.equal((await rightOutput("mooyo", "1 1\n1000000000\n1 1\n2000000000\n")).isInJudgeForm, false);
});
