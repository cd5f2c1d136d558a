import { readFileSync } from "node:fs";
import { expect, test as base } from "@playwright/test";
import { FOLDER, Site, judge } from "./support.js";

const test = base.extend({
  site: async ({ page }, use) => {
    const site = await new Site().start();
    await site.open(page);
    await use(site);
    site.stop();
  },
});

const statusOf = (page, language) => page.evaluate((language) => window.runner.runtimeStatus(language), language);
const downloads = (site) => site.requests.filter((path) => path.endsWith(".bin"));
const SEVEN = [{ ending: "done", output: "7\n" }];

/** Gives the progress of Python's download. It stops before the runtime starts, which takes seconds. */
const download = (page) =>
  page.evaluate(async () => {
    const progress = [];
    const stop = new AbortController();
    function onProgress(step) {
      progress.push(step);
      if (step.stage === "start") stop.abort();
    }
    await window.runner
      .prepare({ language: "python", source: "" }, { signal: stop.signal, onProgress })
      .catch(() => {});
    return progress;
  });

test("a runtime's size is known ahead, and it is downloaded once", async ({ page, site }) => {
  // A download drops this copy's older runtimes, and not another copy's.
  const stored = ["runtimes/old.bin", "/fork/runtimes/old.bin"];
  await page.evaluate(async (paths) => {
    for (const path of paths) await (await caches.open("chainfall:runtimes")).put(path, new Response());
  }, stored);
  const { state, bytes } = await statusOf(page, "python");
  expect([state, downloads(site)]).toEqual(["toDownload", []]);
  expect((await download(page)).slice(-2)).toEqual([
    { stage: "download", loaded: bytes, total: bytes },
    { stage: "start" },
  ]);
  const isKept = (paths) => Promise.all(paths.map(async (path) => Boolean(await caches.match(path))));
  expect(await page.evaluate(isKept, stored)).toEqual([false, true]);
  site.requests = [];
  await site.open(page);
  expect(await statusOf(page, "python")).toEqual({ state: "cached", bytes });
  expect((await statusOf(page, "cpp")).state).toBe("toDownload");
  expect(await judge(page, "python", "print(7)")).toMatchObject(SEVEN);
  expect(await page.evaluate(() => window.progress)).toEqual([{ stage: "start" }, { stage: "compile" }]);
  expect(downloads(site)).toEqual([]);
});

test("a failed download is not kept, and a second try needs no Cache API", async ({ page, site }) => {
  for (const spoil of [
    (response) => response.writeHead(503).end(),
    (response, file) => response.end(file.subarray(0, 1000)),
    (response, file) => response.end(file.fill(0, 5000, 6000)),
  ]) {
    site.intercept = ({ url }, response) => url.includes("stdlib") && spoil(response, readFileSync(FOLDER + url));
    expect(await judge(page, "python", "print(7)")).toEqual({ kind: "breakdown", key: "runtimeDownload" });
    expect((await statusOf(page, "python")).state).toBe("toDownload");
  }
  site.intercept = () => false;
  await page.evaluate(() => delete window.caches);
  expect(await judge(page, "python", "print(7)")).toMatchObject(SEVEN);
});

test("a copy that was built with no JDK says so", async ({ page, site }) => {
  const index = JSON.parse(readFileSync(`${FOLDER}/runtimes/index.json`));
  delete index.runtimes.java;
  site.intercept = ({ url }, response) => url.endsWith("index.json") && response.end(JSON.stringify(index));
  expect(await statusOf(page, "java")).toEqual({ state: "noJdk", bytes: 0 });
  expect(await judge(page, "java", "")).toEqual({ kind: "breakdown", key: "noJdk" });
  expect((await statusOf(page, "python")).state).toBe("toDownload");
});

test("a copy without runtimes says so, and still runs JavaScript", async ({ page, site }) => {
  for (const status of [404, 200]) {
    site.intercept = ({ url }, response) => url.startsWith("/runtimes/") && response.writeHead(status).end("<html>");
    expect(await statusOf(page, "c")).toEqual({ state: "missing", bytes: 0 });
    expect(await judge(page, "c", "")).toEqual({ kind: "breakdown", key: "runtimeMissing" });
  }
  expect(await statusOf(page, "javascript")).toEqual({ state: "builtIn", bytes: 0 });
  expect(await judge(page, "javascript", "console.log(7)")).toMatchObject(SEVEN);
});

test("nothing is downloaded for a browser that is too old, or from another release", async ({ page, site }) => {
  await page.evaluate(() => delete WebAssembly.Tag);
  expect(await statusOf(page, "python")).toEqual({ state: "unsupported", bytes: 0 });
  expect(await judge(page, "python", "")).toEqual({ kind: "breakdown", key: "runtimeUnsupported" });

  const index = { ...JSON.parse(readFileSync(`${FOLDER}/runtimes/index.json`)), sources: "0123456789abcdef" };
  site.intercept = ({ url }, response) => url.endsWith("index.json") && response.end(JSON.stringify(index));
  expect(await judge(page, "java", "")).toEqual({ kind: "breakdown", key: "partMissing" });
  await page.evaluate(() => delete window.DecompressionStream);
  expect(await judge(page, "c", "")).toEqual({ kind: "breakdown", key: "runtimeUnsupported" });
  expect(downloads(site)).toEqual([]);
});
