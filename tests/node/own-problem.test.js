// The user's own problems: their link, file and storage, and the generator that is drafted from their samples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { draftGenerator, isDraft } from "../../www/js/own/draft/draft.js";
import { fragmentIn, readFile, readFragment, writeFile, writeFragment } from "../../www/js/own/format.js";
import { en, ko } from "../../www/js/own/words.js";
import { newBrowser } from "./browser-storage.js";

// These read the storage as they load, so they come after its stand-in.
const { changeProblem, contentOf, idFor, isUnsaved, listProblems } = await import("../../www/js/own/store.js");
const { loadBackup, writeBackup } = await import("../../www/js/backup/file.js");

// Later releases must go on reading these.
const FIELDS = `"title":"합 <b>","samples":[{"input":"1 2\\n","output":"3\\n"}],"right":{"language":"python","source":""},"generator":{"language":"javascript","source":"console.log(1, process.argv[2]);\\n"}`;
const FILE = `{"format":"chainfall-problem","version":1,${FIELDS}}`;
const STORED = { "chainfall:problem:own-x1": `{${FIELDS},"saved":1000000000000,"version":1}` };
const BACKUP = `{"format":"chainfall-backup","version":1,"problems":[{"id":"own-x1",${FIELDS},"saved":1000000000000}],"submissions":[],"programs":[],"boards":[],"done":[]}`;
const LINK =
  "own11hqf775XY1BCsIwEEWvUv5KIQrVXRQvYl2MIaaRNBMmaUFKjZ1EhPJx3kOBG3D7ef3Z2GjWWgAg3Tk483CmGThKZ2BDlCYrGTPEbpVKL4EC43389UcrycoZ0BpSsBn6PMPHNNZ0K2Z1y6CAUeyxfsu4jloiDe9QV6RqDoRnI1lR6l52pnHsVUgkXB2WiFCsuffaeJshGfyuZ2CcMwc7DawW7WqScLG5rwlcdN5d1kf6v3yAQ";

const CONTENT = JSON.parse(`{${FIELDS}}`);

test("version 1 of the link and of the file opens, and is what is written", async () => {
  assert.deepEqual(await readFragment(fragmentIn(`see https://example.org/#${LINK}.`)), CONTENT);
  assert.deepEqual(await readFragment(await writeFragment(CONTENT)), CONTENT);
  assert.deepEqual(readFile(FILE), CONTENT);
  assert.deepEqual(JSON.parse(writeFile({ ...CONTENT, id: "own-x1" })), JSON.parse(FILE));
});

test("a link or a file that is cut, altered or newer is refused", async () => {
  for (let at = "own1".length; at < LINK.length; at += 7) {
    const altered = LINK.slice(0, at) + (LINK[at] === "a" ? "b" : "a") + LINK.slice(at + 1);
    for (const link of [LINK.slice(0, at), altered]) assert.deepEqual(await readFragment(link), { code: "cut" });
  }
  assert.deepEqual(await readFragment(LINK.replace("own1", "own2")), { code: "newer" });
  assert.equal(await writeFragment({ ...CONTENT, samples: [{ input: "0".repeat(2 ** 20), output: "" }] }), null);
  for (const [text, refusal] of [
    [FILE.slice(0, -5), { code: "cut" }],
    [FILE.replace('"version":1', '"version":2'), { code: "newer" }],
    [FILE.replace('"python"', '"constructor"'), { code: "damaged", field: "right" }],
    [FILE.replace('"3\\n"', "3"), { code: "damaged", field: "samples" }],
    ["null", { code: "damaged", field: "format" }],
  ])
    assert.deepEqual(readFile(text), refusal);
});

