// Working with no network, new releases, and other copies on the origin. The page comes through a host that the test controls.

import { readFileSync } from "node:fs";
import { code, linkFragment, read } from "chainfall";
import { ifExhaustive } from "./exhaustive.js";
import { keptReleases, test } from "./host.js";
import { App, MOOYO, PAIRS, PUYO, SAVE_DATA, expect } from "./support.js";

/** Runs in the page, which waits three seconds before it starts its offline copy. */
function shortenWait() {
  const { setTimeout } = window;
  window.setTimeout = (work, ms) => setTimeout(work, ms === 3000 ? 100 : ms);
}

test.beforeEach(({ context }) => context.addInitScript(shortenWait));

const isJudgeKept = (page) =>
  page.evaluate(async () => {
    const pack = `assets/offline-judge-${document.documentElement.dataset.release}.json`;
    return Boolean(await caches.match(pack));
  });

test("after one idle visit, every mode but the judge works with no network", async ({ page, host }) => {
  const app = await new App(page).start(host.address);
  await expect.poll(() => keptReleases(page)).toEqual([host.release]);
  const installing = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installing.installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.isUp = false;
  await app.reload();
  for (const problem of ["bricks", ...ifExhaustive("mooyo", "puyo", "friends", "shark"), "ruins"]) {
    await app.choose(problem);
    for (const tab of await app.tabsAmong("play", "build", "watch")) await app.tab(tab);
    await expect(app.figure).toHaveText(/\d/);
    await app.click("Next step");
    await app.click("Step inside");
    await expect(page.locator(".listing")).toBeVisible();
  }
  await app.paste(PAIRS);
  await app.tab("watch");
  await expect(app.status).toContainText("3R");
  expect(await app.sharedLink()).toContain("#cf");
  await expect(app.notices.locator(".bad")).toHaveCount(0);
});

test("once it has been opened, the judge works with no network, with each runtime that was used @exhaustive", async ({
  page,
  host,
}) => {
  test.setTimeout(240_000);
  // A second core would get a Python of its own, at every load.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  const app = await new App(page).start(host.address);
  await app.paste(MOOYO);
  await app.pasteCode(code("mooyo", "python").value);
  expect(await app.run()).toContain("0030000000");
  await expect.poll(() => isJudgeKept(page)).toBe(true);

  // The next release keeps it too, though its Code tab has not been opened.
  await app.tab("watch");
  host.release = "0123456789abcdef";
  await app.reload();
  await expect.poll(() => keptReleases(page)).toContain(host.release);

  host.isUp = false;
  await app.reload();
  await app.pasteCode(`${code("mooyo", "python").value}print("offline")\n`);
  await app.click("Run");
  await expect(app.output).toContainText("offline", { timeout: 150_000 });
  await app.pasteCode(readFileSync("src/games/mooyo/programs/usual.js", "utf8").replace(">= k", "> k"));
  expect(await app.judge()).toBe("WA");
  await expect(page.locator("[data-stage]")).toBeVisible();
  await expect(app.notices.locator(".bad")).toHaveCount(0);
});

test("a new release takes over, and a tab of the old one goes on working", async ({ page, host, another }) => {
  const older = host.release;
  const newer = "0123456789abcdef";
  const old = await new App(page).start(host.address);
  await expect.poll(() => keptReleases(page)).toEqual([older]);
  await old.paste(MOOYO);

  host.release = newer;
  const fresh = await another(host.address);
  await expect(fresh.page.locator("html")).toHaveAttribute("data-release", newer);
  await expect.poll(() => keptReleases(fresh.page)).toEqual([older, newer]);
  await fresh.page.close();
  await old.tab("build");
  await old.click("Mirror");

  host.isUp = false;
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await old.reload();
  await old.expectBoard([".......211"]);
  expect(loaded.filter((url) => /assets\/(?!new\/)/.test(url))).toEqual([]);
  await expect(page.locator("html")).toHaveAttribute("data-release", newer);
  await expect.poll(() => keptReleases(page)).toEqual([newer]);
});

