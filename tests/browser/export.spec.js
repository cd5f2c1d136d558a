import { readFile } from "node:fs/promises";
import { GifReader } from "omggif";
import { BRICKS, MOOYO, expect, tallMooyo, test } from "./support.js";

async function downloaded(app, name) {
  if (name.startsWith("GIF")) await app.dialog.getByText("Animated GIF").click();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click(name)]);
  return readFile(await download.path());
}

/** The fills of colours 1, 2 and 3. */
const FILLS = { 1: [0xd5, 0x34, 0x3b], 2: [0x4c, 0xc2, 0x76], 3: [0x35, 0x69, 0xdb] };

/** The middle of all pixels of exactly one colour, and their number. */
function patch(pixels, width, fill) {
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < pixels.length / 4; at++) {
    if (fill.every((channel, index) => pixels[4 * at + index] === channel))
      [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
  }
  return { x: x / count, y: y / count, count };
}

test("the GIF starts on the first board and ends on the final one", async ({ app }) => {
  await app.paste(MOOYO);
  await app.showDialog("share");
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
});

test("a GIF shows its progress and can be cancelled", async ({ app, page }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await app.showDialog("open");
  await app.dialog.getByRole("button", { name: "Mooyo", exact: true }).click();
  await app.click("The tower");
  await app.showDialog("share");
  await app.dialog.getByText("Animated GIF").click();
  await app.click("GIF of the replay");
  await expect.poll(() => app.dialog.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.click("Cancel");
  await expect(app.dialog.getByRole("progressbar")).toBeHidden();
  expect(downloads).toBe(0);
});

test("the PNG holds the step on show, and a tall board fits a phone's canvas", async ({ app, page }) => {
  const decode = (bytes) =>
    page.evaluate(
      async (numbers) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(numbers)]));
        const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
        ctx.drawImage(image, 0, 0);
        const colours = new Set(new Uint32Array(ctx.getImageData(0, 0, image.width, image.height).data.buffer));
        return [0xff3b34d5, 0xff76c24c].map((abgr) => colours.has(abgr));
      },
      [...bytes],
    );
  await app.paste(MOOYO);
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await app.showDialog("share");
  expect(await decode(await downloaded(app, "PNG of this step"))).toEqual([false, true]);

  await app.press("Escape");
  await app.paste(tallMooyo(1000));
  await app.showDialog("share");
  const png = await downloaded(app, "PNG of this step");
  expect(png.readUInt32BE(16) * png.readUInt32BE(20)).toBeLessThan(16_700_000);
});

test("from Build, the GIF plays the solution", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("build");
  await expect(app.status).toContainText("Proven");
  await app.showDialog("share");
  expect(new GifReader(await downloaded(app, "GIF of the solution")).numFrames()).toBeGreaterThan(20);
});

test("a GIF is estimated before it is made, for the range that is chosen", async ({ app, page }) => {
  await page.getByLabel("Choose a problem").selectOption({ index: 2 });
  await app.showDialog("share");
  await app.dialog.getByText("Animated GIF").click();
  await app.dialog.getByLabel("To step").fill("6");
  await app.press("Tab");
  const estimate = app.dialog.getByText(/^About \d+ kB/);
  const kilobytes = Number(/\d+/.exec(await estimate.textContent()));
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("GIF of the replay")]);
  const gif = await readFile(await download.path());
  expect(Math.abs(Math.log2(gif.length / 1000 / kilobytes))).toBeLessThan(0.7);
  expect(new GifReader(gif).numFrames()).toBeLessThan(7 * 14);
});

test("a PNG can be the bare board, or a round before and after", async ({ app, page }) => {
  await app.paste(MOOYO);
  await app.showDialog("share");
  const bare = await downloaded(app, "Board only, transparent");
  expect([bare.readUInt32BE(16), bare.readUInt32BE(20)]).toEqual([800, 240]);
  const cornerAlpha = await page.evaluate(
    async (bytes) => {
      const ctx = new OffscreenCanvas(800, 240).getContext("2d");
      ctx.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return ctx.getImageData(760, 40, 1, 1).data[3];
    },
    [...bare],
  );
  expect(cornerAlpha).toBe(0);
  expect((await downloaded(app, "Before and after")).readUInt32BE(16)).toBeGreaterThan(3 * 800);
});
