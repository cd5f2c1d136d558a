// The verdicts between a pass and a failure. tests/judge/time_limits.rs has the limits themselves.

import { readFileSync } from "node:fs";
import { MOOYO, expect, test } from "./support.js";

const RIGHT = readFileSync(new URL("../../src/games/mooyo/programs/usual.js", import.meta.url), "utf8");
const READS_A_FILE = `// Mooyo Mooyo\n\n${RIGHT.replace("readFileSync(0,", 'readFileSync("./input.txt",')}`;

test("what the page forgave is no pass, and is listed with its line under every verdict", async ({
  blank: app,
  page,
}) => {
  test.setTimeout(150_000);
  const edit = app.verdict.locator('[data-edit="inputFile"]');
  await app.show(MOOYO);
  await app.pasteCode(READS_A_FILE);
  expect(await app.judgeBriefly()).toBe("needs-edit");
  await app.reload();
  await expect(app.verdict).toContainText("Your answers are right. The judge will fail it until you change line 3.");
  await expect(app.verdict).toHaveAttribute("data-tone", "warn");
  await expect(page.locator(".cm-line.faulty")).toContainText("input.txt");

  await expect(edit).toContainText(/Line 3.*It reads \S*input\.txt/);
  for (const [mark, slip] of Object.entries({ WA: ">= 4", CE: ">= >=" })) {
    await app.pasteCode(READS_A_FILE.replace(">= k", slip));
    expect(await app.judge()).toBe(mark);
    await expect(edit).toContainText("Line 3");
  }
  // The line of the compile error is marked, and lies past the end of the next program.
  await app.pasteCode('const input = require("fs").readFileSync(0, "utf8");\nconsole.log(0);\n');
  await expect(page.locator(".cm-line.faulty")).toHaveCount(0);
});

test("a hang on some boards alone, and a program that is always slow, exceed the time limit @exhaustive", async ({
  blank: app,
}) => {
  test.setTimeout(150_000);
  await app.show(MOOYO);
  await app.shortenTimeLimits();
  await app.pasteCode(`${RIGHT}\nwhile (n > 2);\n`);
  expect(await app.judgeBriefly()).toBe("TLE");
  await expect(app.verdict).not.toContainText("every input");
  await app.pasteCode(`for (const end = Date.now() + 2500; Date.now() < end; );\n${RIGHT}`);
  expect(await app.judgeBriefly()).toBe("TLE");
  await expect(app.verdict).toContainText(/still running after 2 s\. The usual solution takes/);
});

test("a surplus answer is not called right", async ({ app }) => {
  await app.paste("2\n1 2 2\n1 1\n1 1\n1 2 2\n0 0\n1 1\n");
  await app.checkOutput("#1 3\n#2 1\n#3 3\n");
  await expect(app.panel).toContainText(/would refuse this output.*more answers than/);
  await expect(app.panel).not.toContainText("answers are right");
});
