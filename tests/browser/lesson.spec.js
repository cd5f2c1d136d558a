// Stepping inside a step, and the search tree.

import { readFileSync } from "node:fs";
import { code, examples, linkFragment, trace } from "chainfall";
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

test("the page shows the engine's small steps, forwards and backwards across steps", async ({ blank: app, page }) => {
  // What release 1.1 stored must open in every later release.
  await page.addInitScript(() => (localStorage["chainfall:lesson"] ??= '{"version":1,"language":"java"}'));
  await app.show(MOOYO);
  await expect(page.locator(".listing")).toHaveCount(0);
  await app.press("ArrowRight");
  await stepInside(app);
  const beats = trace(sceneOf(MOOYO).puzzle, [], 1).value;
  const lineOf = (beat, language) => code("mooyo", language).value.split("\n")[beat.lines[language] - 1];
  await expect(lit(page)).toHaveText(lineOf(beats[0], "java"));
  await app.click("Python");
  for (const beat of beats.slice(0, 9)) {
    await expect(app.caption).toHaveText(beat.sentence);
    await expect(lit(page)).toHaveText(lineOf(beat, "python"));
    await expect(page.locator(".waiting li")).toHaveText(beat.queue.map(({ row, col }) => `[${row}][${col}]`));
    await app.press("ArrowRight");
  }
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

  await test.step("playing goes on to the program's last line", async () => {
    await app.show("1 2\n1100000000\n");
    await stepInside(app);
    await page.getByLabel("Speed").selectOption("16×");
    await app.click("Play the steps");
    await expect(app.caption).toHaveText("Print the board.");
    await expect(app.button("Play the steps")).toBeVisible();
  });
});

test("a small step outlasts reload and Back, and travels in a link, an embed and pictures", async ({
  blank: app,
  page,
}) => {
  await app.show(MOOYO);
  await app.press("ArrowRight", "ArrowRight");
  await app.button("Step inside").dblclick();
  await app.click("C++");
  await app.press("ArrowRight");
  const sentence = "Erase the 1 at [2][0].";
  await app.reload();
  await expect(app.caption).toHaveText(sentence);

  await app.showDialog("share");
  const link = await app.copied("Copy link");
  expect(sceneOf(link).step.phase).toBe("pop");
  const embed = /src="([^"]+)"/.exec(await app.copied("Embed for a blog"))[1];
  await app.dialog.getByText("Animated GIF").click();
  expect(new GifReader(await saved(app, /^GIF/)).numFrames()).toBe(3);
  expect((await saved(app, "PNG of this step")).length).toBeGreaterThan(5000);

  await app.press("Escape");
  await page.goBack();
  await expect(app.caption).toHaveText("3 cells pop.");
  await page.goForward();
  await expect(app.caption).toHaveText(sentence);
  await app.show(PUYO);
  await expect(page.locator(".listing")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await app.start(link);
  await expect(app.caption).toHaveText(sentence);
  await expect(lit(page)).toContainText("board[r][c] = '0';");
  await test.step("on a projector its code is large, whole and at the lit line", async () => {
    await app.press("f");
    const listing = page.locator(".listing");
    await expect(listing).toHaveCSS("font-size", /^(19|2\d)/);
    await expect(lit(page)).toBeInViewport({ ratio: 0.99 });
    expect(await listing.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    expect((await app.canvas.boundingBox()).width).toBeGreaterThan(450);
    await app.press("f");
  });
  await app.start(embed);
  await expect(app.caption).toHaveText(sentence);
  await expect(page.locator(".lit-line")).toBeVisible();
});

test("the tree gives each node's best, plays its line, and runs the search with shortcuts", async ({
  blank: app,
  page,
}) => {
  await app.show(`1\n6 12 4\n${"1 2 1 1 1 3 1 1 1 1 2 1\n".repeat(4)}`);
  await app.click("Search tree");
  await expect(app.panel).toContainText("cut off after shot 4 of 6, at 22,621 nodes");
  await expect(page.locator(".level")).toHaveCount(4);

  await app.show(BRICKS);
  await expect(app.status).toContainText("Proven");
  await app.click("Search tree");
  await expect(node(page, "0, 0")).toHaveAccessibleName(/: 2 left\. The best from here is 2 left\. The best shots/);

  await test.step("its heading counts the board on show", async () => {
    await expect(app.status).toContainText("At the start: 8 left. The best from here is 2 left.");
    await app.press("ArrowRight");
    await expect(app.status).toContainText("After column 0: 7 left.");
    await app.press("ArrowRight");
    await expect(app.status).toContainText("During shot 2: 6 left.");
    await app.press("End");
    await expect(app.status).toContainText("After columns 0, 0: 2 left.");
  });

  await node(page, "3").click();
  await expect(node(page, "3, 0")).toBeVisible();
  await expect(node(page, "0, 0")).toHaveCount(0);
  const link = await app.sharedLink();
  expect(sceneOf(link).moves).toEqual([3]);
  await app.press("z", "ArrowDown", "End");
  await expect(app.status).toContainText("After columns 2, 3");
  await expectAccessible(page);
  await app.start(link);
  await expect(node(page, "3")).toHaveAttribute("aria-current", "true");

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

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ko-KR" });

  test("every game has its board, line and queue on one screen, and its statement", async ({ blank: app, page }) => {
    for (const { id, puzzle } of examples().filter(({ id }) =>
      /^(bricks|mooyo|puyo|friends|shark|ruins)-first$/.test(id),
    )) {
      await page.goto(`./#${linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value}`);
      await expect(app.counter).toHaveText(/^0 \/ [1-9]/);
      await app.click("문제 전체 보기");
      await expect(page.locator(".strip canvas").first()).toBeVisible();
      await page.goBack();
      await expect(app.counter).toBeVisible();
      await app.press("ArrowRight");
      await stepInside(app);
      await app.press("ArrowRight");
      await expect(app.caption, id).toHaveText(/^(?!.*(undefined|\{)).*[가-힣]/);
      for (const part of [".viewport", ".waiting", ".lit-line", ".dock"])
        await expect(page.locator(part), `${id} ${part}`).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
