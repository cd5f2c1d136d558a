// For a class: judged versions and a pass sent as a link, and the table of several files.

import { readFileSync } from "node:fs";
import { App, MOOYO, PUYO, expect, expectAccessible, test } from "./support.js";

const RIGHT = readFileSync("src/games/puyo/programs/usual.js", "utf8");
/** A wrong program that its first line tells from the others. */
const wrong = (name) => `// ${name}\nconsole.log(require("fs").readFileSync(0, "utf8"));\n`;

const expectCode = (app, firstLine) => expect(app.editor.locator(".cm-line").first()).toHaveText(firstLine);
const storedWork = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => /:(program|submission|counterexample):/.test(key))
      .sort(),
  );

test("a pass is kept, and is sent with its code only if asked", async ({ app, page, browser, another }) => {
  await app.show(PUYO);
  await app.pasteCode(`// right\n${RIGHT}`);
  expect(await app.judgeBriefly()).toBe("passed");

  await app.click("Send this pass");
  const linkBox = app.dialog.getByRole("textbox", { name: "Link" });
  await expect(linkBox).toHaveValue(/#cf2/);
  const bare = await linkBox.inputValue();
  expect(bare.length).toBeLessThan(300);
  await app.dialog.getByLabel("Your name").fill("<b>민수</b>");
  await app.dialog.getByLabel("Include my code").check();
  await expect(linkBox).toHaveValue(/.{600}/);
  const withCode = await linkBox.inputValue();
  await expectAccessible(page);
  await page.goBack();
  await app.click("Send this pass");
  await expect(app.dialog.getByLabel("Include my code")).not.toBeChecked();
  await expect(linkBox).toHaveValue(/^.{20,350}$/);
  await app.press("Escape");

  await test.step("the pass outlasts later code, in a second tab too", async () => {
    await app.pasteCode(wrong("later"));
    expect(await app.judge()).toBe("WA");
    const second = await another(page.url());
    await second.tab("code");
    await second.pane("submissions");
    const versions = second.panel.locator(".judged li > button:first-child");
    await expect(versions).toHaveText([/^Wrong answer/, /^Passed/]);
    await versions.last().click();
    await expectCode(second, "// right");
    await second.page.locator(".problem-name").click();
    await expect(second.dialog.locator('[data-problem="puyo"]')).toContainText("Passed");
    await second.page.close();
  });

  const context = await browser.newContext();
  const teacher = await new App(await context.newPage()).start(bare);
  await expect(teacher.caption).toContainText("cannot be checked");
  await expect(teacher.button("Judge it again")).toBeHidden();

  await teacher.page.goto(withCode);
  await teacher.reload();
  await expect(teacher.status).toContainText("<b>민수</b> says they passed Puyo Puyo");
  await expect(teacher.page.locator(".listing")).toContainText("// right");
  await context.close();
});

// This literal must open in every later release. Never change it.
const FALSE_CLAIM =
  "./#cf2A20e0032121200N1001zepq1YqSy0qzszPU7Iy1FEqTs1LSS1SslJ6tbPh9fo9bzpmKOko5STmpZ0cmpqcChbMSyxKLk4syC0qUdJSySlPSU1OUrAwNkICOUnFZ1aVEySHFyfl5xfk6qXk5Z1uoahpnVMnlItAA3xF2nM";

test("a received pass runs only at a press, and is then judged for itself", async ({ blank, page }) => {
  const app = await blank.start(FALSE_CLAIM);
  await expect(app.status).toContainText("김민수 says they passed Brick Breaker");
  await expect(page.locator(".listing")).toHaveText("console.log(1);");
  await expectAccessible(page);
  // A program can only run in a sandbox, which is a frame.
  expect(page.frames()).toHaveLength(1);
  await app.button("Judge it again").dblclick();
  await expect(app.verdict).toHaveAttribute("data-verdict", "WA", { timeout: 60_000 });
  expect(await storedWork(page)).toEqual([]);

  await app.click("Keep a copy");
  await expect(app.button("Back to my code")).toBeHidden();
  expect(await storedWork(page)).toEqual([[expect.stringContaining("program"), expect.stringContaining("log(1)")]]);
  // One entry is the counterexample's, and one the editor's.
  await page.goBack();
  await page.goBack();
  await expect(app.button("Judge it again")).toBeVisible();

  await test.step("a sound link with a damaged pass opens only its board", async () => {
    await page.goto("./#cf2l0e0032121200N10013pZ94o5IBx");
    await expect(app.notices).toContainText("cannot be read, so only its board is open");
    await expect(app.button("Judge it again")).toBeHidden();
    await app.show(PUYO);
    await expect(app.notices).toBeEmpty();
    await page.goBack();
    await expect(app.notices).toContainText("cannot be read");
  });
});

test("dropped files are judged into a table, whose rows leave the teacher's own code alone", async ({
  app,
  page,
  another,
}) => {
  await app.show(MOOYO);
  await app.pasteCode(wrong("mine"));
  const before = await storedWork(page);
  const verdicts = app.dialog.locator("tbody td:nth-child(2)");

  await app.drop({ "3 김민수.js": wrong("kim"), "=1+1.js": "throw 1;", "notes.txt": "to do", "10,a.js": "}" });
  await expect(app.dialog).toContainText("Left out, since they are not programs: notes.txt");
  await expect(verdicts).toHaveText(["Runtime error", "Wrong answer", "Compile error"], { timeout: 60_000 });
  await expectAccessible(page);

  await test.step("Stop leaves a file unjudged, and a reload keeps the table", async () => {
    const endless = { name: "z.js", mimeType: "text/plain", buffer: Buffer.from("for (;;);") };
    await app.dialog.locator("input[type=file]").setInputFiles(endless);
    await expect(verdicts.last()).toHaveText("Judging…");
    await app.button("Stop").dblclick();
    await expect(verdicts.last()).toHaveText("Not judged");
    await app.reload();
    await app.pane("submissions");
    await app.click("Judge several files…");
    await expect(verdicts).toHaveText(["Runtime error", "Wrong answer", "Compile error", "Not judged"]);
    await app.click("Judge the rest");
    await expect(verdicts.last()).toHaveText("Judging…");
    await app.click("Stop");
  });

  const counterexample = await app.dialog.getByLabel("Counterexample for 3 김민수.js").textContent();
  expect(counterexample).toMatch(/^1 \d\n\d{10}$/);
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("Save as CSV")]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\ufeff"File","Verdict","Smallest counterexample"\r\n"'=1\+1.js","Runtime error"/);
  expect(csv).toContain(`"3 김민수.js","Wrong answer","${counterexample}"\r\n"10,a.js","Compile error",""\r\n`);

  await app.click("3 김민수.js");
  await expectCode(app, "// kim");
  await expect(app.verdict).toHaveAttribute("data-verdict", "WA", { timeout: 60_000 });
  await app.editor.click();
  await app.press("Control+End", "x");
  await app.reload();
  await expect(app.panel).toContainText("Someone else's code: 3 김민수.js");
  const second = await another(page.url());
  await second.tab("code");
  await expectCode(second, "// mine");
  await page.bringToFront();
  await app.click("Table");
  await expect(verdicts).toHaveCount(4);
  await page.goBack();
  await app.click("Back to my code");
  await expectCode(app, "// mine");
  await expect(app.verdict).toBeHidden();
  expect(await storedWork(page)).toEqual(before);
});
