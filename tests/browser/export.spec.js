import { readFile } from "node:fs/promises";
import { examples, linkFragment } from "chainfall";
import { GifReader } from "omggif";
import { BRICKS, MOOYO, expect, tallMooyo, test } from "./support.js";

async function downloaded(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click(name)]);
  return readFile(await download.path());
}

/** The fills of colours 1, 2 and 3. */
const FILLS = { 1: [0xd5, 0x34, 0x3b], 2: [0x4c, 0xc2, 0x76], 3: [0x35, 0x69, 0xdb] };

/** The middle of all pixels of exactly one colour, and their number. */
function patch(pixels, width, fill) {
  const sum = { x: 0, y: 0, count: 0 };
  for (let at = 0; at < pixels.length / 4; at++) {
    if (!fill.every((channel, index) => pixels[4 * at + index] === channel)) continue;
    sum.x += at % width;
    sum.y += Math.floor(at / width);
    sum.count++;
  }
  return { x: sum.x / sum.count, y: sum.y / sum.count, count: sum.count };
}

function exampleLink(wanted) {
  const { puzzle } = examples().find(({ id }) => id === wanted);
  return linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value;
}

async function showGifChoices(app) {
  await app.showDialog("share");
  await app.dialog.getByText("Animated GIF").click();
}

test("a GIF runs from the first board to the final one, and from Build it has the solution", async ({ blank: app }) => {
  await app.show(MOOYO);
  await showGifChoices(app);
  const gif = new GifReader(await downloaded(app, "GIF of the replay"));
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const patches = () => Object.values(FILLS).map((fill) => patch(pixels, gif.width, fill));

  gif.decodeAndBlitFrameRGBA(0, pixels);
  const [ones, twos, three] = patches();
  // Three joined cells cover a little more than three lone ones.
  for (const { count } of [ones, twos]) expect(Math.abs(count / three.count - 3.5)).toBeLessThan(0.6);

  expect(gif.numFrames()).toBeGreaterThan(7 * 3);
  for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  const [onesLeft, twosLeft, fallen] = patches();
  expect([onesLeft.count, twosLeft.count]).toEqual([0, 0]);
  expect(fallen.count / three.count).toBeCloseTo(1, 1);
  // The 3 has dropped by one cell of 40 pixels.
  expect(fallen.x - three.x).toBeCloseTo(0, 0);
  expect(fallen.y - three.y).toBeCloseTo(40, 0);

  await app.press("Escape");
  await app.show(BRICKS);
  await app.tab("build");
  await expect(app.status).toContainText("Proven");
  await app.showDialog("share");
  await app.click("Replay");
  await app.dialog.getByText("Animated GIF").click();
  expect(new GifReader(await downloaded(app, "GIF of the solution")).numFrames()).toBeGreaterThan(20);
});

test("a GIF is estimated for its range, shows its progress and can be cancelled", async ({ blank: app, page }) => {
  await app.show(exampleLink("puyo-first"));
  await showGifChoices(app);
  await app.dialog.getByLabel("To step").fill("6");
  await app.press("Tab");
  const kilobytes = Number(/\d+/.exec(await app.dialog.getByText(/^About \d+ kB/).textContent()));
  const gif = await downloaded(app, "GIF of the replay");
  expect(Math.abs(Math.log2(gif.length / 1000 / kilobytes))).toBeLessThan(0.7);
  expect(new GifReader(gif).numFrames()).toBeLessThan(7 * 14);

  let downloads = 0;
  page.on("download", () => downloads++);
  await app.press("Escape");
  await app.show(exampleLink("mooyo-tall"));
  await showGifChoices(app);
  await app.click("GIF of the replay");
  await expect.poll(() => app.dialog.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.click("Cancel");
  await expect(app.dialog.getByRole("progressbar")).toBeHidden();
  expect(downloads).toBe(0);

  await test.step("closing the dialog ends an estimate", async () => {
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (call) {
        if (call.name === "startGif") {
          document.querySelector("dialog").close();
          window.estimator = this;
        }
        (this.calls ??= []).push(call.name);
        postMessage.call(this, call);
      };
    });
    const ended = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
    await app.dialog.getByLabel("To step").fill("6");
    await app.press("Tab");
    await ended;
    expect(await page.evaluate(() => window.estimator.calls)).toEqual(["startGif"]);
  });
});

test("a PNG has the step on show, the bare board, a round, or a challenge's puzzle @exhaustive", async ({
  blank: app,
  page,
}) => {
  /** Whether it has the fills of colours 1 and 2, and how opaque its top right cell is. */
  const inspect = (png) =>
    page.evaluate(async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
      ctx.drawImage(image, 0, 0);
      const colours = new Set(new Uint32Array(ctx.getImageData(0, 0, image.width, image.height).data.buffer));
      const alpha = ctx.getImageData(image.width - 40, 40, 1, 1).data[3];
      return { fills: [0xff3b34d5, 0xff76c24c].map((abgr) => colours.has(abgr)), alpha };
    }, png.toString("base64"));
  const sizeOf = (png) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });

  await app.show(MOOYO, "challenge");
  await app.click("Show the answer");
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await app.showDialog("share");
  expect(await inspect(await downloaded(app, "PNG of this step"))).toEqual({ fills: [false, true], alpha: 255 });
  const bare = await downloaded(app, "Board only, transparent");
  expect(sizeOf(bare)).toEqual({ width: 800, height: 240 });
  expect((await inspect(bare)).alpha).toBe(0);
  expect(sizeOf(await downloaded(app, "Before and after")).width).toBeGreaterThan(3 * 800);

  await app.press("Escape");
  await app.show(BRICKS, "challenge");
  await app.showDialog("share");
  const puzzle = await downloaded(app, "PNG of the puzzle");
  await app.press("Escape", "Enter", "Enter", "End");
  await expect(app.status).toContainText("1 shot left");
  await app.showDialog("share");
  expect((await downloaded(app, "PNG of the puzzle")).equals(puzzle)).toBe(true);

  // A phone's canvas is blank above 16.7 million pixels.
  await app.press("Escape");
  await app.show(tallMooyo(1000));
  await app.showDialog("share");
  const { width, height } = sizeOf(await downloaded(app, "PNG of this step"));
  expect(width * height).toBeLessThan(16_700_000);
});
