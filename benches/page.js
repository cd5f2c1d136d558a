// The page itself: frame times during playback, and the cost of large inputs.

import { chromium } from "@playwright/test";
import { launchOptions } from "../.config/chromium.js";
import { openBox, windingBox } from "./common/tomatoes.js";

const PLAY_MS = 8000;
const SCREENS = {
  "1280 x 800": { viewport: { width: 1280, height: 800 } },
  "360 x 640 at ratio 3": { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, isMobile: true },
};

/** A full board whose first column pops from the middle out, one pair a round. */
function longChain(rows) {
  const row = (index) => {
    const fromMiddle = Math.floor(Math.abs(index - (rows - 1) / 2));
    return [1 + (fromMiddle % 2), ...Array.from({ length: 9 }, (_, col) => 3 + ((index + 2 * col) % 7))].join("");
  };
  return `${rows} 2\n${Array.from({ length: rows }, (_, index) => row(index)).join("\n")}\n`;
}

const manyCases = (count) => `${count}\n${`2 12 15\n${"1 2 1 1 3 1 1 1 2 1 1 1\n".repeat(15)}`.repeat(count)}`;

/** Runs in the page: notes the time between frames, and the script time in each. */
function recordFrames() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameLog = [];
  let work = 0;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      // After the refresh of the views that the callback may have queued.
      queueMicrotask(() => (work += performance.now() - start));
    });
  (function tick(last) {
    request((time) => {
      if (last) window.frameLog.push({ gap: time - last, work });
      work = 0;
      tick(time);
    });
  })();
}

/** Runs in the page: keeps hold of the engine's memory as it starts. */
function catchEngine() {
  window.engineMemories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await instantiate(...args);
      window.engineMemories.push((made.instance ?? made).exports.memory);
      return made;
    };
  }
}

/** Runs in the page: the milliseconds from a paste until `selector` shows `text`. */
async function pasteAndWait({ input, selector, text }) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", input);
  // Filling the clipboard is not the page's work.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  window.frameLog.length = 0;
  const start = performance.now();
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  const isShown = () => [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text));
  while (!isShown()) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Runs in the page: drags the scrubber over the whole replay, one move a frame. */
async function scrub() {
  const scrubber = document.querySelector(".scrubber");
  for (let frame = 0; frame <= 200; frame++) {
    await new Promise((resolve) =>
      requestAnimationFrame(() => {
        scrubber.value = Math.round((scrubber.max * frame) / 200);
        resolve(scrubber.dispatchEvent(new Event("input")));
      }),
    );
  }
}

async function frameRow(page, name, action) {
  await page.evaluate(() => (window.frameLog.length = 0));
  await action();
  const log = await page.evaluate(() => window.frameLog);
  const work = log.map((frame) => frame.work).sort((a, b) => a - b);
  const rate = (1000 * log.length) / log.reduce((sum, { gap }) => sum + gap, 0);
  const at = (share) => `${work[Math.floor(share * (work.length - 1))].toFixed(1)} ms`;
  console.log(`| ${name} | ${rate.toFixed(1)} | ${at(0.5)} | ${at(0.99)} |`);
}

const longestFrame = (page) =>
  page.evaluate(() => `${Math.max(...window.frameLog.map(({ gap }) => gap)).toFixed(0)} ms`);

/** The JavaScript heap, array buffers and the engine's memory, on the page's own thread. */
async function megabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => window.engineMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return `${((usedSize + backingStorageSize + embedderHeapUsedSize + wasm) / 1e6).toFixed(0)} MB`;
}

const browser = await chromium.launch(launchOptions);
async function withPage(options, use) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  await page.addInitScript(recordFrames);
  await page.addInitScript(catchEngine);
  await page.goto(process.env.CHAINFALL_URL);
  await page.getByText("Proven best", { exact: true }).waitFor();
  await use(page);
  await page.close();
}
const openChain = (page, rows) =>
  page.evaluate(pasteAndWait, { input: longChain(rows), selector: ".figure", text: `${rows / 2}` });

try {
  console.log("| Motion | Frames a second | Script a frame, median | 99th percentile |\n|---|---|---|---|");
  for (const [screen, options] of Object.entries(SCREENS)) {
    await withPage(options, async (page) => {
      await openChain(page, 100);
      await page.getByLabel("Speed").selectOption("2×");
      await page.getByRole("button", { name: "Play the steps" }).click();
      await frameRow(page, `Playing 10 x 100, ${screen}`, () => page.waitForTimeout(PLAY_MS));
    });
  }
  await withPage(SCREENS["1280 x 800"], async (page) => {
    await openChain(page, 1000);
    await frameRow(page, "Scrubbing 10 x 1,000, 1280 x 800", () => page.evaluate(scrub));
  });

  const largeRows = [];
  for (const [name, make, days] of [
    ["open", openBox, "1998"],
    ["winding", windingBox, "500499"],
  ]) {
    await withPage(SCREENS["1280 x 800"], async (page) => {
      const time = await page.evaluate(pasteAndWait, { input: make(), selector: ".figure", text: days });
      const longest = await longestFrame(page);
      await frameRow(page, `Scrubbing 1,000 x 1,000 Tomatoes, ${name}`, () => page.evaluate(scrub));
      largeRows.push(
        `| 1,000 x 1,000 Tomatoes, ${name} | ${time.toFixed(0)} ms | ${longest} | ${await megabytes(page)} |`,
      );
    });
  }

  console.log("\n| Paste | Until the whole answer shows | Longest frame | Memory after |\n|---|---|---|---|");
  console.log(largeRows.join("\n"));
  await withPage({}, async (page) => {
    const time = await openChain(page, 1000);
    await page.evaluate(scrub);
    console.log(
      `| 10 x 1,000, 500 rounds | ${time.toFixed(0)} ms | ${await longestFrame(page)} | ${await megabytes(page)} |`,
    );
  });
  for (const count of [2000, 20_000, 90_000]) {
    await withPage({}, async (page) => {
      const input = manyCases(count);
      // The button can be pressed once every case is answered.
      const selector = ".panel button:not([aria-disabled])";
      const time = await page.evaluate(pasteAndWait, { input, selector, text: "Copy output" });
      const size = `${(input.length / 2 ** 20).toFixed(1)} MiB`;
      console.log(
        `| ${count.toLocaleString("en")} cases, ${size} | ${time.toFixed(0)} ms | ${await longestFrame(page)} | ${await megabytes(page)} |`,
      );
    });
  }
} finally {
  await browser.close();
}
