// What a visit downloads, in Korean, the larger language.

import { gzipSync } from "node:zlib";
import { examples, linkFragment } from "chainfall";
import { keptReleases, test } from "./host.js";
import { App, SAVE_DATA, expect } from "./support.js";

test.use({ locale: "ko-KR", unfolds: false });

/** The gzipped size of every file that the host has served. */
function weigh({ served }, what) {
  const bytes = [...served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`${what}: ${bytes} bytes gzipped, in ${served.size} files.`);
  return bytes;
}

const FIRST_EXAMPLES = examples().filter(({ id }) => /^(?!pairs)\w+-first$/.test(id));
/** A brick link carries its shots. */
const linkTo = (puzzle) =>
  linkFragment({ puzzle, moves: "bricks" in puzzle.rules ? [2, 4] : [], step: null, mode: "replay" }).value;

/** With the page's timers in the test's hands, the offline copy starts only when the test lets time pass. */
async function holdTimers(page) {
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.longTimers = [];
    window.setTimeout = (work, ms) => (ms >= 2000 ? window.longTimers.push(work) : setTimeout(work, ms));
  });
  return () => page.evaluate(() => window.longTimers.splice(0).forEach((work) => work()));
}

test("the home page is solved within 390 kB, and its offline copy is under 1.2 MB", async ({ page, context, host }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const letTimePass = await holdTimers(page);
  const app = await new App(page).start(host.address);
  await expect(app.status).toContainText("최적해");
  expect(weigh(host, "The home page")).toBeLessThanOrEqual(390_000);

  // The host forbids caching, so it serves every file of the copy again.
  host.served.clear();
  await letTimePass();
  await expect.poll(() => keptReleases(page)).toEqual([host.release]);
  expect(weigh(host, "The offline copy")).toBeLessThan(1_200_000);
  expect(host.served.size).toBeLessThanOrEqual(12);
  expect(requests.filter((url) => !url.startsWith(host.address))).toEqual([]);
});

/** The page looks for better moves than a link's, but must not wait for that. */
function disableWorkers() {
  window.workersMade = 0;
  window.Worker = class {
    constructor() {
      window.workersMade++;
    }
    postMessage() {}
  };
}

test("a challenge is on screen within 175 kB", async ({ page, host }) => {
  await holdTimers(page);
  await page.addInitScript(disableWorkers);
  // The first is played, and the second has a box for its answer.
  for (const { id, puzzle } of FIRST_EXAMPLES.slice(0, 2)) {
    await page.goto("about:blank");
    host.served.clear();
    const fragment = linkFragment({ puzzle, moves: [], step: null, mode: "challenge" }).value;
    await new App(page).start(`${host.address}#${fragment}`);
    expect.soft(weigh(host, `${id} as a challenge`)).toBeLessThanOrEqual(175_000);
  }
});

test("a replay of each game is on screen and stepping within 150 kB", async ({ page, host }) => {
  await holdTimers(page);
  await page.addInitScript(disableWorkers);
  expect(FIRST_EXAMPLES.length).toBeGreaterThanOrEqual(6);
  for (const { id, puzzle } of FIRST_EXAMPLES) {
    await page.goto("about:blank");
    host.served.clear();
    const app = await new App(page).start(`${host.address}#${linkTo(puzzle)}`);
    await app.press("ArrowRight", "ArrowRight");
    await expect(app.counter).toHaveText(/^2 \//);
    if (!("bricks" in puzzle.rules)) expect(await page.evaluate(() => window.workersMade)).toBe(0);
    expect.soft(weigh(host, id)).toBeLessThanOrEqual(150_000);
  }
});

const SPARING_VISITS = {
  "an embedded player": { query: "?embed", script: "" },
  "a browser that saves data": { query: "", script: SAVE_DATA },
};
for (const [who, { query, script }] of Object.entries(SPARING_VISITS)) {
  test(`${who} fetches only what it uses`, async ({ page, host }) => {
    const letTimePass = await holdTimers(page);
    await page.addInitScript(`${script} navigator.serviceWorker.register = async () => (window.registered = true);`);
    const { puzzle } = FIRST_EXAMPLES.find(({ id }) => id === "mooyo-first");
    await new App(page).start(`${host.address}${query}#${linkTo(puzzle)}`);
    await page.waitForLoadState("networkidle");
    await letTimePass();
    expect(await page.evaluate(() => window.registered)).toBeUndefined();
    expect(weigh(host, who)).toBeLessThanOrEqual(200_000);
  });
}
