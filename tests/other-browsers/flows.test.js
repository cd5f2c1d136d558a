// The main flows in Safari's engine and in Firefox: `cargo xtask test other-browsers`.
// Each ends with a screenshot in target/other-browsers/.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { examples, judgeInput, linkFragment, read, replay, solve } from "chainfall";
import { Key } from "selenium-webdriver";
import { BRICKS, MOOYO, PAIRS } from "../browser/support.js";
import { BROWSERS, Page } from "./drivers.js";

const SHOTS = "target/other-browsers";

const GAMES = ["bricks", "mooyo", "puyo", "friends", "shark", "ruins"];

const usual = (ending) => readFileSync(`src/games/mooyo/programs/usual.${ending}`, "utf8");

/** A wrong program is caught and recorded, and the right one then gives the open input's answer. */
const judging = (source, fault) => async (page) => {
  await page.paste(MOOYO);
  await page.paste(source.replace(...fault));
  await page.click("Judge my code");
  await page.expectText('[data-verdict="WA"]', /Likely mistake/);
  await page.find('[data-stage="remove"]');
  await page.paste(source);
  await page.click("Run");
  await page.expectText("[data-output]", /0030000000/);
};

/** Changes to the usual solution. A crash and a compile error are on the changed line. */
const JAVA_FAULTS = {
  WA: ["size < k", "size < 4"],
  RE: ["board[nr][nc] != colour", "board[nr][nc + 1] != colour"],
  TLE: ["if (going.isEmpty())", "if (n < 0)"],
  CE: ["fall();", "fall()"],
};

