// What comes into the page: pastes, files and links.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { linkFragment } from "chainfall";
import { App, BRICKS, MOOYO, PAIRS, PUYO, expect, sceneOf, test } from "./support.js";

const KOREAN_TITLE_IN_CP949 = Buffer.from([0xb9, 0xdd, 0xb7, 0xca, 0x0a]);

const challenge = (input) => linkFragment({ ...sceneOf(input), mode: "challenge" }).value;

/** "Homework", a set of two challenges: MOOYO as "Warm-up", and PUYO as "Second". */
const EXERCISES =
  "cf2y70r11a3322000000033T73000000002x687pu6KN7qf79E10276tV7hU7NP01O066Kn7pV6GG0q206c2421004jVG0094000000003A8PS4";

test("pastes and files open", async ({ app, page }) => {
  await test.step("text pasted anywhere opens, and what was skipped is told", async () => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `Why does this fail?\n${PUYO}Thanks!\n`);
    await app.press("Control+v");
    await app.expectBoard(["GYYR.."]);
    await expect(app.notices).toContainText("Lines 1, 14: skipped");
  });

  await test.step("floating cells are told of, and can be let fall", async () => {
    await app.paste("2 2\n1000000000\n0100000000\n");
    await expect(app.figure).toHaveText("0");
    await expect(app.notices).toContainText("floating");
    await app.notices.getByRole("button", { name: "Let them fall first" }).click();
    await expect(app.figure).toHaveText("1");
  });

  await test.step("a board from a blog opens, and good cases can be taken without the sketch below them", async () => {
    await app.paste(PUYO.replace(/^.+/gm, (row) => `- ${row}<br>`));
    await app.expectBoard(["GYYR.."]);
    await app.submit(`${BRICKS}\n0 0 0\n1 0 1\n`);
    await app.button("Open only the 2 cases before the error").dblclick();
    await expect(app.panel.locator(".output")).toHaveText("#1 2\n#2 2\n");
    await app.reload();
    await expect(app.panel.locator(".output")).toHaveText("#1 2\n#2 2\n");
  });

  await test.step("the file picker reads UTF-16, and a dropped file CP949", async () => {
    await app.showDialog("open");
    const buffer = Buffer.from(`\ufeff${MOOYO.replaceAll("\n", "\r\n")}`, "utf16le");
    await page.locator("input[type=file]").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
    await app.expectBoard(["112......."]);

    await app.drop({ "in.txt": Buffer.concat([KOREAN_TITLE_IN_CP949, Buffer.from(PUYO)]) });
    await app.expectBoard(["GYYR.."]);
    await app.showDialog("open");
    await expect(app.dialog.locator("textarea")).toHaveValue(`반례\n${PUYO}`);
  });
});

test("a paste goes where it belongs, whatever has the focus", async ({ blank: app, page }) => {
  await app.show(MOOYO);
  await test.step("past the search box of the list of problems", async () => {
    await page.locator(".problem-name").click();
    await expect(app.dialog.getByRole("searchbox")).toBeFocused();
    await app.pasteHere(BRICKS);
    await expect(app.dialog).toBeHidden();
    await app.expectBoard(["1111"]);
  });

  await test.step("past the Case box, and answers to their own box", async () => {
    await app.panel.getByRole("spinbutton").focus();
    await app.pasteHere("#1 2\n#2 77\n");
    await expect(app.manual).toContainText("Failing case: 2");
    await expect(app.manual.locator("textarea")).toHaveValue("#1 2\n#2 77\n");
  });

  await test.step("a print leaves the input open, and can be opened in its place", async () => {
    await app.show(PUYO);
    await app.pasteHere(`${"......\n".repeat(10)}.YY...\n.YYR..\n`);
    await expect(app.manual).toContainText("Every printed board matches");
    await expect(app.input).toHaveValue(PUYO);
    await app.click("Open it as a new board instead");
    await expect(app.input).toHaveValue(/\.YY\.\.\.\n\.YYR/);
  });
});

