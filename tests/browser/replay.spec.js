import { BRICKS, MOOYO, PUYO, expect, hardBricks, tallMooyo, test } from "./support.js";

test("opens on a solved example, and the keys work at once", async ({ app }) => {
  await expect(app.status).toContainText("Proven");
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
    sentence: "Round 2: a group is big enough (3 of colour 2).",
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

for (const game of GAMES) {
  test(`${game.name}: paste, solve, step both ways, and reopen the link`, async ({ app, another }) => {
    await app.paste(game.input);
    await expect(app.figure).toHaveText(game.figure);
    expect(await app.copied("Copy output")).toBe(game.output);
    await app.expectBoard(game.start);

    await app.click("Last step");
    await app.expectBoard(game.end);
    await app.click("First step");
    for (let step = 0; step <= game.steps; step++) await app.click("Next step");
    await app.click("Step back");
    await expect(app.caption).toHaveText(game.sentence);
    await app.expectBoard(game.then);

    const reader = await another(await app.sharedLink());
    await expect(reader.caption).toHaveText(game.sentence);
    await reader.expectBoard(game.then);
    await expect(reader.figure).toHaveText(game.figure);
  });
}

test("the list of steps and the scrubber jump, and a step copies as text", async ({ app, page }) => {
  await app.paste(MOOYO);
  await page.getByRole("button", { name: /^2 ?3 cells pop/ }).click();
  expect(await app.copied("Copy board")).toBe("2000000000\n0230000000\n0020000000\n");
  await page.getByRole("slider").fill("5");
  await expect(app.counter).toHaveText("5 / 6");
});

test("pointing at a cell gives its place, and why it went", async ({ app, page }) => {
  await app.paste(BRICKS);
  await expect(app.status).toContainText("Proven");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await page.mouse.move(...(await app.pointOf(1, 3, 3, 4)));
  await expect(app.caption).toHaveText("[1][3] brick 2 is gone: reached by the 4 at [1][0] in wave 1.");
  await app.press("Shift+ArrowDown");
  await expect(app.caption).toHaveText("[2][3] brick 1 is about to go: reached by the 2 at [1][3] in wave 2.");
});

test("the case picker survives a reload", async ({ app, page }) => {
  await app.paste(BRICKS);
  await app.click("Next case");
  await app.expectBoard([".2.", "111"]);
  await page.reload();
  await app.expectBoard([".2.", "111"]);
  await app.click("Previous case");
  await app.expectBoard(["1...", "41.2", "1111"]);
});

test("a tall board keeps its cells readable, and the view follows the action", async ({ app, page }) => {
  await app.paste(tallMooyo(100));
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

test("a long search shows its best so far, never claims proof, and stops", async ({ app, page }) => {
  await app.paste(hardBricks());
  await expect(app.status).toContainText("Best so far");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await app.click("Stop");
  await expect(app.button("Search again")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.status).toContainText("Best so far");
  await expect(app.panel).toContainText("Not proven yet");
});
