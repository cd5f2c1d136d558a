import { BRICKS, MOOYO, PAIRS, PUYO, expect, tallMooyo, test } from "./support.js";

test("reload, Back and a link in the address bar all work", async ({ app, page }) => {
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

test("a link from another host can be pasted, and a local one is flagged", async ({ app }) => {
  await app.paste(PUYO);
  await app.showDialog("share");
  await expect(app.dialog).toContainText("local address");
  const fragment = (await app.copied("Copy link")).split("#")[1];
  await app.press("Escape");
  await app.paste(MOOYO);
  await app.paste(`https://example.org/blog/chainfall/#${fragment}.`);
  await app.expectBoard(["GYYR.."]);
});

test("a link too long for chat apps says so", async ({ app }) => {
  await app.paste(tallMooyo(600));
  await app.showDialog("share");
  await expect(app.dialog).toContainText("some chat apps cut at 2000");
});

test("a cut, altered or newer link gets a message, and the board stays", async ({ app, page, another }) => {
  await app.paste(PUYO);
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

test("the embed snippet gives a compact player in a frame", async ({ app, context }) => {
  await app.paste(MOOYO);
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
});

test("an embedded challenge can be played, and keeps its solution", async ({ app, context }) => {
  await app.paste(PAIRS);
  await app.showDialog("share");
  const snippet = await app.copied("Embed for a blog");
  const blog = await context.newPage();
  await blog.setContent(snippet);
  const player = blog.frameLocator("iframe");
  await expect(player.getByRole("button", { name: "Drop" })).toBeVisible();
  await expect(player.locator("main")).not.toContainText("3R");
});

test("Back undoes the step from a paste to its first edit", async ({ app, page }) => {
  await app.paste(BRICKS);
  await app.tab("build");
  await app.click("Mirror");
  await app.expectBoard(["2.14", "1111"]);
  await page.goBack();
  await app.tab("watch");
  expect(await app.copied("Copy output")).toBe("#1 2\n#2 2\n");
});
