// The address, the history, and links that are shared.

import { BRICKS, MOOYO, PAIRS, PUYO, expect, expectAccessible, tallMooyo, test } from "./support.js";

test("the address", async ({ app, page }) => {
  await test.step("reload, Back and a link in the address bar all work", async () => {
    await app.paste(MOOYO);
    await app.press("ArrowRight", "ArrowRight");
    const link = await app.sharedLink();
    await expect(page).toHaveURL(link);
    await page.reload();
    await expect(app.counter).toHaveText("2 / 6");

    await app.paste(PUYO);
    await app.expectBoard(["GYYR.."]);
    const puyoLink = await app.sharedLink();
    await page.goBack();
    await app.expectBoard(["..2......."]);
    await expect(app.counter).toHaveText("2 / 6");

    await page.goto(puyoLink);
    await app.expectBoard(["GYYR.."]);
  });

  await test.step("Back undoes the step from a paste to its first edit", async () => {
    await app.paste(BRICKS);
    await app.tab("build");
    await app.click("Mirror");
    await app.expectBoard(["2.14", "1111"]);
    await page.goBack();
    await app.tab("watch");
    expect(await app.copied("Copy output")).toBe("#1 2\n#2 2\n");
  });

  await test.step("the columns named are those of the line on show", async () => {
    await app.start("./#cf1i0032212203j11a110113Rme8");
    await expect(app.status).toContainText("Proven");
    await expect(app.caption).toContainText("column 2");
    await expect(app.status).toContainText("Column 2");
    await app.expectLines(["2 | From the link | 3 left", "0 | Solver's best | 3 left"]);
  });
});

test("Back closes a dialog, and changes nothing behind or ahead", async ({ app, page }) => {
  await app.show(MOOYO);
  await app.show(PUYO);
  await app.show(BRICKS);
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

test("bad links", async ({ blank: app, page, another }) => {
  await test.step("a cut, altered or newer link gets a message, and the board stays", async () => {
    await app.show(PUYO);
    const link = await app.sharedLink();
    const altered = `${link.slice(0, -9)}${link.at(-9) === "a" ? "b" : "a"}${link.slice(-8)}`;
    for (const [bad, words] of [
      [link.slice(0, -3), "cut short"],
      [altered, "altered"],
      [link.replace("#cf1", "#cf3"), "newer version"],
    ]) {
      await page.goto(bad);
      await expect(app.notices).toContainText(words);
      await app.expectBoard(["GYYR.."]);
    }
    const fresh = await another(altered);
    await expect(fresh.notices).toContainText("altered");
    expect(fresh.page.url()).toBe(altered);
  });

  await test.step("an error about a link names no line, and one brick is singular", async () => {
    await page.goto("./#cf1i0032212203j11a110113Rm");
    await expect(app.notices).toHaveText(/^The link is cut short/);
    await page.goto("./#nothing");
    await expect(app.notices).toHaveText(/^This link holds no board/);
    await app.submit("https://puyonexus.com/chainsim/?w=6&h=12&chain=3000");
    await expect(app.dialog.getByRole("alert")).toHaveText(/^Column 3, row 1/);
    await app.paste("1\n1 2 1\n1 1\n");
    await expect(app.status).toContainText("1brick left");
  });
});

test("shared links", async ({ blank: app, context, another }) => {
  await test.step("a link from another host can be pasted, and a local one is flagged", async () => {
    await app.show(PUYO);
    await app.showDialog("share");
    await expect(app.dialog).toContainText("local address");
    const fragment = (await app.copied("Copy link")).split("#")[1];
    await app.press("Escape");
    await app.show(MOOYO);
    await app.paste(`https://example.org/blog/chainfall/#${fragment}.`);
    await app.expectBoard(["GYYR.."]);
  });

  await test.step("a link too long for chat apps says so", async () => {
    await app.show(tallMooyo(600));
    await app.showDialog("share");
    await expect(app.dialog).toContainText("some chat apps cut at 2000");
    await app.press("Escape");
  });

  await test.step("the embed snippet gives a compact player in a frame", async () => {
    await app.show(MOOYO);
    await app.showDialog("share");
    const snippet = await app.copied("Embed for a blog");
    const blog = await context.newPage();
    await blog.goto("./");
    await blog.setContent(snippet);
    const player = blog.frameLocator("iframe");
    await player.getByRole("button", { name: "Next step" }).click();
    await expect(player.locator(".caption")).toContainText("Round 1");
    await expect(player.getByRole("navigation")).toHaveCount(0);
    await expect(player.getByRole("link")).toHaveAttribute("href", /#cf1/);
    await blog.close();
    await app.press("Escape");
  });

  await test.step("an embedded challenge can be played, and keeps its solution", async () => {
    await app.show(PAIRS);
    await app.showDialog("share");
    const snippet = await app.copied("Embed for a blog");
    const blog = await context.newPage();
    await blog.setContent(snippet);
    const player = blog.frameLocator("iframe");
    await expect(player.getByRole("button", { name: "Drop" })).toBeVisible();
    await expect(player.locator("main")).not.toContainText("3R");
    await blog.close();
    await app.press("Escape");
  });

  await test.step("a challenge's ishikawapuyo link has no solution, from Watch too", async () => {
    await app.show(PAIRS);
    await app.tab("watch");
    await expect(app.status).toContainText("Solution: 3R");
    await app.showDialog("share");
    await app.click("Challenge");
    expect(await app.copied("ishikawapuyo link")).toBe(PAIRS);
    await app.press("Escape");
  });

  await test.step("a challenge asks before it shows its answer, after a reload too", async () => {
    await app.show(BRICKS);
    await app.tab("play");
    const reader = await another(await app.sharedLink());
    await reader.click("Watch");
    await reader.reload();
    await expect(reader.button("Keep playing")).toBeVisible();
    await expect(reader.page.locator("main")).not.toContainText("Columns 0");
    await expectAccessible(reader.page);
    await reader.button("Show the answer").dblclick();
    await expect(reader.status).toContainText("Columns 0, 0");
  });
});
