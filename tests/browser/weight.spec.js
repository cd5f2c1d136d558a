// What a visit downloads, in Korean, the larger language.

import { gzipSync } from "node:zlib";
import { examples, linkFragment } from "chainfall";
import { App, MOOYO, expect, test } from "./support.js";

test.use({ locale: "ko-KR" });

/** Gives a function that adds up, gzipped, every file loaded so far. */
function weigh(context, baseURL) {
  const urls = new Set();
  context.on("request", (request) => urls.add(request.url()));
  return async (what) => {
    expect([...urls].filter((url) => !url.startsWith(baseURL))).toEqual([]);
    // They are fetched again, since a body goes with the worker that asked for it.
    const bodies = await Promise.all([...urls].map(async (url) => (await context.request.get(url)).body()));
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`${what}: ${size} bytes gzipped, in ${bodies.length} files.`);
    return size;
  };
}

test("the home page, solved, is within 250 kB, all from its own folder", async ({ page, context, baseURL }) => {
  const weight = weigh(context, baseURL);
  const app = await new App(page).start();
  await expect(app.status).toContainText("최적 확인");
  expect(await weight("The home page")).toBeLessThanOrEqual(250_000);
  await app.paste(MOOYO);
  await weight("After a paste");
});

for (const id of ["bricks-first", "mooyo-first", "puyo-first", "friends-first", "shark-first", "ruins-first"]) {
  test(`a link to ${id} is on screen and stepping within 150 kB`, async ({ page, context, baseURL }) => {
    const { puzzle } = examples().find((example) => example.id === id);
    const needsSearch = "bricks" in puzzle.rules;
    // A brick link carries its shots. The page then looks for better ones, but must not wait for that.
    if (needsSearch)
      await page.addInitScript(
        () =>
          (window.Worker = class {
            postMessage() {}
          }),
      );
    const link = linkFragment({ puzzle, moves: needsSearch ? [2, 4] : [], step: null, mode: "replay" }).value;
    const weight = weigh(context, baseURL);
    const app = await new App(page).start(`./#${link}`);
    await app.press("ArrowRight", "ArrowRight");
    await expect(app.counter).toHaveText(/^2 \//);
    expect(page.workers()).toEqual([]);
    expect(await weight(id)).toBeLessThanOrEqual(150_000);
  });
}
