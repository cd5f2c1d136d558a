// The user's work in the browser's storage: judged versions, release 1.1's code, and the backup file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { announceStorage, events, newBrowser } from "./browser-storage.js";

// These read the storage as they load, so they come after its stand-in.
const SUBMISSIONS = "../../www/js/judge/programs/submissions.js";
const { addSubmission, isWaiting, lastCounterexample, listSubmissions, removeSubmission } = await import(SUBMISSIONS);
const { addProgram, isUnsaved, listPrograms, newProgram, removeProgram } =
  await import("../../www/js/judge/programs/store.js");
const { migrateCode } = await import("../../www/js/judge/programs/migration.js");
const { countItems, loadBackup, writeBackup } = await import("../../www/js/backup/file.js");

const code = (source, language = "python", problem = "mooyo") => ({ problem, language, source, name: "" });
const history = (list = listSubmissions()) => list.map(({ source, verdict }) => `${source.trim()} ${verdict}`);
const long = (source) => code(source.padEnd(1000));
const asksBeforeClosing = () => !events.dispatchEvent(new Event("beforeunload", { cancelable: true }));

test("a pass outlasts any number of later versions, and a later failure of the same code", () => {
  newBrowser();
  addSubmission(code("right"), "passed", null);
  addSubmission(code("other language", "cpp"), "CE", null);
  for (let count = 1; count <= 30; count++) addSubmission(code(`try ${count}`), "WA", `input ${count}`);
  addSubmission(code("try 29"), "WA", null);
  addSubmission(code("right"), "TLE", null);
  assert.deepEqual(history().slice(0, 4), ["right TLE", "try 29 WA", "try 30 WA", "try 28 WA"]);
  assert.deepEqual(history().slice(19), ["try 12 WA", "other language CE", "right passed"]);
  assert.equal(lastCounterexample(code("")), "input 30");
});

test("someone else's program earns no verdict, and leaves the user's counterexample", () => {
  newBrowser();
  addSubmission(code("mine"), "WA", "my input");
  const borrowed = { ...code("theirs"), isBorrowed: true, counterexample: "their input" };
  addSubmission(borrowed, "passed", null);
  addSubmission(borrowed, "WA", "another input");
  assert.deepEqual(history(), ["mine WA"]);
  assert.deepEqual([lastCounterexample(code("")), lastCounterexample(borrowed)], ["my input", "their input"]);
});

test("two tabs that have not heard of each other's versions keep them all", async () => {
  newBrowser();
  const other = await import(`${SUBMISSIONS}?second-tab`);
  assert.deepEqual([listSubmissions(), other.listSubmissions()], [[], []]);
  addSubmission(code("here"), "passed", null);
  for (let count = 1; count <= 25; count++) other.addSubmission(code(`there ${count}`), "WA", null);
  other.addSubmission(code("here"), "RE", null);
  announceStorage();
  assert.ok(history().includes("here passed"));
  assert.deepEqual(history(), history(other.listSubmissions()));
});

test("in a full storage old failures give way, and a pass waits in its tab until there is room", async () => {
  const { localStorage } = newBrowser();
  addSubmission(long("first"), "passed", null);
  for (const source of ["a", "b", "c"]) addSubmission(long(source), "WA", null);
  localStorage.leaveRoom(20);
  addSubmission(long("second"), "passed", null);
  assert.deepEqual(history(), ["second passed", "c WA", "b WA", "first passed"]);

  // No failure is given up for what would not fit anyway.
  const large = addProgram(newProgram("mooyo", "x".repeat(5000)));
  assert.ok(isUnsaved(large));
  removeProgram(large);
  addSubmission(code("third".padEnd(2800)), "passed", null);
  const all = ["third passed", "second passed", "c WA", "b WA", "first passed"];
  assert.deepEqual(history(), all);
  assert.ok(isWaiting(listSubmissions()[0]) && asksBeforeClosing());
  assert.match(writeBackup(), /"third +"/);
  assert.deepEqual(history((await import(`${SUBMISSIONS}?reloaded`)).listSubmissions()), all);

  for (const submission of listSubmissions().slice(2)) removeSubmission(submission);
  announceStorage();
  assert.deepEqual(history(listSubmissions().filter((kept) => !isWaiting(kept))), ["third passed", "second passed"]);
  assert.ok(!asksBeforeClosing());
});

// The literals from here on must open in every later release. Add to them; never change one.
test("release 1.1's code is stored anew once, and stays for a copy of that release on the same origin", () => {
  const old =
    '{"source":"int main() {}","chosen":"cpp","previous":"print(1)","counterexamples":{"puyo":"R\\n"},"version":1}';
  const { localStorage } = newBrowser({ "chainfall:code": old });
  const programs = () => listPrograms().map(({ problem, language, source }) => [problem, language, source]);
  const whole = [
    ["bricks", "cpp", "int main() {}"],
    ["bricks", "python", "print(1)"],
  ];
  localStorage.leaveRoom(0);
  migrateCode("bricks");
  assert.deepEqual([programs(), localStorage["chainfall:code"]], [whole, old]);

  localStorage.leaveRoom(Infinity);
  migrateCode("bricks");
  assert.deepEqual([programs(), localStorage["chainfall:code"]], [whole, old]);
  assert.ok(!listPrograms().some(isUnsaved));
  assert.equal(lastCounterexample({ problem: "puyo" }), "R\n");

  migrateCode("mooyo");
  assert.deepEqual(programs(), whole);
  localStorage["chainfall:code"] = '{"source":"print(2)","chosen":null,"previous":"","counterexamples":{},"version":1}';
  migrateCode("mooyo");
  assert.deepEqual(programs(), [["mooyo", "python", "print(2)"], ...whole]);
});

