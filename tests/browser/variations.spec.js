import { BRICKS, PAIRS, expect, test } from "./support.js";

test("another move after Undo keeps the first line, through a reload, Build and Back", async ({ app, page }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await expect(app.status).toContainText("The best possible is 2");
  await app.shoot([3, 2]);
  await app.click("Undo");
  await app.shoot([0]);
  const own = ["3 2 |  | 5 left", "↳ 3 0 |  | 5 left"];
  await app.expectLines(own);
  await app.reload();
  await app.expectLines(own);
  await app.press("u", "u", "y", "y");
  await expect(app.lines.last()).toHaveAttribute("aria-current", "true");
  await app.lines.first().click();
  await app.expectBoard(["1...", "41..", "11.."]);

  await app.tab("watch");
  const all = ["0 0 | Solver's best | 2 left", "3 2 | Yours | 5 left", "↳ 3 0 | Yours | 5 left"];
  await app.expectLines(all);
  await app.tab("build");
  await app.reload();
  await app.click("Mirror");
  await page.goBack();
  await app.tab("watch");
  await app.expectLines(all);
  await expect(app.lines.nth(1)).toHaveAttribute("aria-current", "true");
});

test("undoing an edit brings back the lines of the board before it", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.shoot([3]);
  await app.tab("build");
  await app.click("Mirror");
  await app.click("Undo");
  await app.tab("play");
  await expect(app.status).toContainText("1 shot left");
});

test("each case of a paste keeps its own lines", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.shoot([3, 2]);
  await app.click("Next case");
  await app.expectBoard([".2.", "111"]);
  await app.reload();
  await app.click("Previous case");
  await app.expectLines(["3 2 |  | 5 left"]);
});

test("Play never shows the solver's line, nor starts on it", async ({ app }) => {
  await app.paste(PAIRS);
  await app.tab("watch");
  await expect(app.status).toContainText("Solution: 3R");
  await app.tab("play");
  await app.press("Enter");
  await app.tab("watch");
  await app.expectLines(["3R | Solver's best | solved", "3U | Yours | ended"]);
  await app.lines.first().click();
  await app.tab("play");
  await app.expectLines(["3U |  | ended"]);
  await expect(app.caption).toContainText("3U: red in column 3");
});

test("Greedy fails offers the greedy line beside the best one", async ({ app }) => {
  await app.showDialog("open");
  await app.click("Greedy fails");
  await expect(app.lines).toHaveText([/Greedy\d+ left/, /Solver's best\d+ left/]);
  const [greedy, best] = (await app.lines.locator(".result").allTextContents()).map((text) => parseInt(text));
  expect(greedy).toBeGreaterThan(best);
  await app.lines.first().click();
  await expect(app.status).toContainText(`leaves ${greedy}`);
  await app.reload();
  await expect(app.status).toContainText(`leaves ${greedy}`);
  await expect(app.lines).toHaveCount(2);
});
