// The user's code: how it comes into the editor, and that it is never lost.

import { readFileSync } from "node:fs";
import { App, BRICKS, MOOYO, PUYO, SAVE_DATA, expect, expectAccessible, test } from "./support.js";

const usual = (game, ending) => readFileSync(`src/games/${game}/programs/usual.${ending}`, "utf8");
/** A short program that its first line tells from the others. */
const python = (name) => `# ${name}\nfor line in range(int(input())):\n    print("the answer of ${name}")\n`;

const expectProblem = (app, title) => expect(app.page.locator(".problem-name")).toContainText(title);
const languageOf = (app) => app.panel.getByLabel("Language");
const expectCode = (app, firstLine) => expect(app.editor.locator(".cm-line").first()).toHaveText(firstLine);

/** Opens each listed program in turn, and expects these first lines. */
async function expectPrograms(app, firstLines) {
  await app.pane("submissions");
  const entries = app.panel.locator(".programs li > button:first-child");
  await expect(entries).toHaveCount(firstLines.length);
  for (const [index, line] of firstLines.entries()) {
    await entries.nth(index).click();
    await expectCode(app, line);
  }
}

async function typeAtStart(app, text) {
  await app.page.bringToFront();
  await app.editor.click();
  await app.press("Control+Home");
  await app.page.keyboard.type(text);
}

test("code is kept by problem and language, and nothing that is pasted drops it", async ({ app, another }) => {
  await app.show(MOOYO);
  await app.pasteCode(python("one"));
  await app.pasteCode(`// two\n${usual("mooyo", "cpp")}`);
  await app.pasteCode(`// puyo\n${usual("puyo", "js")}`);
  await app.click("Switch to Puyo Puyo");
  await expectProblem(app, "Puyo Puyo");
  await expectCode(app, "// puyo");
  await expect(app.panel).not.toContainText("looks like");
  expect((await app.sharedLink()).length).toBeLessThan(300);

  await app.choose("mooyo");
  await expectCode(app, "// two");
  await languageOf(app).selectOption("Java");
  await expect(app.editor).toContainText("class Main");
  await languageOf(app).selectOption("Python");
  await expectCode(app, "# one");

  // Undo brings no other program back, and neither a paste over everything nor clearing loses one.
  await app.editor.click();
  await app.press("Control+z", "Control+a");
  await expectCode(app, "# one");
  await app.pasteHere(python("one").replace("one", "three"));
  await app.press("Control+a", "Delete");
  // The page's own keys are only text here.
  await app.press("o", "s", "Space", "Home");
  await expect(app.editor).toHaveText("os ");
  await expect(app.dialog).toBeHidden();

  const later = await another(app.page.url());
  await later.tab("code");
  await expectPrograms(later, ["os ", "# three", "// two", "# one"]);
  await later.panel.getByRole("button", { name: /^Delete C\+\+/ }).click();
  await expect(later.panel.locator(".programs li")).toHaveCount(3);
  await expectAccessible(later.page);
  await later.click("Undo delete");
  await later.choose("bricks");
  await expect(later.editor).not.toContainText("// two");
  await later.pane("submissions");
  await later.click("Copy my code from Mooyo Mooyo");
  await expectCode(later, "// two");
});

test("no tab overwrites code that it has not seen", async ({ app, another }) => {
  await app.show(MOOYO);
  await app.pasteCode('// first\nconsole.log(require("fs").readFileSync(0, "utf8"));\n');
  const other = await another(app.page.url());
  await other.tab("code");
  await typeAtStart(other, "// other ");
  await other.page.close();

  expect(await app.judge()).toBe("WA");
  await app.reload();
  await expectCode(app, "// first");
  await expect(app.panel).toContainText("Another tab has changed this program");
  const third = await another(app.page.url());
  await third.tab("code");
  await expectCode(third, "// other // first");

  await typeAtStart(app, "// mine ");
  await expectPrograms(app, ["// mine // first", "// other // first"]);
  await expectPrograms(third, ["// mine // first", "// other // first"]);
});

test("with storage full, the page says that code is not saved, and keeps what it can", async ({ app, page }) => {
  await app.pasteCode(python("stored"));
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.pasteCode(python("one"));
  await expect(app.panel).toContainText("This code is not saved");
  await app.pasteCode(python("two"));
  await expectPrograms(app, ["# two", "# one", "# stored"]);
  await expect(app.panel.locator(".programs .badge")).toHaveText(["not saved", "not saved"]);
  await app.pasteCode(python("two"));
  await app.reload();
  await expectCode(app, "# two");
  await expect(app.panel).toContainText("This code is not saved");
});

