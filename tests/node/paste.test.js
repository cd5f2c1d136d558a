// Telling an output from an input, when either is pasted on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./browser-storage.js";
import { isRightAnswer, kindOfText } from "../../www/js/judge/manual/jobs.js";
import * as engine from "../../www/pkg/engine.js";

engine.initSync({ module: readFileSync(new URL("../../www/pkg/engine_bg.wasm", import.meta.url)) });

const puyo = (...rows) => `${"......\n".repeat(12 - rows.length)}${rows.join("\n")}\n`;
const BRICKS = "2\n2 4 3\n1 0 0 0\n4 1 0 2\n1 1 1 1\n1 3 2\n0 2 0\n1 1 1\n";
const MOOYO = "3 3\n2000000000\n1230000000\n1120000000\n";
const PUYO = puyo(".Y....", ".G....", "GGY...", "GYYR..");

function kindOf(input, text) {
  const { puzzle } = engine.read(input).value.scene(0);
  return kindOfText({ open: { input, options: {} }, puzzle, text });
}

test("answers, right or wrong, and an error message are outputs", async () => {
  for (const [input, text] of [
    [BRICKS, "#1 2\n#2 77\n"],
    [BRICKS, "#1 2\r\n#2 2\r\n#3 9\r\n"],
    [BRICKS, "2\n2\n"],
    [PUYO, "3"],
    [PUYO, "2\n\nProcess finished with exit code 0"],
    [PUYO, 'Traceback (most recent call last):\n  File "a.py", line 3\nIndexError: list index out of range'],
  ])
    assert.equal(await kindOf(input, text), "answers", text);
});

test("printed boards are outputs, even where they read as an input", async () => {
  for (const [input, text] of [
    [MOOYO, "0000000000\n0000000000\n0030000000\n"],
    [BRICKS, "0 0 0 0\n4 1 0 2\n1 1 1 1\n\n0 0 0 0\n0 0 0 0\n0 1 1 0\n"],
    [PUYO, puyo(".Y....", "......", "..Y...", ".YYR..")],
    [PUYO, `${PUYO}\n${puyo(".Y....", ".G....", "..Y...", ".YYR..")}`],
  ])
    assert.equal(await kindOf(input, text), "grids", text);
});

test("a new, edited or faulty input is no output, and nor is prose", async () => {
  for (const [input, text] of [
    [PUYO, PUYO],
    [PUYO, PUYO.replace("GYYR", "GYY.")],
    [PUYO, puyo("BB....", "RRPP..")],
    [PUYO, BRICKS],
    [PUYO, "See you at 5"],
    [MOOYO, "3 3\n0000000000\n0000000000\n0030000000\n"],
    [BRICKS, BRICKS.replace("1 1 1\n1 3 2\n0 2 0", "1 1 1\n1 3 2\n0 2")],
    [BRICKS, "120\n111\n"],
  ])
    assert.equal(await kindOf(input, text), "other", text);
});

test("a challenge's answer is checked in any form, and a guess is not right", async () => {
  const check = (input, output) => isRightAnswer({ input, output, options: {} });
  assert.deepEqual(await Promise.all([" 2 ", "3", "two"].map((text) => check(PUYO, text))), [true, false, false]);
  assert.equal(await check(MOOYO, `${"0 ".repeat(10)}\n`.repeat(2) + "0 0 3 0 0 0 0 0 0 0"), true);
  assert.equal(await check(MOOYO, MOOYO.slice(4)), false);
});
