// What the page shows is what it means.

import { App, BRICKS, MOOYO, PAIRS, PUYO, expect, hardBricks, holdWorkers, sceneOf, test } from "./support.js";

const RAGGED = "0 2 0\n1 1 1\n1 1";

async function chooseOneShot(app) {
  await app.dialog.getByRole("combobox", { name: "Game" }).selectOption("Brick Breaker");
  await app.dialog.getByLabel("Shots (N)").fill("1");
  await app.click("Open it");
}

const NEXT_TEXTS = {
  "after Esc": async (app) => (await app.press("Escape"), await app.pasteHere(BRICKS)),
  "over the refused one": async (app) => (await app.press("Control+a"), await app.submit(BRICKS)),
  "on the marked line": async (app) => (await app.pasteHere(BRICKS), await app.click("Open it")),
};
for (const [how, pasteNext] of Object.entries(NEXT_TEXTS)) {
  test(`a choice of game and number does not pass to a text pasted ${how}`, async ({ app }) => {
    await app.submit(RAGGED);
    await expect(app.dialog.getByRole("alert")).toBeVisible();
    await chooseOneShot(app);
    await expect(app.dialog.getByRole("alert")).toContainText("Line 3");
    await pasteNext(app);
    await expect(app.panel.locator(".output")).toHaveText("#1 2\n#2 2\n");
    await expect(app.status).toContainText("after 2 shots");
  });
}

test("overriding a header is announced, on every case and after a reload", async ({ app }) => {
  await app.showDialog("open");
  await app.dialog.locator("textarea").fill(BRICKS);
  await chooseOneShot(app);
  await expect(app.notices).toContainText("Shots (N) is 1, as you chose");
  await app.click("Next case");
  await app.expectBoard([".2.", "111"]);
  await app.reload();
  await expect(app.panel).toContainText("Shots (N) is 1, as you chose");
});

test("the columns named are those of the line on show", async ({ another }) => {
  const app = await another("./#cf1i0032212203j11a110113Rme8");
  await expect(app.status).toContainText("Proven");
  await expect(app.caption).toContainText("column 2");
  await expect(app.status).toContainText("Column 2");
  await app.expectLines(["2 | From the link | 3 left", "0 | Solver's best | 3 left"]);
});

test("Back closes a dialog, and changes nothing behind or ahead", async ({ app, page }) => {
  await app.paste(MOOYO);
  await app.paste(PUYO);
  await app.paste(BRICKS);
  await page.goBack();
  await app.expectBoard(["GYYR.."]);
  const link = page.url();
  for (const name of ["share", "open", "settings"]) {
    await app.showDialog(name);
    await page.evaluate(() => history.back());
    await expect(app.dialog).toBeHidden();
    await expect(page).toHaveURL(link);
    expect(await app.sharedLink()).toBe(link);
  }
  await page.goForward();
  await app.expectBoard(["41.2", "1111"]);
});

test("on the first entry too Back closes a dialog, and the next Back leaves", async ({ app, page }) => {
  await app.showDialog("share");
  const link = page.url();
  await page.evaluate(() => history.back());
  await expect(app.dialog).toBeHidden();
  await expect(page).toHaveURL(link);
  await app.press("ArrowRight");
  await expect(page).not.toHaveURL(link);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("the box for copying by hand goes when its text is no longer the one to copy", async ({ app, page }) => {
  await app.paste(MOOYO);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await app.click("Copy board");
  await expect(app.panel.locator("textarea")).toHaveValue(MOOYO.slice(4));
  await app.click("Last step");
  await expect(app.panel.locator("textarea")).toHaveCount(0);
});

test("a challenge's ishikawapuyo link has no solution, from Watch too", async ({ app }) => {
  await app.paste(PAIRS);
  await app.tab("watch");
  await expect(app.status).toContainText("Solution: 3R");
  await app.showDialog("share");
  await app.click("Challenge");
  expect(await app.copied("ishikawapuyo link")).toBe(PAIRS);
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

test("no search drops a better line that the page holds", async ({ app, page }) => {
  const figure = async () => Number(await app.figure.textContent());
  await app.paste(hardBricks());
  await expect(app.figure).toHaveText(/\d/);
  const first = await figure();
  await expect.poll(figure, { timeout: 60_000 }).toBeLessThan(first);
  await app.click("Stop");
  await expect(app.button("Search again")).toBeVisible();
  const best = await figure();
  await expect(page).toHaveURL(await app.sharedLink());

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
  await expect(app.status).not.toContainText("The line on show");

  await app.tab("play");
  await app.click("Solve from here");
  await expect(app.notices).toContainText("It is not proven");
  await expect(app.status).not.toContainText("The line on show");
  expect(await figure()).toBeLessThanOrEqual(best);
});

test("a hint's values are no worse than the best line held", async ({ app }) => {
  await app.paste(hardBricks());
  await expect(app.figure).toHaveText(/\d/);
  const first = Number(await app.figure.textContent());
  await expect(app.figure).not.toHaveText(`${first}`, { timeout: 60_000 });
  await app.click("Stop");
  await expect(app.button("Search again")).toBeVisible();
  const best = Number(await app.figure.textContent());
  await app.tab("play");
  await app.click("Hint");
  await expect(app.caption).toContainText("How many more than");
  expect(Number(/\d+/.exec(await app.caption.textContent())[0])).toBeLessThanOrEqual(best);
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

test("a dead end is told once, where it holds, and only while it does", async ({ app, page }) => {
  const told = page.getByText("no solution");
  await app.paste(PAIRS.replace("c1", "c101"));
  await app.press("Enter");
  await expect(app.caption).toContainText("red above it");
  await app.press("h", "h");
  await app.click("Solve from here");
  await expect(told).toHaveText(["There is no solution from here. Undo a move."]);
  await app.click("Undo");
  await expect(told).toHaveCount(0);

  await app.paste(PAIRS.replace("c1", "01"));
  await app.click("Hint");
  await expect(told).toHaveText(["This puzzle has no solution."]);
  await app.tab("build");
  await app.click("Pair 1, child: red");
  await expect(app.status).toContainText("The solution is unique");
  await app.tab("play");
  await expect(told).toHaveCount(0);
});

test("an error about a link names no line, and one brick is singular", async ({ app, page }) => {
  await page.goto("./#cf1i0032212203j11a110113Rm");
  await expect(app.notices).toHaveText(/^The link is cut short/);
  await page.goto("./#nothing");
  await expect(app.notices).toHaveText(/^This link holds no board/);
  await app.submit("https://puyonexus.com/chainsim/?w=6&h=12&chain=3000");
  await expect(app.dialog.getByRole("alert")).toHaveText(/^Column 3, row 1/);
  await app.paste("1\n1 2 1\n1 1\n");
  await expect(app.status).toContainText("1brick left after 1 shot");
});
