// Watching: the first visit, the steps, and what the board explains.

import { IS_EXHAUSTIVE } from "./exhaustive.js";
import { BRICKS, MOOYO, PAIRS, PUYO, expect, expectAccessible, tallMooyo, test } from "./support.js";

test.describe("a stranger", () => {
  test.use({ unfolds: false });

  test("sees the task and its answer among few controls, and finds the rest when it is wanted", async ({
    app,
    page,
  }) => {
    const controls = (within) => within.locator(":is(button, a, input, select, textarea, summary):visible");
    await expect(app.status).toContainText("Proven");
    await expect(app.task).toContainText("Drop 3 marbles to leave the fewest bricks:");
    await expect(controls(page)).toHaveCount(16);
    await expect(page.locator(".output, .now:visible")).toHaveCount(0);
    await expectAccessible(page);

    await app.click("Next step");
    await expect(page.locator(".progress-row")).toContainText("47 bricks left", { useInnerText: true });
    await page.locator("summary").first().focus();
    await app.press("Tab", "Enter");
    await expect(page.locator(".output")).toHaveText("#1 0");
    await app.reload();
    await expect(page.locator(".output")).toHaveText("#1 0");
    await expect(page.locator(".steps")).toHaveCount(0);

    await app.showDialog("share");
    await expect(controls(app.dialog)).toHaveCount(4);
    await expect(app.button("Copy link")).toBeFocused();
    await app.dialog.getByText("More").click();
    await expect(app.button("PNG of this step")).toBeVisible();
    await app.press("Escape");

    await app.choose("migration");
    await expect(app.task).toContainText("populations differ by 15 to 35");
    await app.paste(MOOYO);
    await expect(app.button("Copy output")).toBeVisible();
    await expect(page.locator("nav button:visible")).toHaveText(["Watch", "Build", "Code"]);
  });
});

