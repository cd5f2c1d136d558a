// The command line as a Windows program. `cargo xtask test windows` builds it, and elsewhere runs it under Wine.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, copyFileSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const { CHAINFALL_PROGRAMS: programs, CHAINFALL_WINE: wine } = process.env;
const env = { ...process.env, WINEDEBUG: "-all", WINEPREFIX: join(programs, "wine"), CHAINFALL_BASE: undefined };

/** A student's folder, with a name such as theirs have. */
const home = mkdtempSync(join(tmpdir(), "알고리즘 숙제 "));
after(() => rmSync(home, { recursive: true, maxRetries: 5 }));
for (const name of ["chainfall.exe", "student.exe"]) copyFileSync(join(programs, name), join(home, name));

/** Runs a line as it would be typed in `cmd`. It prints to a file, since Wine's own servers would hold a pipe open. */
function typed(line, status, ...texts) {
  writeFileSync(join(home, "typed.bat"), `@${line}\r\n@exit /b %errorlevel%\r\n`);
  const [program, ...args] = [wine ?? [], "cmd", "/c", "typed.bat"].flat();
  const log = openSync(join(programs, "printed.txt"), "w");
  const ran = spawnSync(program, args, { cwd: home, env, stdio: ["ignore", log, log] });
  closeSync(log);
  const printed = readFileSync(join(programs, "printed.txt"), "utf8");
  assert.equal(ran.status, status, printed);
  for (const text of texts) assert.ok(printed.includes(text), `no ${text} in:\n${printed}`);
}

const stress = (command, ...expected) => typed(`chainfall stress --game puyo --seed 1 -c ${command}`, ...expected);

test("solve reads a file as Notepad and PowerShell save it, and standard input", () => {
  const text = "1\r\n1 3 2\r\n0 2 0\r\n1 1 3\r\n";
  writeFileSync(join(home, "plain.txt"), text);
  writeFileSync(join(home, "wide.txt"), `\ufeff${text}`, "utf16le");
  for (const input of ["plain.txt", "wide.txt", "< plain.txt"]) typed(`chainfall solve ${input}`, 0, "#1 1\n");
  typed("chainfall solve absent.txt", 2, "absent.txt");
});

test("a right program passes, by each way to name it", () => {
  for (const name of ["student", "student.exe", ".\\student.exe", "./student.exe"])
    stress(`"${name} puyo none" --count 3`, 0, "3 inputs passed");
});

test("a wrong program is shrunk, named and saved", () => {
  stress('"student puyo groups"', 1, "WA: wrong answer", "Likely mistake");
  assert.equal(readFileSync(join(home, "test/hack-000.out"), "utf8"), "1\n");
});

test("single quotes, which cmd does not know, work too", () => {
  stress("'student puyo none' --count 3", 0, "3 inputs passed");
});

test("a program has ended though its child has not", () => {
  stress('"student puyo leaves-a-child" --count 3 -t 20', 0, "3 inputs passed");
});

test("an unknown command is no fault of the solution, with or without cmd", () => {
  stress('"absent sol.py"', 2, "cannot run");
  stress('"absent sol.py < input.txt"', 2, "the command does not start");
});

test("an error in CP949 is legible", () => {
  stress('"student puyo fails-in-cp949"', 1, "RE: ", "배열의 범위를 벗어났습니다");
});

test("a hang is stopped", () => {
  typed('chainfall stress --game mooyo --seed 1 -t 2 -c "student mooyo hangs-when-clear"', 1, "TLE");
});

test("named files are supplied in a copy, and the student's own stay", () => {
  for (const name of ["input.txt", "output.txt"]) writeFileSync(join(home, name), "mine");
  stress('"student puyo none input.txt output.txt" --count 3', 0, "3 inputs passed");
  for (const name of ["input.txt", "output.txt"]) assert.equal(readFileSync(join(home, name), "utf8"), "mine");
});
