// <chainfall-player> and the iframe embed, on a page of another origin.

import { createServer } from "node:http";
import { linkFragment } from "chainfall";
import { BRICKS, MOOYO, PAIRS, expect, expectAccessible, sceneOf, test } from "./support.js";

const LINK = linkFragment(sceneOf(MOOYO)).value;

/** Opens a blog post that has this body. */
const withBlog = test.extend({
  blog: async ({ page, baseURL }, use) => {
    let body = "";
    const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(body));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(async (html) => {
      const log = `for (const type of ["ready", "step", "solved", "error"])
        addEventListener(type, ({ target, detail }) => (window.heard ??= []).push([target.id, type, detail]), true)`;
      body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title><script>${log}</script>
        <script src="${baseURL}player.js"></script><main><h1>Post</h1>${html}</main>`;
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return (id) => page.frameLocator(`#${id} iframe, iframe#${id}`);
    });
    server.closeAllConnections();
    server.close();
  },
});

const heard = (page, id, type) =>
  page.evaluate(([id, type]) => window.heard?.findLast(([who, what]) => who === id && what === type)?.[2], [id, type]);

withBlog("players share a page, each with its own board, look and steps", async ({ page, blog }) => {
  const player = await blog(`
    <chainfall-player id="a" src="https://example.org/#${LINK}" theme="dark" lang="ko"></chainfall-player>
    <chainfall-player id="b" autoplay>${BRICKS}</chainfall-player>
    <script>document.getElementById("a").goTo(2)</script>`);
  await expect(player("a").locator(".caption")).toHaveText("3칸이 터집니다.");
  await expect(player("a").locator("html")).toHaveAttribute("data-theme", "dark");
  // Autoplay waits until the player is in sight.
  await page.locator("#b").scrollIntoViewIfNeeded();
  await expect
    .poll(() => heard(page, "b", "step"))
    .toMatchObject({ isAtEnd: true, sentence: expect.stringMatching(/^The end/) });
  await expect(player("b").locator(".set-bar")).toContainText("1 / 2");

  await page.locator("#a").evaluate((element) => (element.setAttribute("lang", "en"), element.next()));
  await expect(player("a").locator(".caption")).toContainText("fall");
  await expect.poll(() => page.locator("#a").evaluate(({ step, lastStep }) => [step, lastStep])).toEqual([3, 6]);
  const length = await page.evaluate(() => history.length);
  await page.locator("#a").evaluate((element, text) => element.setAttribute("src", text), PAIRS);
  await expect(player("a").locator(".heading")).toContainText("Puyo");
  expect(await page.evaluate(() => history.length)).toBe(length);
});

withBlog("a challenge tells of its win, and what cannot be read says so", async ({ page, blog, baseURL }) => {
  const player = await blog(`<chainfall-player id="a" input="1 2&#10;12x0000000"></chainfall-player>
    <chainfall-player id="c" src="${PAIRS}" challenge></chainfall-player>
    <iframe id="b" title="Old embed" src="${baseURL}#${LINK.slice(0, -2)}"></iframe>`);
  await expect.poll(() => heard(page, "a", "error")).toEqual({ message: expect.stringContaining("Line 2") });
  await expect(player("b").getByRole("alert")).toContainText("cut short");
  for (const id of "ab") await expect(player(id).locator("canvas")).toHaveCount(0);

  await player("c").getByRole("button", { name: "Turn the pair" }).click();
  await expect(player("c").getByRole("navigation")).toHaveCount(0);
  await player("c").getByRole("button", { name: "Drop" }).click();
  await expect.poll(() => heard(page, "c", "solved")).toEqual({ moves: ["3R"] });
});

withBlog(
  "both snippets of Share work, and so does a challenge in a plain frame",
  async ({ blank: app, blog, baseURL }) => {
    await app.show(MOOYO);
    await app.showDialog("share");
    const [frame, element] = [await app.copied("Embed for a blog"), await app.copied("Player element")];
    const challenge = linkFragment({ ...sceneOf(BRICKS), mode: "challenge" }).value;
    const player = await blog(`<div id="a">${frame}</div><div id="b">${element}</div>
    <iframe id="c" title="Old challenge" height="600" src="${baseURL}#${challenge}"></iframe>`);
    for (const id of "ab") await expect(player(id).locator(".caption")).toContainText("The board starts with 7 cells");
    await expect(player("c").getByRole("button", { name: "Hint" })).toBeVisible();
    await expect(player("c").getByRole("navigation")).toHaveCount(0);
    await app.start(`${baseURL}?embed#${challenge}`);
    await expectAccessible(app.page);
  },
);