const SET = "cf2we0i01433212455g0022002n01020000e0032121200N1003QhoTm";
const STORED = {
  "chainfall:submission:my3fo19jaaaa":
    '{"id":"my3fo19jaaaa","problem":"mooyo","language":"python","source":"print(\\"한글\\")\\n","name":"","verdict":"passed","judged":1000000000000,"version":1}',
  "chainfall:program:my3fo19jbbbb":
    '{"id":"my3fo19jbbbb","problem":"own:x1","language":"java","isLanguageChosen":true,"source":"// a","name":"Main.java","saved":1000000000001,"version":1}',
  "chainfall:draft:my3fo19jcccc": `{"version":1,"link":"${SET}","saved":1000000000002}`,
  "chainfall:done:455g0022000ZOrmh": '{"version":1}',
};
const BACKUP = `{"format":"chainfall-backup","version":1,"submissions":[{"problem":"mooyo","language":"python","source":"print(\\"한글\\")\\n","name":"","verdict":"passed","judged":1000000000000}],"programs":[{"problem":"own:x1","language":"java","source":"// a","name":"Main.java","isLanguageChosen":true,"saved":1000000000001}],"boards":[{"link":"${SET}","isSealed":false,"saved":1000000000002}],"done":[{"id":"455g0022000ZOrmh"}]}`;
const ONE_OF_EACH = { problems: 0, submissions: 1, programs: 1, boards: 1, done: 1 };

test("version 1 of a counterexample opens", () => {
  newBrowser({ "chainfall:counterexample:mooyo": '{"version":1,"input":"1 2\\n7700000009\\n"}' });
  assert.equal(lastCounterexample({ problem: "mooyo" }), "1 2\n7700000009\n");
});

test("version 1 of the backup holds all that is stored, and loads whole", () => {
  newBrowser(STORED);
  assert.deepEqual(JSON.parse(writeBackup()), JSON.parse(BACKUP));
  newBrowser();
  assert.deepEqual(loadBackup(BACKUP), { added: ONE_OF_EACH, known: 0, noRoom: 0, damaged: [] });
  assert.deepEqual(JSON.parse(writeBackup()), JSON.parse(BACKUP));
  assert.equal(loadBackup(BACKUP).known, 4);
  assert.deepEqual(countItems(), ONE_OF_EACH);
});

test("a backup changes nothing that is there, whatever ids it names, and even when it does not fit", () => {
  const file = JSON.parse(BACKUP);
  Object.assign(file.programs[0], { id: "my3fo19jbbbb", source: "// b", isBorrowed: true, saved: 9e15 });
  Object.assign(file.submissions[0], { id: "my3fo19jaaaa", verdict: "WA" });
  const { localStorage } = newBrowser(STORED);
  addSubmission(long("a failure that could give way"), "WA", null);
  const before = { ...localStorage };
  localStorage.leaveRoom(0);
  assert.equal(loadBackup(JSON.stringify(file)).noRoom, 2);
  assert.deepEqual({ ...localStorage }, before);

  localStorage.leaveRoom(Infinity);
  assert.deepEqual(loadBackup(JSON.stringify(file)).added, {
    problems: 0,
    submissions: 1,
    programs: 1,
    boards: 0,
    done: 0,
  });
  assert.deepEqual({ ...localStorage, ...before }, { ...localStorage });
  const [added] = listPrograms();
  assert.ok(added.source === "// b" && !added.isBorrowed && added.saved <= Date.now());
});

test("a file that is no whole backup is refused, and a damaged item is left out with its place", () => {
  const { localStorage } = newBrowser();
  const flood = JSON.stringify({ ...JSON.parse(BACKUP), done: Array(50_000).fill({ id: "a" }) });
  for (const [text, expected] of [
    ["", "notBackup"],
    ["null", "notBackup"],
    ['{"version":1,"programs":[]}', "notBackup"],
    ["[".repeat(100_000), "notBackup"],
    [BACKUP.slice(0, -20), "cut"],
    [BACKUP.replace('"version":1', '"version":"x"'), "cut"],
    [BACKUP.replace('"version":1', '"version":2'), "newer"],
    [flood, "tooLarge"],
  ])
    assert.deepEqual(loadBackup(text), { code: expected }, text.slice(0, 50));
  assert.deepEqual({ ...localStorage }, {});

  const file = JSON.parse(BACKUP);
  const [program] = file.programs;
  file.programs.push(null, { ...program, language: "constructor" }, { ...program, source: ["x"] });
  file.submissions[0].verdict = "<b>";
  file.boards.push(
    { ...file.boards[0], link: SET.replace("433", "434") },
    { ...file.boards[0], link: SET.replace("cf2", "cf9") },
  );
  delete file.done;
  assert.deepEqual(loadBackup(JSON.stringify(file)), {
    added: { problems: 0, submissions: 0, programs: 1, boards: 2, done: 0 },
    known: 0,
    noRoom: 0,
    damaged: [
      "submissions[0].verdict",
      "programs[1].problem",
      "programs[2].language",
      "programs[3].source",
      "boards[1].link",
      "done",
    ],
  });
});