const FLOWS = {
  async "the home page is solved, and steps"(page) {
    await page.expectText(".status", /Proven/);
    await page.press(Key.HOME, Key.ARROW_RIGHT, Key.ARROW_RIGHT);
    await page.expectText(".counter", /^2 \//);
  },

  async "every game is read and answered"(page) {
    for (const { puzzle } of examples().filter(({ id }) => GAMES.some((game) => id === `${game}-first`))) {
      const output = replay(puzzle, solve(puzzle).value.line ?? []).value.judgeOutput(1);
      await page.paste(judgeInput(puzzle).value);
      await page.expectText(".panel .output", new RegExp(`^${output.trim()}\\s*$`));
    }
  },

  async "a simulation opens from its link, and steps"(page) {
    await page.open(`#${linkFragment(read("2 2\n1 0\n0 0\n", { game: "tomatoes" }).value.scene(0)).value}`);
    await page.click("Next step");
    await page.expectText(".counter", /^1 \//);
  },

  async "reload, Back and a shared link keep the step"(page) {
    await page.paste(MOOYO);
    await page.press(Key.ARROW_RIGHT, Key.ARROW_RIGHT);
    await page.expectText(".counter", /^2 \/ 6/);
    await page.driver.navigate().refresh();
    await page.expectText(".counter", /^2 \/ 6/);
    await page.paste(BRICKS);
    await page.driver.navigate().back();
    await page.expectText(".counter", /^2 \/ 6/);
    await page.click("Share");
    await page.open(await (await page.find("dialog[open] input[readonly]")).getProperty("value"));
    await page.expectText(".caption", /3 cells pop/);
  },

  async "a puzzle is won"(page) {
    await page.paste(PAIRS);
    await page.click("Turn the pair");
    await page.click("Drop");
    await page.expectText(".won", /./);
  },

  async "a built board outlasts a reload"(page) {
    await page.paste(MOOYO);
    await page.click("Build");
    await page.find(".swatches");
    await page.press(Key.ARROW_UP, "7");
    await page.driver.navigate().refresh();
    await page.find(".swatches");
    assert.equal(read(await page.driver.getCurrentUrl()).value.scene(0).puzzle.board.cells[20], 7);
  },

  async "a PNG and a GIF are made"(page) {
    await page.paste(MOOYO);
    await page.click("Share");
    await page.click("More: challenge, pictures, embed");
    const png = await page.saved("PNG of this step");
    await page.click("Animated GIF");
    const gif = await page.saved("GIF of the replay");
    assert.deepEqual([png[0], gif[0], png[1] > 2000, gif[1] > 2000], ["image/png", "image/gif", true, true]);
  },

  async "a step opens beside its code"(page) {
    await page.paste(MOOYO);
    await page.press(Key.ARROW_RIGHT, Key.ARROW_DOWN);
    await page.find(".listing");
    await page.click("Finish group");
    await page.expectText('.listing [aria-current="true"]', /\w/);
  },

  async "the search tree opens"(page) {
    await page.paste(BRICKS);
    await page.click("Steps");
    await page.click("Search tree");
    await page.find(".node");
  },

  async "a set opens as a list"(page) {
    await page.paste(BRICKS);
    await page.click("Share");
    await page.open(await (await page.find("dialog[open] input[readonly]")).getProperty("value"));
    await page.expectText(".set-bar", /1 \/ 2/);
  },

  async "the player element tells of its steps"(page) {
    await page.driver.get(new URL("problems/mooyo.html", process.env.CHAINFALL_URL).href);
    await page.run(
      (script, link) => {
        document.body.innerHTML = `<chainfall-player src="${link}"></chainfall-player><p id="said"></p>`;
        const [player, said] = document.body.children;
        player.addEventListener("ready", () => player.goTo(2));
        player.addEventListener("step", ({ detail }) => (said.textContent = detail.sentence));
        document.head.append(Object.assign(document.createElement("script"), { src: script }));
      },
      new URL("player.js", process.env.CHAINFALL_URL).href,
      linkFragment(read(MOOYO).value.scene(0)).value,
    );
    await page.expectText("#said", /3 cells pop/);
  },

  "JavaScript is judged and recorded": judging(usual("js"), [">= k", ">= 4"]),
  "Python is judged and recorded": judging(usual("py"), ["size < k", "size < 4"]),
  "C++ is judged and recorded": judging(usual("cpp"), ["size < k", "size < 4"]),

  async "Java gets each verdict, with its line and its finding"(page) {
    const right = usual("java");
    await page.paste(MOOYO);
    for (const [mark, fault] of Object.entries(JAVA_FAULTS)) {
      await page.paste(right.replace(...fault));
      await page.click("Judge my code");
      await page.find(`[data-verdict="${mark}"]`);
      const line = right.slice(0, right.indexOf(fault[0])).split("\n").length;
      if (mark === "RE" || mark === "CE") await page.expectText(".source-line", new RegExp(`Line ${line}\\b`));
      if (mark !== "CE") await page.find(`[data-stage="${mark === "WA" ? "remove" : "stopped"}"]`);
    }
    await page.paste(right);
    await page.click("Judge my code");
    await page.find('[data-verdict="passed"]');
  },

  async "Java recurses 100,000 calls deep, and catches a null pointer"(page) {
    await page.paste(MOOYO);
    await page.paste(`public class Main {
      static int[] none;
      static int down(int left) { return left == 0 ? none[0] : 1 + down(left - 1); }
      public static void main(String[] args) {
        try { down(100000); } catch (NullPointerException expected) { none = new int[1]; }
        System.out.println(down(100000));
      }
    }`);
    await page.click("Run");
    await page.expectText("[data-output]", /^100000/);
  },
};

for (const [browser, start] of Object.entries(BROWSERS)) {
  describe(browser, () => {
    let page, stop;
    before(async () => {
      const [driver, end] = await start();
      page = new Page(driver);
      stop = end;
      await driver.manage().window().setRect({ width: 1280, height: 860 });
      console.log(browser, (await driver.getCapabilities()).getBrowserVersion());
      mkdirSync(SHOTS, { recursive: true });
    });
    after(() => stop());

    for (const [name, flow] of Object.entries(FLOWS)) {
      test(name, async (t) => {
        t.after(async () =>
          writeFileSync(`${SHOTS}/${browser}, ${name}.png`, await page.driver.takeScreenshot(), "base64"),
        );
        await page.open();
        await flow(page);
      });
    }
  });
}
