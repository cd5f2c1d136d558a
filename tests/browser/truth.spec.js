// What the page shows is what it means.

import { App, BRICKS, MOOYO, PAIRS, expect, hardBricks, holdWorkers, sceneOf, test } from "./support.js";

const RAGGED = "0 2 0\n1 1 1\n1 1";

async function chooseOneShot(app) {
  await app.dialog.getByRole("combobox", { name: "Problem" }).selectOption("Brick Breaker");
  await app.dialog.getByLabel("Shots (N)").fill("1");
  await app.click("Open it");
}

const NEXT_TEXTS = {
  async "after Esc"(app) {
    await app.press("Escape");
    await app.pasteHere(BRICKS);
  },
  async "over the refused one"(app) {
    await app.press("Control+a");
    await app.submit(BRICKS);
  },
  async "on the marked line"(app) {
    await app.pasteHere(BRICKS);
    await app.click("Open it");
  },
};

test("a choice of game and number holds for one text", async ({ blank: app }) => {
  for (const [how, pasteNext] of Object.entries(NEXT_TEXTS)) {
    await test.step(`it does not pass to a text pasted ${how}`, async () => {
      await app.show(MOOYO);
      await app.submit(RAGGED);
      await expect(app.dialog.getByRole("alert")).toBeVisible();
      await chooseOneShot(app);
      await expect(app.dialog.getByRole("alert")).toContainText("Line 3");
      await pasteNext(app);
      await expect(app.panel.locator(".output")).toHaveText("#1 2\n#2 2\n");
      await expect(app.task).toContainText("Drop 2 marbles");
    });
  }

  await test.step("overriding a header is announced, on every case and after a reload", async () => {
    await app.showDialog("open");
    await app.dialog.locator("textarea").fill(BRICKS);
    await chooseOneShot(app);
    await expect(app.notices).toContainText("Shots (N) is 1, as you chose");
    await app.click("Next case");
    await app.expectBoard([".2.", "111"]);
    await app.reload();
    await expect(app.panel).toContainText("Shots (N) is 1, as you chose");
  });
});

test("what is no longer true goes", async ({ blank: app, page }) => {
  await test.step("a dead end is told once, where it holds, and only while it does", async () => {
    const told = page.getByText("no solution");
    await app.show(PAIRS.replace("c1", "c101"));
    await app.press("Enter");
    await expect(app.caption).toContainText("red above it");
    await app.press("h", "h");
    await app.click("Solve from here");
    await expect(told).toHaveText(["There is no solution from here. Undo a move."]);
    await app.click("Undo");
    await expect(told).toHaveCount(0);

    await app.show(PAIRS.replace("c1", "01"));
    await app.click("Hint");
    await expect(told).toHaveText(["This puzzle has no solution."]);
    await app.tab("build");
    await app.click("Pair 1, upper half: red");
    await expect(app.status).toContainText("The solution is unique");
    await app.tab("play");
    await expect(told).toHaveCount(0);
  });

  await test.step("the box for copying by hand goes when its text is no longer the one to copy", async () => {
    await app.show(MOOYO);
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
    await app.click("Copy board");
    await expect(app.panel.locator("textarea")).toHaveValue(MOOYO.slice(4));
    await app.toLastStep();
    await expect(app.panel.locator("textarea")).toHaveCount(0);
  });
});

test("a long search @exhaustive", async ({ app, page }) => {
  const figure = async () => Number(await app.figure.textContent());
  let best;

  await test.step("shows its best so far, never claims proof, and stops", async () => {
    await app.show(hardBricks());
    await expect(app.status.getByText("Best so far")).toBeVisible();
    const first = await figure();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect.poll(() => page.workers().length).toBeGreaterThan(1);
    await expect.poll(figure, { timeout: 60_000 }).toBeLessThan(first);
    await app.click("Stop");
    await expect(app.button("Search again")).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(app.status.getByText("Best so far")).toBeVisible();
    await expect(app.panel).toContainText("not proven yet");
    best = await figure();
    await expect(page).toHaveURL(await app.sharedLink());
  });

  await test.step("gives a hint no worse than the best line held", async () => {
    await app.tab("play");
    await app.click("Hint");
    await expect(app.caption).toContainText("How many more than");
    expect(Number(/\d+/.exec(await app.caption.textContent())[0])).toBeLessThanOrEqual(best);
    await app.tab("watch");
    await expect(page).toHaveURL(await app.sharedLink());
  });

  await test.step("drops no better line that the page holds", async () => {
    // Searches that are stopped at their first report know less than the page does.
    await page.addInitScript(() =>
      new MutationObserver(
        () =>
          document.querySelector(".search button:not([hidden])")?.textContent === "Stop" &&
          document.querySelector(".search button").click(),
      ).observe(document, { subtree: true, attributes: true }),
    );
    await app.reload();
    await expect(app.button("Search again")).toBeVisible();
    expect(await figure()).toBeLessThanOrEqual(best);
    await expect(app.status).not.toContainText("The shots shown");

    await app.tab("play");
    await app.click("Solve from here");
    await expect(app.notices).toContainText("Better ones may exist");
    await expect(app.status).not.toContainText("The shots shown");
    expect(await figure()).toBeLessThanOrEqual(best);
  });
});

test("an answer that comes while Share is open reaches the timeline and the link", async ({ page }) => {
  const release = await holdWorkers(page);
  const app = await new App(page).start();
  await app.showDialog("share");
  await expect(app.counter).toHaveText("0 / 0");
  await release();
  await expect(app.status).toContainText("Proven");
  await expect(app.counter).not.toHaveText("0 / 0");
  expect(sceneOf(await app.copied("Copy link")).moves).toHaveLength(3);
});

test("a slow case hides no other answer, and a slow search shows life", async ({ app, page }) => {
  const [easy, hard] = ["1 3 2\n0 2 0\n1 1 1\n", hardBricks().slice(2)];
  await app.paste(`4\n${easy}${hard}${easy}${easy}`);
  await expect(app.panel.locator(".output")).toHaveText("#1 2\n(case 2: not proven yet)\n#3 2\n#4 2\n");
  await expect(app.panel).toContainText("3 of 4 cases solved");
  await app.click("Next case");
  const tried = page.getByText("positions tried");
  await expect(tried).toHaveText(/[1-9].* positions tried/);
  await expect(tried).not.toHaveText(await tried.textContent());
});

test("after a made puzzle is won, Another makes the next @exhaustive", async ({ app, page }) => {
  await app.showDialog("open");
  await app.dialog.getByLabel("Difficulty").selectOption("Easy");
  await app.click("New puzzle");
  await expect(app.panel).toContainText("Made from seed");
  const first = await app.sharedLink();
  await expect(app.status).toContainText("The best possible");
  await app.click("Solve from here");
  const columns = /Columns? ([\d, ]+)/.exec(await app.status.textContent())[1].split(", ");
  await app.tab("play");
  const { width, height } = sceneOf(first).puzzle.board;
  await app.shoot(columns.map(Number), [height, width]);
  await expect(page.locator(".confetti")).toBeAttached();
  await app.reload();
  await app.click("Another puzzle");
  await expect(app.button("Hint")).toBeVisible();
  expect(await app.sharedLink()).not.toBe(first);
});