test("a problem is in the backup, and loading one never overwrites an edit or adds it twice", () => {
  newBrowser(STORED);
  assert.deepEqual(JSON.parse(writeBackup()), JSON.parse(BACKUP));
  const { localStorage } = newBrowser();
  assert.equal(loadBackup(BACKUP).added.problems, 1);
  assert.deepEqual(JSON.parse(localStorage["chainfall:problem:own-x1"]), JSON.parse(Object.values(STORED)[0]));
  changeProblem("own-x1", { title: "edited" });
  assert.deepEqual([loadBackup(BACKUP).added.problems, loadBackup(BACKUP).known], [1, 1]);
  assert.deepEqual(
    listProblems().map(({ title }) => title),
    ["edited", "합 <b>"],
  );
  assert.deepEqual(loadBackup(BACKUP.replace("own-x1", "mooyo")).damaged, ["problems[0].id"]);
});

test("a link that is opened again gives the same problem, until that is edited", () => {
  newBrowser();
  const id = idFor(CONTENT);
  changeProblem(id, CONTENT);
  assert.equal(idFor(CONTENT), id);
  changeProblem(id, { title: "edited" });
  assert.notEqual(idFor(CONTENT), id);
});

test("an edit keeps what another tab has changed, and outlasts a full storage", () => {
  const { localStorage } = newBrowser(STORED);
  assert.equal(contentOf("own-x1").title, "합 <b>");
  localStorage["chainfall:problem:own-x1"] = localStorage["chainfall:problem:own-x1"].replace("합 <b>", "theirs");
  localStorage.leaveRoom(0);
  changeProblem("own-x1", { right: { language: "python", source: "print(3)" } });
  assert.ok(isUnsaved("own-x1"));
  const [{ title, right }] = JSON.parse(writeBackup()).problems;
  assert.deepEqual([title, right.source], ["theirs", "print(3)"]);
  localStorage.leaveRoom(Infinity);
  changeProblem("own-x1", {});
  assert.match(localStorage["chainfall:problem:own-x1"], /print\(3\)/);
});

