// What the browser tests share: boards of our own, and the page as a user handles it.

import { test as base, expect } from "@playwright/test";
import axeCore from "axe-core";
import { linkFragment, read } from "chainfall";

export { expect };

/** Two cases. The first is won by digging twice in column 0, not by the greedy shot in column 3. */
export const BRICKS = "2\n2 4 3\n1 0 0 0\n4 1 0 2\n1 1 1 1\n1 3 2\n0 2 0\n1 1 1\n";
/** Round 1 pops the 1s. The 2s then fall together and pop in round 2, and the 3 stays. */
export const MOOYO = "3 3\n2000000000\n1230000000\n1120000000\n";
/** The greens pop, then the yellows. The red stays. */
export const PUYO = `${"......\n".repeat(8)}.Y....\n.G....\nGGY...\nGYYR..\n`;
/** The 1s and the 2s are both three, but one of the 2s' cells is a rainbow. */
export const SHARK = "4 3\n1 1 -1 3\n1 -1 -1 -1\n-1 -1 2 2\n-1 -1 -1 0\n";
/** `R....G` above `RR..GG`, and one red-green pair to clear it all with: only 3R does. */
export const PAIRS = "https://ishikawapuyo.net/simu/pn.html?80290i_c1__200";

/** Seven red-green pairs on an empty field. */
export const LONG_QUEUE = `https://ishikawapuyo.net/simu/pn.html?_${"c1".repeat(7)}__200`;

/** A Mooyo board whose columns never match, on top of one pair that pops. */
export function tallMooyo(rows) {
  const row = (index) => Array.from({ length: 10 }, (_, col) => 2 + ((index * 3 + col) % 8)).join("");
  return `${rows} 2\n${Array.from({ length: rows - 1 }, (_, index) => row(index)).join("\n")}\n11${row(rows - 1).slice(2)}\n`;
}

/** A brick board that no search finishes. */
export function hardBricks() {
  let seed = 7;
  const value = () => [1, 1, 1, 1, 1, 1, 2, 3][(seed = (seed * 48271) % 2147483647) % 8];
  return `1\n30 32 100\n${Array.from({ length: 100 }, () => Array.from({ length: 32 }, value).join(" ")).join("\n")}\n`;
}

/** The link's scene, read by the engine in Node rather than by the page. */
export const sceneOf = (link) => read(link).value.scene(0);

export async function expectAccessible(page) {
  // Loading axe takes as long as a run, so it is done once for each document.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeCore.source);
  const found = await page.evaluate(async () => {
    // Details of the checks that pass would take most of a run.
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  });
  expect(found).toEqual([]);
}

/** Holds back every message to the page's workers, from now on and over a load, until the result is called. */
export async function holdWorkers(page) {
  function hold() {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      held.push([this, message]);
    };
    window.releaseWorkers = () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, message] of held) worker.postMessage(message);
    };
  }
  await page.addInitScript(hold);
  await page.evaluate(hold);
  return () => page.evaluate(() => window.releaseWorkers());
}

export class App {
  constructor(page) {
    this.page = page;
    this.caption = page.locator(".caption");
    this.status = page.locator(".status");
    this.task = page.locator(".task");
    this.figure = page.locator(".figure");
    this.counter = page.locator(".counter");
    this.notices = page.locator(".notices");
    this.dialog = page.getByRole("dialog");
    this.panel = page.locator(".workspace .panel, .code-screen");
    this.editor = page.locator(".cm-content");
    this.verdict = page.locator(".verdict");
    this.input = page.locator("#run-input");
    this.output = page.locator("[data-output]");
    this.result = page.locator(".console .summary");
    this.manual = page.locator(".manual");
    this.lines = page.locator(".lines button");
    this.canvas = page.locator(".viewport canvas");
  }

  async start(address = "./") {
    await this.page.goto(address);
    await expect(this.caption).not.toBeEmpty();
    return this;
  }