test("what cannot be read stays in the dialog", async ({ app, page }, testInfo) => {
  await test.step("a fault is marked on its line, and the text and the board are kept", async () => {
    await app.paste(PUYO);
    const text = BRICKS.replace("4 1 0 2", "4 1 <img> 2");
    await app.submit(text);
    await expect(app.dialog.getByRole("alert")).toContainText(/Line 4: .*<img>/);
    const box = app.dialog.locator("textarea.marked");
    await expect(box).toHaveValue(text);
    await expect(box).toHaveAttribute("style", /--line-index: 3/);
    await app.press("Escape");
    await app.expectBoard(["GYYR.."]);
  });

  await test.step("a bare grid is not guessed: the page asks for the game and its number", async () => {
    await app.submit("120\n111\n");
    await expect(app.dialog.getByRole("alert")).toContainText("choose its game and number");
    await app.dialog.getByRole("combobox", { name: "Problem" }).selectOption("Mooyo Mooyo");
    await app.dialog.getByLabel("Group size to pop (K)").fill("4");
    await app.click("Open it");
    await expect(app.dialog).toBeHidden();
    await app.toLastStep();
    await app.expectBoard(["...", ".2."]);
  });

  await test.step("a file over the limit is refused by it", async () => {
    const path = testInfo.outputPath("big.txt");
    await writeFile(path, Buffer.alloc(33 << 20, "1"));
    await app.showDialog("open");
    await page.locator("input[type=file]").setInputFiles(path);
    await expect(app.dialog.getByRole("alert")).toContainText("32 MiB");
  });
});

test("a pon2 puzzle with a hard cell is solved, shown, built on and sent back", async ({ app }) => {
  const link = "https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_hrrr..&steps=rb&goal=0_0_1_0_";
  await app.paste(link);
  await app.showDialog("share");
  expect(await app.copied("pon2 link")).toBe(link);
  await app.press("Escape");
  await app.tab("watch");
  await expect(app.panel).toContainText("cracks 1 hard cell");
  await app.toLastStep();
  await app.expectBoard(["xB...."]);
  await app.tab("build");
  await app.press("ArrowUp", "ArrowUp", "h");
  expect(sceneOf(await app.sharedLink()).puzzle.board.cells.filter((value) => value === 39)).toHaveLength(2);
  await app.submit(link.replace("field=0_", "field=3_"));
  await expect(app.dialog.getByRole("alert")).toContainText("Water");
});

test("a text that reads as two games is the open one's, or else a question", async ({ app, page }) => {
  const rows = Array.from({ length: 10 }, (_, row) => Array.from({ length: 10 }, (_, col) => 1 + ((row + col) % 3)));
  const sharkOrMooyo = `10 3\n${rows.map((row) => row.join(" ")).join("\n")}\n`;
  await app.pasteHere(sharkOrMooyo);
  await expect(app.button("Open it as Mooyo Mooyo")).toBeVisible();
  await app.button("Open it as Shark Middle School").dblclick();
  await expect(page).toHaveTitle(/^Shark/);

  await app.show(MOOYO);
  await app.paste(sharkOrMooyo);
  await expect(page.locator("tbody tr")).toHaveCount(10);
  await expect(page).toHaveTitle(/^Mooyo/);
});

test("a link with a greeting beside it keeps its lesson and its titles", async ({ app, page }) => {
  const greet = (fragment) => app.pasteHere(`Hello === look at this:\nhttps://example.com/#${fragment}\nThanks!`);
  await greet("cf2w60u10a3322000000033T730000000101613sj032uxij");
  await expect(app.caption).toHaveText("Erase the 1 at [1][0].");
  await expect(page.locator(".listing")).toContainText("import java");
  await app.pasteHere(`Hello\n[https://example.com/#${EXERCISES.slice(0, 30)}…](https://example.com/#${EXERCISES})`);
  await expect(app.dialog).toContainText(/Homework.*Warm-up.*Second/s);
});