test("where two programs part, every sentence names the right program's board and claims nothing of it", () => {
  for (const seen of ["differs", "unchanged", "excess"]) {
    const [english, korean] = [en, ko].map(({ parting }) => parting.seen[seen]({ cells: "[0][0]" }));
    assert.match(english, /the right program's board/);
    assert.match(korean, /정답 코드의 보드/);
    assert.doesNotMatch(english + korean, /correct|should|정답 보드|어야|맞았/);
  }
});

const RUN_SEEDS = `
import contextlib, io, json, sys
def output(source, seed):
    sys.argv = ["gen.py", str(seed)]
    with contextlib.redirect_stdout(io.StringIO()) as text:
        exec(source, {})
    return text.getvalue()
print(json.dumps([[output(source, seed) for seed in [0, *range(40)]] for source in json.load(sys.stdin.buffer)]))`;

const isWithin = (value, least, most) => value >= least && value <= most;
const isGrid = (rows, height, width) => rows.length === height && rows.every((row) => row.length === width);
const count = (rows, cell) => rows.flat().filter((other) => other === cell).length;

/** Samples, and what every drafted input must keep. A rule gets the numbers of each line, and the lines' letters. */
const SHAPES = {
  "the width comes first": [
    ["3 2\n0 1 0\n-1 0 0\n", "2 5\n0 0\n1 0\n0 -1\n0 0\n1 1\n"],
    ([[width, height], ...rows]) => isGrid(rows, height, width) && rows.flat().every((cell) => isWithin(cell, -1, 1)),
  ],
  "an odd square with one start": [
    ["3\n0 0 1\n0 9 0\n1 0 0\n", "5\n0 0 1 0 0\n0 2 0 0 0\n0 0 0 1 9\n0 0 0 0 0\n2 0 0 0 1\n"],
    ([[side], ...rows]) => side % 2 === 1 && isGrid(rows, side, side) && count(rows, 9) === 1,
  ],
  "letters inside a wall": [
    ["4 6\n######\n#S..##\n#.#.E#\n######\n", "5 5\n#####\n#..S#\n#.#.#\n#E..#\n#####\n"],
    ([[height, width]], [, ...rows]) =>
      isGrid(rows, height, width) &&
      [...rows[0], ...rows.map((row) => row.at(-1))].every((cell) => cell === "#") &&
      count(rows, "S") === 1 &&
      count(rows, "E") === 1,
  ],
  "distinct places on the board, and then timed turns": [
    ["6\n3\n3 4\n2 6\n5 3\n3\n3 D\n15 L\n17 D\n", "4\n2\n1 2\n4 4\n1\n8 L\n", "5\n0\n2\n1 L\n2 L\n"],
    ([[side], [places], ...rest]) => {
      const [cells, [turns], times] = [
        rest.slice(0, places),
        rest[places],
        rest.slice(places + 1).map(([time]) => time),
      ];
      return (
        cells.flat().every((index) => isWithin(index, 1, side)) &&
        new Set(cells.map(String)).size === places &&
        times.length === turns &&
        times.every((time, index) => index === 0 || time > times[index - 1])
      );
    },
  ],
  "a fixed board, and a count of pairs": [
    ["010010\n110100\n001101\n2\n3 -1\n1 1\n"],
    (lines, letters) =>
      isGrid(letters.slice(0, 3), 3, 6) &&
      isGrid(lines.slice(4), lines[3][0], 2) &&
      lines.slice(4).every(([, way]) => Math.abs(way) === 1),
  ],
  "a trailing list": [
    ["2 3 5\n0 7 2\n3 0 5\n4 1 3 3 2\n"],
    ([[height, width, moves], ...rest]) => isGrid(rest.slice(0, -1), height, width) && rest.at(-1).length === moves,
  ],
  "layers, and a range whose ends are in order": [
    ["2 3 2 10 50\n1 0\n0 0\n0 1\n1 1\n0 0\n1 0\n", "3 1 2 40 45\n0 0 1\n1 0 0\n", "4 2 1 5 10\n0 0 1 1\n1 0 0 0\n"],
    ([[width, height, layers, low, high], ...rows]) => isGrid(rows, height * layers, width) && low <= high,
  ],
  "several cases": [
    ["3\n2 3\n1 0 1\n0 0 1\n3 2\n1 1\n0 0\n0 1\n1 4\n1 0 0 1\n"],
    ([[cases], ...rest]) => {
      for (let left = cases; left > 0; left--) {
        const [height, width] = rest.shift();
        if (!isGrid(rest.splice(0, height), height, width)) return false;
      }
      return rest.length === 0;
    },
  ],
  "words that are no Python": [
    ['3\n"); 1\n\\ 2\n한 1\n'],
    (lines, letters) => letters.slice(1).every((line) => /^("\);|\\|한) [12]$/.test(line.join(""))),
  ],
};

test("a drafted generator keeps the samples' shape and rules, and follows its seed", () => {
  const drafts = Object.values(SHAPES).map(([samples], index) => draftGenerator(samples, [en, ko][index % 2].comments));
  assert.ok(drafts.every(isDraft));
  const python = process.platform === "win32" ? "python" : "python3";
  const outputs = JSON.parse(execFileSync(python, ["-c", RUN_SEEDS], { input: JSON.stringify(drafts) }));
  for (const [index, [name, [, holds]]] of Object.entries(SHAPES).entries()) {
    const inputs = outputs[index];
    assert.ok(inputs[0] === inputs[1] && new Set(inputs).size > 15, name);
    for (const input of inputs) {
      const lines = input.trimEnd().split("\n");
      const numbers = lines.map((line) => line.split(" ").map(Number));
      assert.ok(
        holds(
          numbers,
          lines.map((line) => [...line]),
        ),
        `${name}:\n${input}\n${drafts[index]}`,
      );
    }
  }
});

test("samples with no shape in common give no draft", () => {
  const ragged = Array.from({ length: 30 }, (_, index) => "1 ".repeat(1 + (index % 7))).join("\n");
  for (const samples of [[], [" \n"], [ragged], ["2 2\n1 0\n0 1\n", "3\na b c\nd\n"]])
    assert.equal(draftGenerator(samples, en.comments), null);
});