test("a new release is not fetched once the browser asks to save data", async ({ page, host }) => {
  await new App(page).start(host.address);
  await expect.poll(() => keptReleases(page)).toEqual([host.release]);
  const older = host.release;
  Object.assign(host, { release: "0123456789abcdef", savesData: true });
  host.served.clear();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => keptReleases(page)).toEqual([older]);
  expect([...host.served.keys()]).toEqual(["/offline.js"]);
});

test("with no offline copy, tabs whose files have gone are reloaded with their work", async ({
  page,
  context,
  host,
}) => {
  await context.addInitScript(SAVE_DATA);
  // As on GitHub Pages.
  host.caching = "max-age=600";
  const app = new App(page);
  const linkOf = (text, game) => `${host.address}#${linkFragment(read(text, { game }).value.scene(0)).value}`;
  await app.start(linkOf(MOOYO));
  await app.tab("build");
  await app.click("Mirror");
  await app.showDialog("open");
  const other = await new App(await context.newPage()).start(linkOf(MOOYO));
  const newer = (host.release = "0123456789abcdef");

  // A page from the browser's cache lacks the words of another problem, and reloads by itself.
  const arriving = await new App(await context.newPage()).start(linkOf("2 2\n1 0\n0 0\n", "tomatoes"));
  await expect(arriving.page.locator("html")).toHaveAttribute("data-release", newer);
  await expect(arriving.page.locator(".problem-name")).toContainText("Tomatoes");

  await other.button("Code").click();
  await expect(other.notices).toContainText("has been updated");
  await other.click("Reload");
  await expect(other.page.locator("html")).toHaveAttribute("data-release", newer);
  await other.expectBoard(["112......."]);

  // Nothing so far has needed the worker that reads a text.
  await app.submit(PUYO);
  await app.dialog.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-release", newer);
  await app.expectBoard([".......211"]);
  await app.showDialog("open");
  await expect(app.dialog.locator("textarea")).toHaveValue(PUYO);
});

test("a copy leaves alone the caches of another, even one in a folder below it", async ({ page, host, another }) => {
  const [older, newer] = [host.release, "0123456789abcdef"];
  const app = await new App(page).start(host.address);
  const fork = await another(`${host.address}fork/`);
  await expect.poll(() => keptReleases(page)).toEqual([older, older]);
  await expect.poll(() => keptReleases(fork.page)).toEqual([older, older]);
  await fork.page.close();
  const ofAnotherSite = await page.evaluate(async () => {
    await (await caches.open("theirs")).put("blog/post", new Response("stale"));
    return (await fetch("blog/post")).status;
  });
  expect(ofAnotherSite).toBe(404);

  host.release = newer;
  await app.reload();
  await expect.poll(() => keptReleases(page)).toContain(newer);
  await app.reload();
  await expect.poll(() => keptReleases(page)).toEqual([older, newer]);
  expect(await page.evaluate(() => caches.has("theirs"))).toBe(true);
  host.isUp = false;
  await (await another(`${host.address}fork/`)).tab("build");
});

test("what a newer copy on the origin has stored breaks nothing, and stays", async ({ blank: app, page }) => {
  const code = '"problem":"mooyo","source":"fn main() {}","name":""';
  const stored = {
    "chainfall:program:a": `{"version":1,${code},"language":"rust","saved":1}`,
    "chainfall:program:b": '{"version":2,"files":[]}',
    "chainfall:submission:a": `{"version":1,${code},"language":"python","verdict":"MLE","judged":1}`,
    "chainfall:draft:a": '{"version":1,"link":"cf9abcdef","saved":1}',
    "chainfall:settings": '{"version":1,"language":"ja","keymap":"vim"}',
  };
  await app.show(MOOYO);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await app.reload();
  await app.paste(MOOYO);
  await app.pasteCode("console.log(0);\nconst a = require('fs');");
  await app.pane("submissions");
  await app.showDialog("settings");
  await app.dialog.getByLabel("Theme").selectOption({ label: "Dark" });
  await expect(app.notices.locator(".bad")).toHaveCount(0);
  const { "chainfall:settings": settings, ...work } = await page.evaluate(() => ({ ...localStorage }));
  expect(JSON.parse(settings)).toMatchObject({ language: "ja", keymap: "vim", theme: "dark" });
  delete stored["chainfall:settings"];
  expect(work).toMatchObject(stored);
});