test("a first visit", async ({ app, page, another }) => {
  await test.step("the home page is a solved example", async () => {
    await expect(app.status).toContainText("Proven");
    await expect(app.figure).toHaveText("0");
    await app.press("ArrowRight");
    await expect(app.caption).toContainText("Shot 1");
    await app.press("ArrowLeft");
    await expect(app.caption).toContainText("The board starts");
    await app.press("End");
    await expect(app.counter).toHaveText(/^(\d+) \/ \1$/);
    await app.press("Home", " ");
    await expect(app.counter).toHaveText(/^[2-9] \//);
    await app.press(" ");
    await expect(app.button("Play the steps")).toBeVisible();
  });

  await test.step("the heading and the tab name the problem, and lead to the others", async () => {
    await app.show(MOOYO);
    await expect(app.task).toContainText("3 or more touching cells");
    await expect(page).toHaveTitle("Mooyo Mooyo · BOJ 16768 – Chainfall");
    await app.choose("shark");
    await expect(page).toHaveTitle(/^Shark/);
    await page.goBack();
    await expect(page.locator(".heading b")).toContainText("Mooyo");
  });

  await test.step("a replay ends on its bare board, and so does a link made there", async () => {
    await app.show(MOOYO);
    await page.getByLabel("Speed").selectOption("16×");
    await app.click("Play the steps");
    await expect(app.caption).toHaveText("The end: 2 rounds of popping. 1 cell on the board.");
    await expect(page.locator(".now")).toHaveText("2");
    const reader = await another(await app.sharedLink());
    await expect(reader.caption).toContainText("The end");
    await app.reload();
    await expect(app.caption).toContainText("The end");
    await app.press("ArrowLeft");
    await expect(app.caption).toHaveText("1 cell falls.");
  });
});

const GAMES = [
  {
    name: "bricks",
    input: BRICKS,
    figure: "2",
    output: "#1 2\n#2 2\n",
    start: ["1...", "41.2", "1111"],
    steps: 3,
    sentence: "Wave 1: the 4 at [1][0] reaches 3 cells each way and breaks 3 bricks.",
    then: ["....", "....", ".111"],
    end: ["....", "....", ".11."],
  },
  {
    name: "mooyo",
    input: MOOYO,
    figure: "2",
    output: "0000000000\n0000000000\n0030000000\n",
    start: ["2.........", "123.......", "112......."],
    steps: 4,
    sentence: "Round 2: a group is big enough to pop (colour 2 × 3).",
    then: ["..........", "..3.......", "222......."],
    end: ["..........", "..........", "..3......."],
  },
  {
    name: "puyo",
    input: PUYO,
    figure: "2",
    output: "2\n",
    start: [".Y....", ".G....", "GGY...", "GYYR.."],
    steps: 2,
    sentence: "4 cells pop.",
    then: [".Y....", "......", "..Y...", ".YYR.."],
    end: ["......", "...R.."],
  },
];

test("paste, solve, step both ways, and reopen the link", async ({ app, another }) => {
  const reader = await another();
  for (const game of IS_EXHAUSTIVE ? GAMES : GAMES.slice(0, 1)) {
    await test.step(game.name, async () => {
      await app.page.bringToFront();
      await app.paste(game.input);
      await expect(app.figure).toHaveText(game.figure);
      expect(await app.copied("Copy output")).toBe(game.output);
      await app.expectBoard(game.start);

      await app.toLastStep();
      await app.expectBoard(game.end);
      await app.press("Home");
      for (let step = 0; step <= game.steps; step++) await app.click("Next step");
      await app.click("Step back");
      await expect(app.caption).toHaveText(game.sentence);
      await app.expectBoard(game.then);

      await reader.start(await app.sharedLink());
      await expect(reader.caption).toHaveText(game.sentence);
      await reader.expectBoard(game.then);
      await expect(reader.figure).toHaveText(game.figure);
    });
  }
});

test("the steps and the cells", async ({ blank: app, page }) => {
  await test.step("a cell says why it stays, under the number that its column has", async () => {
    await app.show(MOOYO);
    await expect(app.caption).toHaveAttribute("data-hint", /point at a cell/);
    await page.mouse.move(...(await app.pointOf(2, 2, 3, 10)));
    await expect(app.caption).toHaveText("[2][2] colour 2 stays: its group has 1, and needs 3.");
    await app.show(PAIRS);
    await app.tab("watch");
    await page.mouse.move(...(await app.pointOf(12, 1, 13, 6)));
    await expect(app.caption).toHaveText("Row 12, column 2: red stays: its group has 3, and needs 4.");
  });

  await test.step("the list of steps and the scrubber jump, and a step copies as text", async () => {
    await app.show(MOOYO);
    await page.getByRole("button", { name: /^2 ?3 cells pop/ }).click();
    expect(await app.copied("Copy board")).toBe("2000000000\n0230000000\n0020000000\n");
    await page.getByRole("slider").fill("5");
    await expect(app.counter).toHaveText("5 / 6");
  });

  await test.step("pointing at a cell gives its place, and why it went", async () => {
    await app.show(BRICKS);
    await expect(app.status).toContainText("Proven");
    await app.press("ArrowRight", "ArrowRight", "ArrowRight");
    await page.mouse.move(...(await app.pointOf(1, 3, 3, 4)));
    await expect(app.caption).toHaveText("[1][3] brick 2 was removed: reached by the 4 at [1][0] in wave 1.");
    await app.press("Shift+ArrowDown");
    await expect(app.caption).toHaveText(
      "[2][3] brick 1 is about to be removed: reached by the 2 at [1][3] in wave 2.",
    );
  });
});

test("a tall board", async ({ blank: app, page }) => {
  await test.step("a tall board keeps its cells readable, and the view follows the action", async () => {
    await app.show(tallMooyo(100));
    await expect(page.locator(".overview")).toBeVisible();
    const viewport = page.locator(".viewport");
    expect(await viewport.evaluate((element) => element.scrollHeight)).toBeGreaterThan(100 * 30);
    await page.locator(".overview").click({ position: { x: 10, y: 2 } });
    await expect.poll(() => viewport.evaluate((element) => element.scrollTop)).toBe(0);
    await app.press("ArrowRight");
    await expect
      .poll(() => viewport.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight))
      .toBeLessThan(2);
  });

  await test.step("a tall board can be seen whole, and presented with a clicker", async () => {
    await app.press("Home");
    await app.click("Whole board");
    expect(await page.locator(".viewport").evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
    const { x, y, width, height } = await app.canvas.boundingBox();
    await page.mouse.move(x + width - 4, y + height - 4);
    await expect(app.caption).toContainText("[99][9]");
    await page.mouse.move(0, 0);
    await app.click("Present");
    await expect(app.panel).toBeHidden();
    await app.press("PageDown", "PageDown", "PageUp");
    await expect(app.counter).toHaveText(/^1 \//);
    await expectAccessible(page);
    await app.press("Escape");
    await expect(app.panel).toBeVisible();
  });
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false, colorScheme: "dark" });
  test("each problem has a plain page", async ({ page }) => {
    await page.goto("./problems/index.html");
    await page.getByRole("link", { name: /SWEA 5656/ }).click();
    await expect(page.locator("main")).toContainText(/Time limit 3 s.*The marble breaks.*Sample 1.*#1 \d+/s);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(19, 23, 37)");
    await page.getByRole("link", { name: "한국어" }).click();
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", "벽돌 깨기 (SWEA 5656)");
    await expect(page.locator(".open")).toHaveAttribute("href", /^\.\.\/#cf2/);
  });
});
