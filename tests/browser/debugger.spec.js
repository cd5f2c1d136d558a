// The debugger in the editor, opened from a Run.

import { MOOYO, expect, expectAccessible, test } from "./support.js";

const SOURCE = `const [m, n, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const v = Array.from({ length: n }, (_, r) => numbers.slice(r * m, r * m + m));
const queue = [[0, 0]];
function visit(r, c, day) {
  if (v[r]?.[c] !== 0) return;
  v[r][c] = day;
  queue.push([r, c]);
}
let last = 0;
while (queue.length) {
  const [r, c] = queue.shift();
  last = v[r][c];
  visit(r + 1, c, last + 1);
  visit(r, c + 1, last + 1);
}
console.log(last - 1);
`;

const watchRun = (page) => page.locator(".console").getByRole("button", { name: "Watch my program" }).click();
const variable = (page, name) => page.locator(`[data-variable="${name}"]`).first();
const lineNumber = (page, line) => page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true });

test("a run is stepped through in both directions, with breakpoints, variables and grids", async ({
  blank: app,
  page,
}) => {
  const stack = page.locator(".call-stack");
  await app.show("4 2\n1 0 0 0\n0 0 -1 0\n");
  await app.pasteCode(SOURCE);
  await lineNumber(page, 6).click();
  // It moves down with its line.
  await app.editor.press("Control+Home");
  await app.press("Enter");
  await expect(page.locator(".breakpoint")).toHaveText("7");
  await app.press("Backspace");
  expect(await app.run()).toBe("4\n");
  await watchRun(page);

  await app.button("Continue").dblclick();
  await expect(stack).toHaveText("top level:14visit:6");
  await expect(variable(page, "c")).toHaveText("c = 1");
  await expect(page.locator(".cm-line.running")).toContainText("v[r][c] = day");
  await expect(page.locator(".grids .pointed.written")).toHaveText("2");
  await app.press("n");
  await expect(variable(page, "queue")).toHaveText("queue = [[1, 0], [0, 1]]");
  await expect(page.locator(".grids .listed")).toHaveCount(2);
  await expectAccessible(page);

  await app.reload();
  await app.click("top level:14");
  await expect(variable(page, "c")).toHaveText("c = 0");
  await page.locator(".grids .listed").last().click();
  await expect(app.caption).toHaveText("v[1][0] is 2: last written by line 6.");
  await app.press("Shift+C", "Shift+C");
  await expect(stack).toHaveText("top level:13visit:6");

  await page.setViewportSize({ width: 360, height: 640 });
  await app.pane("editor");
  await page.getByLabel("Backwards").check();
  await app.click("Step out");
  await expect(stack).toHaveText("top level:13");
  for (const part of [stack, variable(page, "last"), page.locator(".cm-line.running")])
    await expect(part).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".debugger")).toHaveCount(0);
});

test("a hang gets its line, and a run that changes when it is recorded says so", async ({ blank: app, page }) => {
  await app.show(MOOYO);
  await app.pasteCode('const fs = require("fs");\nconsole.log(Math.random());\n');
  // This is no input of the problem's.
  await app.input.fill("?");
  await app.run();
  await watchRun(page);
  await expect(page.locator(".debugger")).toContainText("did not print or end as it did before");

  // A loop on one line takes few steps, and the loop before it takes more.
  const endless = `const fs = require("fs");
const rows = [];
for (let turn = 0; turn < 200; turn++)
  rows.pop();
while (rows.length < 9) rows.pop();
console.log(rows);
`;
  await app.pasteCode(endless);
  await app.shortenTimeLimits();
  expect(await app.judgeBriefly()).toBe("TLE");
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-line", "5");
});
