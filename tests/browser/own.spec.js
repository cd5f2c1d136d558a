// Another problem: from pasted code to the place where two programs part, and on to someone else.

import { App, expect, expectAccessible, test } from "./support.js";

/** Each of K times, every cell grows by the one above it. */
const RIGHT = `const [head, ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [n, m, k] = head.split(" ").map(Number);
const board = lines.map((line) => line.split(" ").map(Number));
function grow() {
  for (let r = n - 1; r > 0; r--)
    for (let c = 0; c < m; c++)
      board[r][c] += board[r - 1][c];
}
for (let turn = 0; turn < k; turn++) grow();
console.log(board[n - 1].join(" "));
`;
/** It is wrong only on a board with a 7. */
const MINE = RIGHT.replaceAll("board", "a").replace("+= a[r - 1][c]", "+= a[r - 1][c] === 7 ? 1 : a[r - 1][c]");
/** Seeds are random, so only one of its inputs has a 7. */
const GENERATOR = `const corner = Number(process.argv[2]) % 2 ? 7 : 1;
console.log(["3 3 2", corner + " 0 2", "0 1 3", "2 4 0"].join("\\n"));
`;
const SAMPLE = { input: "3 3 2\n1 0 2\n0 1 1\n2 0 0\n", output: "3 2 4\n" };

const sampleBox = (page, name) => page.locator(`[data-sample-box="${name}"]`);
const codeBox = (page, name) => page.locator(`[data-code-box="${name}"]`);

test("pasted code becomes another problem, and each thing that is added gives more", async ({ app, page }) => {
  await app.pasteCode(MINE);
  await app.button("It is for another problem").dblclick();
  await sampleBox(page, "input").fill(`\ufeff${SAMPLE.input.replaceAll(" ", "\u00a0")}`);
  expect(await app.run()).toBe(SAMPLE.output);
  await app.click("Watch my program");
  await app.expectPane("board");
  await app.toLastStep();
  await expect(page.locator(".grids table", { hasText: /^a0/ })).toContainText("324");
  await app.reload();
  await expect(page.locator(".debugger")).toBeVisible();
  await app.click("Stop watching");

  // As it comes from a file on Windows, or from a blog.
  await sampleBox(page, "output").fill(`\ufeff${SAMPLE.output.replaceAll(" ", "\u00a0")}`);
  expect(await app.judge()).toBe("untested");
  await expect(page.locator("[data-sample]")).toHaveText("Sample 1: same output");

  await app.pane("problem");
  await codeBox(page, "right").fill(RIGHT.replace("c < m;", "c <;"));
  expect(await app.judge()).toBe("untested");
  await expect(app.verdict).toContainText(/The right program failed.*Error at line 6:\s*SyntaxError/s);

  await app.pane("problem");
  await codeBox(page, "right").fill(RIGHT);
  await expect(app.verdict).toContainText("The code or the problem has changed");
  await codeBox(page, "generator").fill(`${GENERATOR}throw new Error("no seed");`);
  expect(await app.judge()).toBe("untested");
  await expect(app.verdict).toContainText(/The generator failed.*says nothing about your program.*no seed/s);

  await app.pane("problem");
  await codeBox(page, "generator").fill(GENERATOR);
  expect(await app.judge()).toBe("WA");
  await expect(app.verdict.locator("h2")).toHaveText("The two programs differ");
  await expect(page.locator("[data-line]")).toHaveAttribute("data-line", "7");
  await app.reload();
  // Nobody has checked the right program, so its board is not called correct.
  await expect(page.locator("[data-line]")).toContainText("differs from the right program's board");
  await expect(page.locator("[data-line]")).not.toContainText(/correct|should/);
  await expect(page.locator(".parted caption").first()).toHaveText("Yours: a");
  await expect(page.locator(".parted .differs").first()).toBeVisible();
  await expect(page.locator(".cm-line.faulty")).toContainText("=== 7");
  await expect(page.locator(".right-lines [aria-current]")).toContainText("board[r][c] +=");
  await expectAccessible(page);

  // Back leaves the problem, which the list has once.
  await page.goBack();
  await page.goBack();
  await page.goBack();
  await expect(page.locator(".problem-name")).toContainText("Brick Breaker");
  await page.locator(".problem-name").click();
  await app.dialog.locator('[data-problem^="own-"]').click();
  await expect(app.editor).toContainText("=== 7");
});

