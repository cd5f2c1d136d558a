// Working with no network, and taking over from an older release. The page comes through a host that the test controls.

import { createServer } from "node:http";
import { code } from "chainfall";
import { App, MOOYO, PAIRS, expect, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const withHost = test.extend({
  host: async ({ baseURL }, use) => {
    const real = /data-release="(\w+)"/.exec(await (await fetch(baseURL)).text())[1];
    // A new release is the same files under another name. The host then no longer has the old ones.
    const host = { isUp: true, release: real };
    const server = createServer(async ({ url, socket }, response) => {
      if (!host.isUp) return socket.destroy();
      if (/^\/[0-9a-f]{16}\//.test(url) && !url.includes(host.release)) return response.writeHead(404).end();
      const file = await fetch(baseURL + url.slice(1).replace(host.release, real));
      const bytes = Buffer.from(await file.arrayBuffer());
      response.writeHead(file.status, {
        "Content-Type": file.headers.get("Content-Type"),
        "Cache-Control": "no-store",
      });
      response.end(/^\/(offline\.js)?$/.test(url) ? `${bytes}`.replaceAll(real, host.release) : bytes);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/` }));
    server.closeAllConnections();
    server.close();
  },
});

const keptReleases = (page) =>
  page.evaluate(async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const names = (await caches.keys()).filter((name) => name.includes("release")).map((name) => name.slice(-16));
    return active.state === "activated" && !installing && !waiting ? names : null;
  });

withHost("after one visit, every mode and a runtime that was used work with no network", async ({ page, host }) => {
  test.setTimeout(240_000);
  const app = await new App(page).start(host.address);
  await app.paste(MOOYO);
  await app.pasteCode(code("mooyo", "python").value);
  expect(await app.judge(app.button("Run on the open input"))).toBe("passed");
  await expect.poll(() => keptReleases(page)).toEqual([host.release]);
  const installing = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installing.installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.isUp = false;
  await app.reload();
  await app.pasteCode(code("mooyo", "python").value.replace("size < k", "size <= k"));
  expect(await app.judge(app.button("Run on the open input"))).toBe("WA");
  for (let index = 0; index < 6; index++) {
    await page.getByLabel("Choose a problem").selectOption({ index });
    for (const tab of ["play", "build", "debug", "watch"]) await app.tab(tab);
    await expect(app.figure).toHaveText(/\d/);
    await app.click("Step inside");
    await expect(page.locator(".listing")).toBeVisible();
  }
  await app.paste(PAIRS);
  await app.tab("watch");
  await expect(app.status).toContainText("3R");
  await expect(app.notices.locator(".bad")).toHaveCount(0);
  await page.goto(`${host.address}problems/puyo.ko.html`);
  await expect(page.locator("h1")).toContainText("BOJ 11559");
});

withHost("a new release takes over, and a tab of the old one goes on working", async ({ page, host, another }) => {
  const [older, newer] = [host.release, "0123456789abcdef"];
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
  // The browser asks for a tab's icon when it likes, so the page that has just left may have done so.
  expect(loaded.filter((url) => url.includes(older) && !url.endsWith("icon.svg"))).toEqual([]);
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute("href", new RegExp(`${newer}/icon.svg$`));
  await expect.poll(() => keptReleases(page)).toEqual([newer]);
});
