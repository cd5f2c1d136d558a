// The plain logic of Build, Share and the lessons.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { parseDigits } from "../../www/js/build/parse-digits.js";
import { sentenceOf } from "../../www/js/lesson/sentence.js";
import { KOREAN } from "../../www/js/locales/game-details.js";
import { useLanguage } from "../../www/js/locales/words.js";
import { roundAt } from "../../www/js/share/round.js";
import { wrap } from "../../www/js/share/sheet.js";
import * as engine from "../../www/pkg/engine.js";
import * as viewer from "../../www/pkg/viewer.js";

for (const [name, module] of Object.entries({ engine, viewer })) {
  module.initSync({ module: readFileSync(new URL(`../../www/pkg/${name}_bg.wasm`, import.meta.url)) });
}
const { examples, replay } = viewer;

test("a typed list is read whole, or refused at its first bad item", () => {
  for (const text of ["1 2 3", "123", "[1, 2,3]\n", "１　２　３"]) {
    assert.deepEqual(parseDigits(text), { digits: [1, 2, 3] });
  }
  for (const [text, place, found] of [
    ["12 -3 x 4.5", 1, "12"],
    ["1 -3", 2, "-3"],
    ["1 2 4.5", 3, "4.5"],
    ["12x", 3, "x"],
  ]) {
    assert.deepEqual(parseDigits(text), { place, found });
  }
});

test("a caption wraps at spaces, and inside a word only if that fits no line", () => {
  const lines = (text) => wrap(text, (line) => line.length <= 8);
  assert.deepEqual(lines("one two three four five"), ["one two", "three", "four", "five"]);
  assert.deepEqual(lines("a board[r][c]=0; b"), ["a board[", "r][c]=0;", "b"]);
  assert.deepEqual(lines(""), [""]);
});

test("at every step of every example, the boards of a before-and-after picture add up", () => {
  const count = ({ cells }) => cells.filter(Boolean).length;
  let turnedRounds = 0;
  for (const { id, puzzle } of examples()) {
    const played = replay(puzzle, replay(puzzle).value.greedyLine()).value;
    const ids = Array.from({ length: played.length }, (_, index) => played.step(index).id);
    for (let cursor = 0; cursor < ids.length; cursor++) {
      const round = roundAt((index) => ids[index], cursor);
      const { move, phase } = ids[Math.max(1, cursor)] ?? {};
      const removes = ids.some((step) => step.move === move && ["marble", "pop"].includes(step.phase));
      assert.equal(round !== null, removes, `${id} ${cursor}`);
      if (!round) continue;
      const { first, last, settled } = round;
      if (["marble", "blast", "pop"].includes(phase)) assert.ok(first <= Math.max(1, cursor) && cursor <= last);

      const expected = played.boardAt(first - 1);
      for (let index = first; index <= last; index++) {
        for (const { kind, tile } of played.marks(index)) {
          if (kind === "vanish" || kind === "appear") {
            expected.cells[tile.row * expected.width + tile.col] = kind === "appear" ? tile.value : 0;
          }
        }
      }
      assert.deepEqual(played.boardAt(last), expected, `${id} ${cursor}`);
      const { event } = played.step(settled);
      const refilled = event.kind === "refill" ? event.landed.length : 0;
      assert.equal(count(played.boardAt(settled)), count(expected) + refilled, `${id} ${cursor}`);
      if (phase === "turn" && refilled > 0) turnedRounds++;
    }
  }
  assert.ok(turnedRounds > 0);
});

test("every small step of the first examples has its Korean, with the same side as its English", async () => {
  await useLanguage("ko");
  const sides = { Above: "위쪽", "To the right": "오른쪽", Below: "아래쪽", "To the left": "왼쪽" };
  const seen = new Set();
  for (const { id, puzzle } of examples().filter(({ id }) => id.endsWith("-first"))) {
    const traces = engine.Traces.of(puzzle, replay(puzzle).value.greedyLine()).value;
    for (let step = 0; step < 6; step++) {
      const trace = traces.at(step);
      for (let beat = 0; beat < (trace?.length ?? 0); beat++) {
        const view = trace.view(beat);
        const korean = sentenceOf(view);
        assert.match(korean, /^(?!.*(undefined|\{)).*[가-힣]/, id);
        const side = Object.keys(sides).find((english) => view.beat.sentence.startsWith(english));
        if (!side) continue;
        assert.ok(korean.startsWith(sides[side]), `${view.beat.sentence} ${korean}`);
        seen.add(side);
      }
    }
  }
  assert.equal(seen.size, 4);
});

test("every sentence of a trace has its Korean, which names only values that the English has", () => {
  const folder = new URL("../../src/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const rust = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
  const english = [...rust.matchAll(/TraceEvent::new\(\s*"(\w+)".*?;\n/gs)];
  const korean = Object.assign({}, ...KOREAN.map(({ trace }) => trace));
  assert.ok(english.length > 50);
  assert.deepEqual(english.map(([, id]) => id).sort(), Object.keys(korean).sort());
  for (const [declaration, id] of english) {
    for (const [name] of `${korean[id]}`.matchAll(/\{\w+\}/g)) assert.ok(declaration.includes(name), `${id}: ${name}`);
    assert.equal(Array.isArray(korean[id]), declaration.includes("or_repeated"), id);
  }
});