test("a pasted program changes no board, and other text changes no code", async ({ app, page }) => {
  await app.show(MOOYO);
  await app.pasteCode(`/*\n${BRICKS}*/\nint main() {\n    return 0;\n}\n`);
  await expect(app.notices).toContainText("Your code contains an input for Brick Breaker");
  await app.pasteCode("int main() {\n    INPUT();\n    SOLVE();\n}\n");
  await expect(app.notices).not.toContainText("Brick Breaker");
  await app.pasteCode(`# mine\n"""\n${PUYO}"""\n${python("one")}`);
  await expect(app.notices).toContainText("Your code contains an input for Puyo Puyo");
  await expectProblem(app, "Mooyo Mooyo");
  await app.expectBoard(["112......."]);
  await app.click("Open that input");
  await app.expectBoard(["GYYR.."]);
  await expectCode(app, "# mine");

  await app.pasteHere("=== round 1 ===\nnothing popped\n=== round 2 ===\nprint(done)\n");
  await expect(app.dialog.getByRole("alert")).toBeVisible();
  await expectCode(app, "# mine");
  await app.click("It is my code");
  await expectCode(app, "=== round 1 ===");

  // Neither a lesson nor presenting may hide what a paste has done.
  await app.show(MOOYO);
  await app.press("ArrowRight", "ArrowDown");
  await expect(page.locator(".listing")).toBeVisible();
  await app.press("f");
  await app.pasteCode(python("seen"));
  await expect(app.editor).toBeInViewport();
});

test("of several dropped files, one input opens, the program goes to the editor, and the rest are named", async ({
  app,
}) => {
  await app.tab("code");
  const koreanInCp949 = Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]);
  await app.drop({
    "a.cpp": Buffer.concat([Buffer.from("#include <iostream>\r\nint main() {} // "), koreanInCp949]),
    "notes.txt": "to do",
    "in1.txt": MOOYO,
    "in2.txt": BRICKS,
  });
  await expect(app.notices).toContainText("Not opened: notes.txt, in2.txt");
  await expect(app.editor).toHaveText("#include <iostream>int main() {} // 한글");
  await app.expectBoard(["112......."]);
});

test("the list of problems is searched, and follows what another tab tries", async ({ app, page, another }) => {
  await page.locator(".problem-name").click();
  const shown = app.dialog.locator("li:not(.own-tile) [data-problem]:visible");
  await expect(shown.first()).toContainText(/Brick Breaker.*SWEA 5656.*brute force/);
  await expectAccessible(page);
  await page.keyboard.type("16768");
  await expect(shown).toHaveText([/Mooyo Mooyo/]);

  const other = await another();
  await other.show(MOOYO);
  await other.pasteCode(python("one"));
  await expect(shown).toContainText("Tried");
  await page.bringToFront();
  await app.dialog.getByRole("searchbox").fill("no such thing");
  await expect(app.dialog).toContainText("No problem matches");
  await page.goBack();
  await expect(app.dialog).toBeHidden();

  await page.locator(".problem-name").dblclick();
  await app.dialog.getByRole("searchbox").fill("상어중학교");
  await app.press("Enter");
  await expectProblem(app, "Shark Middle School");
  await expect(app.dialog).toBeHidden();
  await page.goBack();
  await expectProblem(app, "Brick Breaker");
});

test("work saved to a file loads in another browser, beside what is there", async ({ app, page, browser }) => {
  await app.show(MOOYO);
  await app.tab("build");
  await app.press("ArrowUp", "7");
  await app.pasteCode(python("from home"));
  await app.pane("submissions");
  await app.click("Save my work to a file…");
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Save to a file")]);
  const file = readFileSync(await download.path());

  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  await context.addInitScript(SAVE_DATA);
  const school = await new App(await context.newPage()).start(page.url());
  await school.pasteCode(python("at school"));
  await school.drop({ "cut.json": file.subarray(0, -30) });
  await expect(school.dialog.getByRole("alert")).toContainText("cut.json is cut short or damaged");
  await school.dialog.locator("input[type=file]").setInputFiles(await download.path());
  await expect(school.dialog).toContainText("Added 1 program, 1 board or set.");
  await expectAccessible(school.page);
  await school.reload();
  await expectCode(school, "# at school");
  await expectPrograms(school, ["# at school", "# from home"]);
  expect(await school.drafts()).toEqual(await app.drafts());
  await context.close();
});

// These literals must open in every later release. Add to them; never change one.
test("version 1 of the stored code opens whole, and so do stored programs", async ({ page, another }) => {
  const app = await new App(page).start();
  await page.evaluate(() => {
    localStorage["chainfall:code"] =
      '{"source":"// shared\\n#include <stdio.h>","chosen":"cpp","previous":"# shared before","counterexamples":{"puyo":"kept for puyo"},"version":1}';
    sessionStorage["chainfall:code"] =
      '{"source":"// own\\nconsole.log(0);","chosen":null,"previous":"# own before","counterexamples":{"mooyo":"1 2\\n7700000009\\n"},"version":1}';
    localStorage["chainfall:program:my3fo19jvvik"] =
      '{"version":1,"id":"my3fo19jvvik","problem":"mooyo","language":"java","isLanguageChosen":false,"source":"// stored","name":"Main.java","saved":1000000000000}';
  });
  await app.paste(MOOYO);
  await app.tab("code");
  await expectCode(app, "// own");
  const counterexample = (game) => JSON.parse(localStorage[`chainfall:counterexample:${game}`]).input;
  expect(await page.evaluate(counterexample, "mooyo")).toBe("1 2\n7700000009\n");
  expect(await page.evaluate(counterexample, "puyo")).toBe("kept for puyo");

  const later = await another(page.url());
  await later.tab("code");
  await expectPrograms(later, ["// own", "# own before", "// shared", "# shared before", "// stored"]);
  await expect(later.panel.locator(".programs")).toContainText(/C\+\+ · 2 lines.*Main\.java · 1 line/);
});