test("truth values are T and F where two programs part, as in the debugger", async ({ app, page }) => {
  const right = RIGHT.replace('line.split(" ").map(Number)', 'line.split(" ").map((word) => word > 0)').replace(
    "+=",
    "||=",
  );
  await app.choose("another");
  await sampleBox(page, "input").fill("3 3 1\n1 0 1\n0 1 0\n0 0 0\n");
  await codeBox(page, "right").fill(right);
  await app.pasteCode(right.replace("r = n - 1", "r = n - 2"));
  expect(await app.judge()).toBe("WA");
  await expect(page.locator(".parted .differs")).toHaveText(["F", "T"]);
});

test("a search that is stopped can be taken up again", async ({ app, page }) => {
  await app.choose("another");
  await codeBox(page, "right").fill(RIGHT);
  await codeBox(page, "generator").fill('console.log("2 1 1\\n" + process.argv[2] + "\\n0");');
  await app.pasteCode(RIGHT);
  for (const start of ["Judge my code", "Search for 45 s more"]) {
    await app.click(start);
    await expect(page.locator(".verdict-pane")).toContainText("Testing:");
    await page.locator(".toolbar").getByRole("button", { name: "Stop" }).click();
    await expect(app.verdict.locator("h2")).toHaveText("Stopped");
  }
  await expect(app.button("Search for 45 s more")).toBeVisible();
});

test("a problem follows its other tab, and travels in a link that runs nothing", async ({
  app,
  page,
  browser,
  another,
}) => {
  await app.choose("another");
  await page.getByLabel("Title").fill("<b>Sums</b>");
  await sampleBox(page, "input").fill(SAMPLE.input);
  const second = await another(page.url());
  await codeBox(second.page, "right").fill(RIGHT);
  await expect(codeBox(page, "right")).toHaveValue(RIGHT);
  await app.click("Draft from the samples");
  await expect(codeBox(second.page, "generator")).toHaveValue(/^# DRAFT/);
  await expectAccessible(page);

  await app.showDialog("share");
  const linkBox = app.dialog.getByRole("textbox");
  const withoutRight = await linkBox.inputValue();
  await app.dialog.getByLabel("Include the right program").check();
  await expect.poll(async () => (await linkBox.inputValue()).length).toBeGreaterThan(withoutRight.length);

  const receiver = await new App(await browser.newPage()).start(page.url());
  await expect(receiver.notices).toContainText("not kept in this browser");
  await receiver.page.goto(await linkBox.inputValue());
  await expect(receiver.page.locator(".problem-name b")).toHaveText("<b>Sums</b>");
  await expect(codeBox(receiver.page, "right")).toHaveValue(RIGHT);
  // Every program runs in a frame.
  await expect(receiver.page.locator("iframe")).toHaveCount(0);
  await receiver.paste(`Try ${withoutRight}.`);
  await expect(codeBox(receiver.page, "right")).toHaveValue("");

  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Save as a file")]);
  await app.press("Escape");
  await page.locator(".problem-name").click();
  await app.click("Delete <b>Sums</b>, with its code");
  await expect(app.dialog.locator('[data-problem^="own-"]')).toHaveCount(0);
  await app.press("Escape");
  await app.drop({ "sums.json": Buffer.concat(await (await download.createReadStream()).toArray()) });
  await expect(codeBox(page, "right")).toHaveValue(RIGHT);
  await receiver.page.close();
});
