// A tested fix in the verdict. tests/node/fix.test.js has the search itself, and runners/ has each language's switch.

import { readFileSync } from "node:fs";
import { MOOYO, expect, expectAccessible, test } from "./support.js";

const RIGHT = readFileSync(new URL("../../src/games/mooyo/programs/usual.js", import.meta.url), "utf8");
const WRONG = RIGHT.replace(">= k", "> k");
const LINE = WRONG.split("\n").findIndex((line) => line.includes("> k")) + 1;

test.use({ savesData: false });

test("a fix follows the verdict, gives way to Run, and changes the code only on request", async ({
  blank: app,
  page,
}) => {
  const searching = page.locator("[data-fix-search]");
  const fix = page.locator(`[data-fix-line="${LINE}"]`);
  const source = () => page.evaluate(() => JSON.parse(sessionStorage["chainfall:editor:mooyo"]).program.source);
  await app.show(MOOYO);
  await app.pasteCode(WRONG);
  expect(await app.judge()).toBe("WA");
  await expect(searching).toBeVisible();
  expect(await app.run()).toMatch(/^\d{10}\n/);
  await expect(searching).toHaveCount(0);

  await app.speedUpClock();
  await app.click("Look for a fix");
  await expect(fix).toContainText(`Changing line ${LINE} makes your code pass all our tests.`);
  await app.reload();
  await expect(fix.locator("ins")).toBeHidden();
  await fix.getByText("Show the change").click();
  await expect(fix.locator("ins")).toContainText(">= k");
  await expectAccessible(page);
  expect(await source()).toBe(WRONG);

  await fix.getByRole("button", { name: "Apply the change" }).dblclick();
  expect(await source()).toBe(RIGHT);
  await expect(fix).toHaveCount(0);
  await app.click("Undo the change");
  expect(await source()).toBe(WRONG);
  await fix.getByRole("button", { name: "Apply the change" }).click();
  await app.editor.press("Control+z");
  expect(await source()).toBe(WRONG);
});
