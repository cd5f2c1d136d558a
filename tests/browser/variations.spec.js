// The lines of moves that are kept for a puzzle.

import { BRICKS, PAIRS, expect, test } from "./support.js";

test("a player's lines outlast Undo, another case, a reload, an edit and Back", async ({ app, page }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await expect(app.status).toContainText("The best possible is 2");
  await app.shoot([3, 2]);
  await app.click("Undo");
  await app.shoot([0]);
  const own = ["3 2 |  | 5 left", "↳ 3 0 |  | 5 left"];
  await app.expectLines(own);

  await app.click("Next case");
  await expect(app.status).toContainText("1 shot left");
  await app.expectBoard([".2.", "111"]);
  await app.reload();
  await app.click("Previous case");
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

  await app.tab("build");
  await app.click("Mirror");
  await app.click("Undo");
  await app.tab("play");
  await expect(app.status).toContainText("0 shots left");
});

test("the solver's line is never shown in Play, and the greedy one is beside it in Watch", async ({ blank: app }) => {
  await app.show(PAIRS, "replay");
  await expect(app.status).toContainText("Solution: 3R");
  await app.tab("play");
  await app.press("Enter");
  await app.tab("watch");
  await app.expectLines(["3R | Solver's best | solved", "3U | Yours | not solved"]);
  await app.lines.first().click();
  await app.tab("play");
  await app.expectLines(["3U |  | not solved"]);
  await expect(app.caption).toContainText("3U: red in column 3");

  await app.tab("watch");
  await app.choose("bricks");
  await app.showDialog("open");
  await app.click("Greedy fails");
  await expect(app.lines).toHaveText([/Greedy\d+ left/, /Solver's best\d+ left/]);
  const [greedy, best] = (await app.lines.locator(".result").allTextContents()).map((text) => parseInt(text));
  expect(greedy).toBeGreaterThan(best);
  await app.lines.first().click();
  await expect(app.status).toContainText(`leave ${greedy}`);
  await app.reload();
  await expect(app.status).toContainText(`leave ${greedy}`);
  await expect(app.lines).toHaveCount(2);
});