  /** Opens the first board of a text through the address. Much quicker than `paste`, where the paste is not the subject. */
  async show(text, mode) {
    const { puzzle } = sceneOf(text);
    const hasQueue = Object.values(puzzle.rules)[0]?.queue?.length > 0;
    mode ??= hasQueue ? "challenge" : "replay";
    const fragment = linkFragment({ puzzle, moves: [], step: null, mode }).value;
    if (this.page.url() === "about:blank") return this.start(`./#${fragment}`);
    await this.page.evaluate((fragment) => {
      // Setting `location.hash` would do nothing if the same board were on show.
      history.pushState(null, "", `#${fragment}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, fragment);
    await this.page.waitForFunction(() => history.state);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(name) {
    await this.button(name).click();
    // A tab shows once it has loaded.
    if (["Watch", "Play", "Build", "Code"].includes(name))
      await expect(this.button(name)).toHaveAttribute("aria-current", "true");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** By position, so that it works in both languages. */
  async showDialog(name) {
    await this.page.locator(".actions button").nth(["open", "share", "settings"].indexOf(name)).click();
    await expect(this.dialog).toBeVisible();
  }

  /** Opens a problem from the list. */
  async choose(problem) {
    await this.page.locator(".problem-name").click();
    await this.dialog.locator(`[data-problem="${problem}"]`).click();
    await expect(this.dialog).toBeHidden();
  }

  #tabButton(name) {
    return this.page.locator("nav button").nth(["watch", "play", "build", "code"].indexOf(name));
  }

  /** Those of these tabs that the open board has. */
  async tabsAmong(...names) {
    const shown = await Promise.all(names.map((name) => this.#tabButton(name).isVisible()));
    return names.filter((_, index) => shown[index]);
  }

  /** Drags the scrubber to its end. */
  async toLastStep() {
    const scrubber = this.page.locator(".scrubber");
    await expect(scrubber).not.toHaveAttribute("max", "0");
    await scrubber.fill(await scrubber.getAttribute("max"));
  }

  /** A challenge is asked for its answer. */
  async tab(name) {
    const button = this.#tabButton(name);
    await button.click();
    await expect(button).toHaveAttribute("aria-current", "true");
    const reveal = this.page.getByRole("button", { name: /^(Show the answer|정답 보기)$/ });
    if (await reveal.isVisible()) await reveal.click();
  }

  async submit(text) {
    if (!(await this.dialog.isVisible())) await this.showDialog("open");
    await this.dialog.locator("textarea").fill(text);
    await this.dialog.locator("button.primary").click();
  }

  async paste(text) {
    await this.submit(text);
    await expect(this.dialog).toBeHidden();
  }

  /** Ctrl+V, wherever the focus is. */
  async pasteHere(text) {
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.press("Control+v");
  }

  /** Pastes a program on the page, away from any box. */
  async pasteCode(source) {
    await this.page.evaluate(() => document.activeElement.blur());
    await this.pasteHere(source);
    const inEditors = () =>
      Object.entries(sessionStorage)
        .filter(([key]) => key.startsWith("chainfall:editor:"))
        .map(([, value]) => JSON.parse(value).program.source);
    await expect.poll(() => this.page.evaluate(inEditors)).toContain(source);
    await expect(this.editor).toBeVisible();
  }

  /** Drops files on the page, given as `{ name: content }`. */
  async drop(files) {
    const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, entries);
    const target = (await this.editor.isVisible()) ? this.editor : this.page.locator("body");
    await target.dispatchEvent("drop", { dataTransfer });
  }

  /** Brings a part of the Code screen to the front. */
  async pane(name) {
    await this.page.locator(`[data-pane="${name}"]`).click();
  }

  async expectPane(name) {
    await expect(this.page.locator('[data-pane][aria-current="true"]')).toHaveAttribute("data-pane", name);
  }

  /** Presses Run, and gives the output. */
  async run() {
    await this.page.locator(".toolbar button").first().click();
    return this.output.textContent({ timeout: 150_000 });
  }

  /** Presses Judge my code, and gives the verdict's mark. */
  async judge() {
    await this.page.locator(".toolbar .primary").click();
    return this.page.locator("[data-verdict]").getAttribute("data-verdict", { timeout: 150_000 });
  }

  /** Until the next load, the page's clock runs fast, so the search for a failure ends sooner. Time limits stay. */
  async speedUpClock() {
    await this.page.evaluate(() => {
      const now = performance.now.bind(performance);
      const start = now();
      performance.now = () => start + 4 * (now() - start);
    });
  }

  /** As `judge`, with a fast clock. */
  async judgeBriefly() {
    await this.speedUpClock();
    const mark = await this.judge();
    await this.page.evaluate(() => delete performance.now);
    return mark;
  }

  /**
   * Until the next load, a time limit of 2 to 10 s passes in a quarter of the time, for a program that never ends.
   * Not for Python and Java, which keep their own time.
   */
  async shortenTimeLimits() {
    await this.page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (work, ms) => setTimeout(work, ms >= 2000 && ms < 10_000 ? ms / 4 : ms);
    });
  }

  /** Checks a text under "I'll run it myself". */
  async checkOutput(text) {
    await this.tab("code");
    if ((await this.manual.getAttribute("open")) === null) await this.manual.locator("summary").click();
    await this.manual.locator("textarea").fill(text);
    await this.manual.locator(".field + .row > button").click();
  }

  async reload() {
    await this.page.reload();
    await expect(this.caption).not.toBeEmpty();
  }

  /** Shoots in these columns of a brick board of this size. */
  async shoot(columns, [rows, width] = [3, 4]) {
    for (const col of columns) await this.page.mouse.click(...(await this.pointOf(rows - 1, col, rows, width)));
  }

  /** Each line of the list as "moves | labels | result". */
  expectLines(lines) {
    const shown = () =>
      this.lines.evaluateAll((rows) =>
        rows.map((row) => [...row.children].map((part) => part.textContent).join(" | ")),
      );
    return expect.poll(shown).toEqual(lines);
  }

  /** The links of the stored drafts. */
  drafts() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("chainfall:draft:"))
        .map((key) => JSON.parse(localStorage[key]).link)
        .sort(),
    );
  }

  async copied(name) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(name).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** With Share open. */
  async shareOneBoard() {
    const one = this.page.getByRole("button", { name: /^(This board|이 보드만)$/ });
    if (await one.isVisible()) await one.click();
  }

  async sharedLink() {
    await this.showDialog("share");
    await this.shareOneBoard();
    const link = await this.dialog.getByRole("textbox").inputValue();
    await this.press("Escape");
    await expect(this.dialog).toBeHidden();
    return link;
  }

  /** The board on show, from the table that a screen reader gets: rows of first letters or digits. */
  expectBoard(rows) {
    const read = () =>
      this.page.locator(".for-readers tbody tr").evaluateAll((lines) => {
        const symbol = ({ textContent: text }) =>
          text === "empty" ? "." : (/\d/.exec(text)?.[0] ?? (text === "garbage" ? "x" : text[0].toUpperCase()));
        return lines.map((line) => [...line.querySelectorAll("td")].map(symbol).join(""));
      });
    return expect.poll(async () => (await read()).slice(-rows.length)).toEqual(rows);
  }

  /** The middle of a cell of a board that is wholly in sight. */
  async pointOf(row, col, rows, columns) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    const cell = (width - 18) / columns;
    return [x + width - (columns - col - 0.5) * cell, y + height - (rows - row - 0.5) * cell];
  }
}

export const SAVE_DATA = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } });';

/** Runs in the page. A sandboxed frame has no storage. */
function unfoldAll() {
  if (origin === "null") return;
  sessionStorage["chainfall:folds"] ??= '{"version":1,"open":["steps","rules","input","share","build"]}';
}

/** Any error that escapes in the page fails the test. */
export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  /** The page then starts no runtime for code that is only typed, which would take longer than most tests. */
  savesData: [true, { option: true }],
  /** Steps, Rules and each More start open, as they are for someone who has used them in this tab. */
  unfolds: [true, { option: true }],
  context: async ({ context, savesData, unfolds }, use) => {
    if (unfolds) await context.addInitScript(unfoldAll);
    if (savesData) await context.addInitScript(SAVE_DATA);
    await use(context);
  },
  /** Not yet at any address, for a test that starts with `show`. */
  blank: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new App(page));
    expect(errors).toEqual([]);
  },
  app: async ({ blank }, use) => use(await blank.start()),
  another: async ({ context }, use) => use(async (address) => new App(await context.newPage()).start(address)),
});