test("no paste, and nothing in Code, gives a challenge away", async ({ app, page }) => {
  const expectSealed = async () => {
    await page.locator("nav button").last().click();
    await app.pane("board");
    await expect(app.button("Show the answer")).toBeVisible();
    await expect(app.editor).toBeVisible();
    // Run would show the right output, so a sample stands in for the challenge.
    await expect(app.input).toHaveValue(await page.locator(".sample .output").first().textContent());
    await expect(app.manual.locator("textarea")).toHaveCount(0);
  };
  const floating = challenge("2 2\n1000000000\n0100000000\n");
  await app.tab("code");
  await app.paste(`Try this\nhttps://example.com/#${floating}`);
  await expectSealed();
  await app.pasteCode("for line in range(int(input())):\n    print(line)\n");
  await page.locator(".panel").getByRole("button", { name: "Let them fall first" }).click();
  await app.expectBoard(["11........"]);
  await expectSealed();

  await app.paste(`Two of them:\nhttps://example.com/#${EXERCISES}\nhttps://example.com/#${floating}`);
  await expectSealed();
  await app.tab("watch");
  await expect(app.panel.locator(".output")).toHaveText("0000000000\n0000000000\n0030000000\n");
  await app.click("Next case");
  await app.expectBoard(["GYYR.."]);
  await expectSealed();
  await app.paste(`Can you solve it?\n${PAIRS}\n`);
  await expect(app.button("Hint")).toBeVisible();
  await expectSealed();

  await app.submit(`Homework:\nhttps://example.com/#${EXERCISES}`);
  await expect(app.dialog).toContainText("Warm-up");
  await app.press("Escape");
  await expectSealed();
  await app.click("Next board");
  await app.expectBoard(["GYYR.."]);
  await expectSealed();
});

test.describe("when something breaks", () => {
  test("a missing engine says what to do", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto("./#cf1");
    await expect(page.getByRole("alert").last()).toContainText("did not load. Reload the page; if you host it");
    expect(page.url()).toContain("#cf1");
  });

  test("a browser that cannot compile the engine is told so", async ({ page }) => {
    await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())));
    await page.goto("./");
    await expect(page.getByRole("alert").last()).toContainText("Safari 16.4");
  });

  test("so is one with older JavaScript", async ({ page }) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.goto("./");
    await expect(page.getByRole("alert").last()).toContainText("too old");
  });

  test("a crashed worker leaves the board, and a second try works", async ({ page }) => {
    await page.addInitScript(() => {
      window.SoundWorker = Worker;
      window.Worker = function () {
        return new window.SoundWorker(URL.createObjectURL(new Blob(["throw 1"], { type: "text/javascript" })));
      };
    });
    const app = await new App(page).start();
    await expect(app.notices).toContainText("worker stopped");
    await expect(app.caption).toContainText("The board starts");
    await page.evaluate(() => (window.Worker = window.SoundWorker));
    await app.click("Search again");
    await expect(app.status).toContainText("Proven");
  });

  test("blocked storage is told, and the address keeps the edit", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
    const app = await new App(page).start();
    await app.paste(MOOYO);
    const before = page.url();
    await app.tab("build");
    await app.press("ArrowUp", "7");
    await expect(app.notices).toContainText("storage is full or blocked");
    await expect(page).not.toHaveURL(before);
    await page.reload();
    await app.expectBoard(["712......."]);
  });

  test("a denied clipboard shows the text to copy by hand", async ({ app, page }) => {
    await app.paste(PUYO);
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
    await app.click("Copy output");
    await expect(app.panel).toContainText("refused the clipboard");
    await expect(app.panel.locator("textarea")).toHaveValue("2\n");
  });

  test("opening the page as a file says to serve it", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await expect(page.getByRole("alert")).toContainText("cargo xtask serve");
  });
});
