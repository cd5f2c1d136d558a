import { BRICKS, PAIRS, expect, hardBricks, test } from "./support.js";

test("aim, shoot, undo and redo with the mouse, beside the optimum", async ({ app, page }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await expect(app.status).toContainText("The best possible is 2");
  await page.mouse.move(...(await app.pointOf(2, 3, 3, 4)));
  await expect(app.caption).toHaveText("Column 3 breaks 2 bricks.");
  await page.mouse.click(...(await app.pointOf(2, 3, 3, 4)));
  await expect(app.status).toContainText("1 shot left");
  await page.mouse.click(...(await app.pointOf(2, 2, 3, 4)));
  await expect(app.caption).toHaveText("5 left, but 2 is possible.");
  await app.click("Undo");
  await app.expectBoard(["1...", "41..", "111."]);
  await app.click("Redo");
  await app.expectBoard(["1...", "41..", "11.."]);
});

test("the hint gives every column its value, and the keys play it out", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.press("h");
  await expect(app.panel.locator("ul li")).toHaveText(
    [2, 5, 5, 5].map((left, col) => `Column ${col}: The best from there leaves ${left}.`),
  );
  await app.press("ArrowLeft", "ArrowLeft", "Enter", "Enter");
  await expect(app.caption).toHaveText("2 left. Nobody can do better!");
  await expect(app.status.getByText("Solved!")).toBeVisible();
});

test("solve from here finishes the player's own line", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  await app.click("Solve from here");
  await expect(app.status).toContainText(/The line on show \(3, \d\) leaves 5/);
  await app.click("Show the best line");
  await app.click("Last step");
  await app.expectBoard([".11."]);
});

test("a challenge opens to play, and shows no solution", async ({ app, another }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.press("ArrowLeft", "Enter");
  const friend = await another(await app.sharedLink());
  await expect(friend.status).toContainText("2 shots left");
  await expect(friend.status).toContainText("The best possible is 2");
  await expect(friend.page.locator("main")).not.toContainText(/Columns? \d|Shot 1/);
});

test("an imported puzzle is played to solved, and shared", async ({ app, another, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).hostname));
  await app.paste(PAIRS);
  await expect(app.status).toContainText("Clear the whole board.");
  await expect(app.caption).toHaveText("3U: red in column 3, green above it.");
  await app.press("Enter");
  await expect(app.caption).toHaveText("There are no pairs left.");
  await app.press("u", "ArrowUp", "Enter");
  await expect(app.caption).toHaveText("Solved in 1 move!");
  await expect(app.status).toContainText("Chain 1 · 240 points");

  await app.tab("watch");
  await app.press("End");
  await app.showDialog("share");
  expect(await app.copied("ishikawapuyo link")).toBe(PAIRS.replace("c1", "cg"));
  const friend = await another(await app.copied("Copy link"));
  await expect(friend.caption).toHaveText("8 cells pop, for 240 points.");
  expect(requests.filter((host) => host !== "127.0.0.1")).toEqual([]);
});

test("a pair's hint aims it, and all solutions can be browsed", async ({ app }) => {
  await app.paste(PAIRS);
  await app.click("Hint");
  await expect(app.caption).toHaveText("Hint, 3R: red in column 3, green to its right.");
  await app.paste(PAIRS.replace("__200", "__210"));
  await app.tab("watch");
  await app.click("Find all");
  await expect(app.status).toContainText("solutions: not unique");
  await app.panel.getByRole("button", { name: /^1 ?1U$/ }).click();
  await app.press("ArrowRight");
  await expect(app.caption).toContainText("Move 1, 1U");
});

test("a cell that we lack is refused by name", async ({ app }) => {
  await app.submit("https://puyonexus.com/chainsim/?w=6&h=12&chain=3000");
  await expect(app.dialog.getByRole("alert")).toContainText("iron");
});

test("every example opens", async ({ app }) => {
  for (const shelf of ["Bricks", "Mooyo", "Puyo", "Pairs"]) {
    for (let index = 0; index < 5; index++) {
      await app.showDialog("open");
      await app.dialog.getByRole("button", { name: shelf, exact: true }).click();
      const tile = app.dialog.locator(".tile").nth(index);
      const title = await tile.textContent();
      await tile.click();
      await expect(app.panel.getByRole("heading", { name: title, exact: true })).toBeVisible();
    }
  }
});

test("New puzzle makes a chain of the chosen length, the same for the same seed", async ({ app }) => {
  const links = [];
  for (let time = 0; time < 2; time++) {
    await app.showDialog("open");
    await app.dialog.getByRole("button", { name: "Puyo", exact: true }).click();
    await app.dialog.getByLabel("Chain", { exact: true }).fill("7");
    await app.dialog.getByLabel("Seed").fill("12");
    await app.click("New puzzle");
    await expect(app.dialog).toBeHidden();
    await expect(app.figure).toHaveText("7");
    links.push(await app.sharedLink());
  }
  expect(links[1]).toBe(links[0]);
});

test("a new pair puzzle has exactly one solution", async ({ app }) => {
  await app.showDialog("open");
  await app.dialog.getByRole("button", { name: "Pairs", exact: true }).click();
  await app.dialog.getByLabel("Seed").fill("3");
  await app.click("New puzzle");
  await expect(app.button("Drop")).toBeVisible();
  await app.tab("watch");
  await app.tab("build");
  await expect(app.status).toContainText("The solution is unique");
});

test("the case picker keeps the mode", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("play");
  await app.click("Next case");
  await expect(app.status).toContainText("1 shot left");
  await app.expectBoard([".2.", "111"]);
});

test("a hint only interrupts the search for the optimum", async ({ app }) => {
  await app.paste(hardBricks());
  await app.tab("play");
  await app.click("Hint");
  await expect(app.caption).toContainText("How many more than");
  await app.press("ArrowLeft", "Enter");
  await expect(app.status).toContainText("29 shots left");
  await expect(app.button("Stop")).toBeVisible();
});
