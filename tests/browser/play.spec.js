import { BRICKS, PAIRS, expect, hardBricks, sceneOf, test } from "./support.js";

test("shots are aimed, played, undone and hinted, beside the optimum", async ({ blank: app, page }) => {
  await app.show(BRICKS);
  await app.tab("play");
  await expect(app.status).toContainText("The best possible is 2");
  await page.mouse.move(...(await app.pointOf(2, 3, 3, 4)));
  await expect(app.caption).toHaveText("Column 3 breaks 2 bricks.");
  await app.shoot([3]);
  await expect(app.status).toContainText("1 shot left");
  await app.shoot([2]);
  await expect(app.caption).toHaveText("5 left, but 2 is possible.");
  await app.click("Undo");
  await app.expectBoard(["1...", "41..", "111."]);
  await app.click("Redo");
  await app.expectBoard(["1...", "41..", "11.."]);

  await test.step("solve from here finishes the player's own line", async () => {
    await app.click("Undo");
    await app.click("Solve from here");
    await expect(app.status).toContainText(/The shots shown \(3, \d\) leave 5/);
    await app.click("Show the best moves");
    await app.toLastStep();
    await app.expectBoard([".11."]);
  });

  await test.step("a challenge from Play opens to play, and shows no solution", async () => {
    await app.tab("play");
    await app.press("Enter", "Enter");
    await expect(app.status).toContainText("1 shot left");
    await app.start(await app.sharedLink());
    await expect(app.status).toContainText(/2 shots left.*The best possible is 2/);
    await expect(page.locator("main")).not.toContainText(/Columns? \d|Shot 1/);
  });

  await test.step("the hint gives every column its value, and the keys play it out", async () => {
    await app.press("h");
    await expect(app.panel.locator("ul li")).toHaveText(
      [2, 5, 5, 5].map((left, col) => `Column ${col}: The best from there leaves ${left}.`),
    );
    await app.press("ArrowLeft", "ArrowLeft", "Enter", "Enter");
    await expect(app.caption).toHaveText("2 left. Nobody can do better!");
    await expect(app.status.getByText("Solved!")).toBeVisible();
  });
});

test("another simulator's puzzle opens, is played to solved, and is shared", async ({ blank: app, page }) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  await app.start(`./#${PAIRS}`);
  await expect(app.task).toContainText("Place the pairs to clear the whole board: 4 or more");
  await expect(app.caption).toHaveText("3U: red in column 3, green above it.");
  await app.press("Enter");
  await app.reload();
  await expect(app.caption).toHaveText("There are no pairs left.");
  await app.press("u", "h");
  await expect(app.caption).toHaveText("Hint, 3R: red in column 3, green to its right.");
  await app.press("z", "ArrowUp", "Enter");
  await expect(app.caption).toHaveText("Solved in 1 move!");
  await expect(app.status).toContainText("Chain 1 · 240 points");

  await app.tab("watch");
  await app.press("End", "ArrowLeft");
  await app.showDialog("share");
  expect(await app.copied("ishikawapuyo link")).toBe(PAIRS.replace("c1", "cg"));
  const link = await app.copied("Copy link");
  await app.press("Escape");

  await test.step("all solutions can be browsed", async () => {
    await app.paste(PAIRS.replace("__200", "__210"));
    await app.tab("watch");
    await app.click("Find all");
    await expect(app.status).toContainText(/There are \d+ solutions/);
    await app.panel.getByRole("button", { name: /^1 ?1U$/ }).click();
    await app.press("ArrowRight");
    await expect(app.caption).toContainText("Move 1, 1U");
  });

  await app.start(link);
  await expect(app.caption).toHaveText("8 cells pop, for 240 points.");
  await app.submit("https://puyonexus.com/chainsim/?w=6&h=12&chain=3000");
  await expect(app.dialog.getByRole("alert")).toContainText("iron");
  expect([...hosts]).toEqual(["127.0.0.1"]);
});

test("every example opens", async ({ app }) => {
  for (const [problem, count] of Object.entries({ bricks: 5, mooyo: 5, puyo: 10 })) {
    await app.choose(problem);
    for (let index = 0; index < count; index++) {
      await app.press("o");
      const tile = app.dialog.locator(".tile").nth(index);
      const title = await tile.textContent();
      await tile.dispatchEvent("click");
      await expect(app.panel.getByRole("heading", { name: `Example: ${title}.` })).toBeVisible();
    }
  }
});

test("New puzzle follows its seed and chain, and a pair puzzle has one solution", async ({ app }) => {
  await app.choose("puyo");
  async function make(kind, fields) {
    await app.showDialog("open");
    await app.dialog.getByLabel("With pairs to place").setChecked(kind === "Pairs");
    for (const [label, value] of Object.entries(fields)) {
      await app.dialog.getByLabel(label, { exact: true }).fill(value);
    }
    // A second press would cancel it, if a double click counted twice.
    await app.button("New puzzle").dblclick();
    await expect(app.dialog).toBeHidden();
    await expect(app.panel).toContainText(`Made from seed ${fields.Seed}`);
    return sceneOf(await app.sharedLink()).puzzle;
  }
  const first = await make("Puyo", { "Chain length": "7", Seed: "12" });
  await expect(app.figure).toHaveText("7");
  await make("Pairs", { Seed: "3" });
  await expect(app.button("Drop")).toBeVisible();
  await app.tab("watch");
  await app.tab("build");
  await expect(app.status).toContainText("The solution is unique");
  expect(await make("Puyo", { "Chain length": "7", Seed: "12" })).toEqual(first);
});

test("a hint only interrupts the search for the optimum", async ({ blank: app }) => {
  await app.show(hardBricks(), "challenge");
  await app.click("Hint");
  await expect(app.caption).toContainText("How many more than");
  await app.press("ArrowLeft", "Enter");
  await expect(app.status).toContainText("29 shots left");
  await expect(app.button("Stop")).toBeVisible();
});
