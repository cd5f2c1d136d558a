// Stepping inside a step, the search tree, and a problem's own page.

import { readFileSync } from "node:fs";
import { code, examples, linkFragment, read, trace } from "chainfall";
import { GifReader } from "omggif";
import { BRICKS, MOOYO, PUYO, expect, expectAccessible, sceneOf, test } from "./support.js";

const lit = (page) => page.locator('.listing [aria-current="true"]');
const node = (page, name) => page.getByRole("button", { name: new RegExp(`^After columns? ${name}:`) });

async function stepInside(app) {
  await app.press("ArrowDown");
  await expect(app.page.locator(".listing")).toBeAttached();
}

async function saved(app, name) {
  const download = app.page.waitForEvent("download");
  await app.page.getByRole("button", { name }).click();
  return readFileSync(await (await download).path());
}

test("the page shows the engine's small steps, forwards and backwards across steps", async ({ app, page }) => {
  await app.paste(MOOYO);
  await expect(page.locator(".listing")).toHaveCount(0);
  await app.press("ArrowRight");
  await stepInside(app);
  const beats = trace(read(MOOYO).value.scene(0).puzzle, [], 1).value;
  for (const beat of beats.slice(0, 9)) {
    await expect(app.caption).toHaveText(beat.sentence);
    await expect(lit(page)).toHaveText(code("mooyo", "python").value.split("\n")[beat.lines.python - 1]);
    await expect(page.locator(".waiting li")).toHaveText(beat.queue.map(({ row, col }) => `[${row}][${col}]`));
    await app.press("ArrowRight");
  }
  await app.click("Java");
  await expect(lit(page)).toHaveText(code("mooyo", "java").value.split("\n")[beats[9].lines.java - 1]);
  await app.click("Finish group");
  await expect(app.caption).toContainText("needs 3, so it will go");
  await expectAccessible(page);

  await app.press("End", "ArrowRight");
  await expect(app.caption).toHaveText("Erase the 1 at [1][0].");
  await app.expectBoard(["2.........", ".23.......", "112......."]);
  await app.press("ArrowLeft");
  await expect(app.caption).toHaveText(beats.at(-1).sentence);
  await app.press("ArrowUp");
  await expect(app.counter).toHaveText("1 / 6");
});

test("a small step outlasts reload and Back, and travels in a link, an embed and pictures", async ({
  app,
  page,
  another,
}) => {
  await app.paste(MOOYO);
  await app.press("ArrowRight", "ArrowRight");
  await app.button("Step inside").dblclick();
  await app.click("C++");
  await app.press("ArrowRight");
  const sentence = "Erase the 1 at [2][0].";
  await app.reload();
  await expect(app.caption).toHaveText(sentence);

  const link = await app.sharedLink();
  expect(sceneOf(link).step.phase).toBe("pop");
  const other = await another(link);
  await expect(other.caption).toHaveText(sentence);
  await expect(lit(other.page)).toContainText("board[r][c] = '0';");

  await page.bringToFront();
  await app.showDialog("share");
  await app.dialog.getByText("Animated GIF").click();
  expect(new GifReader(await saved(app, /^GIF/)).numFrames()).toBe(3);
  expect((await saved(app, "PNG of this step")).length).toBeGreaterThan(5000);
  const embedded = await another(/src="([^"]+)"/.exec(await app.copied("Embed for a blog"))[1]);
  await expect(embedded.caption).toHaveText(sentence);
  await expect(embedded.page.locator(".lit-line")).toBeVisible();

  await page.bringToFront();
  await app.press("Escape");
  await page.goBack();
  await expect(app.caption).toHaveText("3 cells pop.");
  await page.goForward();
  await expect(app.caption).toHaveText(sentence);
  await app.paste(PUYO);
  await expect(page.locator(".listing")).toHaveCount(0);
});

test("playing goes through the small steps to the program's last line", async ({ app, page }) => {
  await app.paste("1 2\n1100000000\n");
  await stepInside(app);
  await page.getByLabel("Speed").selectOption("16×");
  await app.click("Play the steps");
  await expect(app.caption).toHaveText("Print the board.");
  await expect(app.button("Play the steps")).toBeVisible();
});

test("the tree gives each node's best, plays its line, and runs the search with shortcuts", async ({
  app,
  page,
  another,
}) => {
  await app.paste(BRICKS);
  await expect(app.status).toContainText("Proven");
  await app.click("Search tree");
  await expect(node(page, "0, 0")).toHaveAccessibleName(/: 2 left\. The best from here is 2\. This is on the best/);
  await node(page, "3").click();
  await expect(node(page, "3, 0")).toBeVisible();
  await expect(node(page, "0, 0")).toHaveCount(0);
  const link = await app.sharedLink();
  expect(sceneOf(link).moves).toEqual([3]);
  await expect(node((await another(link)).page, "3")).toHaveAttribute("aria-current", "true");
  await page.bringToFront();
  await app.press("z", "ArrowDown");
  await expect(app.status).toContainText("After columns 2, 3");
  await expectAccessible(page);

  await expect(page.locator(".tried")).toHaveText("16 final boards tried, of 4^2 = 16");
  await page.getByLabel("Skip empty columns").check();
  await expect(page.locator(".tried")).toContainText(/^1[0-5] final boards/);
  await expect(page.locator(".listing")).toContainText("if not any(");
  await app.click("Run the search");
  await app.press("Home", "ArrowRight");
  await expect(lit(page)).toContainText("after = ");
  await expect(node(page, "1")).toHaveAccessibleName(/Not reached yet/);
  await app.press("ArrowDown");
  await expect(node(page, "0")).toHaveAccessibleName(/The best from here is 2/);
  await app.reload();
  await expect(app.caption).toHaveText("The loop over the columns is done, so return.");
});

test("a larger tree says where it is cut off", async ({ app, page }) => {
  await app.paste(`1\n6 12 4\n${"1 2 1 1 1 3 1 1 1 1 2 1\n".repeat(4)}`);
  await app.click("Search tree");
  await expect(app.panel).toContainText("cut off after shot 4 of 6, at 22,621 nodes");
  await expect(page.locator(".level")).toHaveCount(4);
});

test("a problem's page animates each mistake beside the right rule", async ({ app, page }) => {
  await app.paste(PUYO);
  await page.getByRole("button", { name: /About this problem/ }).click();
  await expect(app.dialog).toContainText(/11559.*12 rows of 6.*at most 18 rounds/s);
  await app.dialog.getByText("Cells that touch only at a corner").click();
  await expect(app.dialog.locator(".contrast figcaption")).toHaveText([/Right rule prints 0/, /mistake prints 1/]);
  await expect(app.dialog.getByRole("img", { name: /differs at/ })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(app.dialog).toBeHidden();
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ko-KR" });

  test("every game has its board, line and queue on one screen, and its own page", async ({ app, page }) => {
    for (const { id, puzzle } of examples().filter(({ id }) => id.endsWith("-first"))) {
      await page.goto(`./#${linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value}`);
      await expect(app.counter).toHaveText(/^0 \/ [1-9]/);
      await page.locator(".heading .rule").click();
      await expect(app.dialog.locator(".strip canvas").first()).toBeVisible();
      await app.press("Escape", "ArrowRight");
      await stepInside(app);
      await app.press("ArrowRight");
      await expect(app.caption, id).toHaveText(/^(?!.*(undefined|\{)).*[가-힣]/);
      for (const part of [".viewport", ".waiting", ".lit-line", ".dock"])
        await expect(page.locator(part), `${id} ${part}`).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
