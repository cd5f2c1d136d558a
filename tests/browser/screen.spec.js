// The Code screen: the statement, the editor, Run and the verdict. JavaScript is used, since it needs no runtime.

import { readFileSync } from "node:fs";
import { initSync, writeLink } from "../../www/pkg/viewer.js";
import { MOOYO, PUYO, expect, expectAccessible, sceneOf, test } from "./support.js";

const RIGHT = readFileSync(new URL("../../src/games/mooyo/programs/usual.js", import.meta.url), "utf8");
const WRONG = RIGHT.replace(">= k", ">= 4");
const ANSWER = "0000000000\n0000000000\n0030000000\n";

test("the statement folds the solution away, and its samples run and replay", async ({ blank: app, page }) => {
  await app.show(PUYO);
  await app.click("Read the full problem");
  const statement = page.locator(".statement");
  await expect(statement).toContainText(/Time limit 1 s · Memory 256 MB.*12 rows of 6.*Sample 1/s);
  await expect(statement.getByRole("link").first()).toHaveAttribute("href", "https://www.acmicpc.net/problem/11559");
  await expect(statement).not.toContainText(/flood fill|deque|corner/);
  for (const fold of [
    "More samples",
    "Approach",
    "The usual solution",
    "Common mistakes",
    "Cells that touch only at a corner",
  ])
    await statement.getByText(fold).click();
  await expect(statement).toContainText(/at most 18 rounds.*deque/s);
  await expect(statement.locator(".contrast figcaption")).toHaveText([/correct rule prints 0/, /mistake prints 1/]);
  await expect(statement.getByRole("img", { name: /differs at/ })).toBeVisible();
  await expectAccessible(page);

  const [input, output] = await page.locator(".sample").nth(1).locator(".output").allTextContents();
  await app.pasteCode(readFileSync(new URL("../../src/games/puyo/programs/usual.js", import.meta.url), "utf8"));
  await app.button("Run sample 2").dblclick();
  await expect(app.output).toHaveText(output);
  await expect(app.input).toHaveValue(input);
  await expect(app.result).toContainText("Same as the expected output");

  await app.click("Replay sample 2");
  await app.expectPane("board");
  await expect(app.counter).toHaveText(/^[1-9]/);
  await app.press("Home");
  await app.expectBoard(input.trim().split("\n"));
  await page.goBack();
  await app.expectPane("problem");
  await page.goBack();
  await expect(app.button("Watch")).toHaveAttribute("aria-current", "true");
});

test("the editor starts in the judge's form, and has the usual tools", async ({ app, page, another }) => {
  await app.tab("code");
  await expect(app.editor).toContainText("for test_case in range(1, T + 1):");
  await expect(app.button("Judge my code")).toHaveAttribute("aria-disabled", "true");
  await app.panel.getByLabel("Language").selectOption("Java");
  await expect(app.editor).toContainText("public class Solution");
  await app.choose("friends");
  await app.panel.getByLabel("Language").selectOption("JavaScript");
  await expect(app.editor).toContainText("function solution(m, n, board)");

  await page.locator(".cm-line").nth(3).click();
  await page.keyboard.type("console.log([m, n");
  await expect(page.locator(".cm-line").nth(3)).toHaveText("console.log([m, n])");
  await app.press("Control+/");
  await expect(page.locator(".cm-line").nth(3)).toHaveText("// console.log([m, n])");
  await app.press("Control+/", "Control+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("answer");
  await page.getByRole("textbox", { name: "Replace" }).pressSequentially("gone");
  await app.click("replace all");
  await expect(app.editor).toContainText(/let gone = 0.*return gone/);
  await app.editor.press("Control+'");
  await expect(app.output).toHaveText("0");
  await expect(page.getByRole("group", { name: "Printed, and not judged" })).toHaveText(/\[ ?\d+, ?\d+ ?\]/);

  await app.showDialog("settings");
  await app.dialog.getByLabel("Font size of code").selectOption("20 px");
  await app.press("Escape");
  const divider = page.getByRole("separator", { name: "Width of the left side" });
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(455, 300);
  await page.mouse.up();
  await divider.press("ArrowRight");
  await expect(divider).toHaveAttribute("aria-valuenow", "40");

  const other = await another(page.url());
  await other.tab("code");
  await expect(other.editor).toContainText("let gone = 0");
  await expect(other.editor).toHaveCSS("font-size", "20px");
  expect((await other.page.locator(".code").boundingBox()).x).toBeCloseTo(520, -1);

  // A whole program that is pasted into a starter takes its place.
  await other.choose("mooyo");
  await other.editor.click();
  await other.pasteHere(RIGHT);
  await expect(other.panel).toContainText("Judged as: Mooyo Mooyo");
  await other.run();
  await expect(other.result).toContainText("Same as the expected output");
});

test("Run shows what was printed and gives no verdict", async ({ blank: app, page, another }) => {
  await app.show(MOOYO);
  await app.pasteCode(`${RIGHT}\nlet twice = = 2;\n`);
  await expect(app.input).toHaveValue(MOOYO);
  expect(await app.run()).toContain("SyntaxError");
  await expect(page.locator(".cm-line.faulty")).toHaveText("let twice = = 2;");

  await app.pasteCode(`console.error("<b>to stderr</b>");\n${RIGHT}\nconsole.log("checked");\n`);
  expect(await app.run()).toBe(`${ANSWER}checked\n`);
  await app.reload();
  await expect(app.result).toContainText("Output differs at line 4");
  await expect(app.output.locator("mark")).toHaveText("checked");
  await expect(page.getByRole("group", { name: "Expected output" })).toHaveText(ANSWER);
  await expect(page.getByRole("group", { name: "Standard error" })).toHaveText("<b>to stderr</b>");
  await expect(page.locator(".console")).toContainText(/Output · \d+ ms/);
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  await expectAccessible(page);

  await app.pasteCode(RIGHT);
  await expect(app.result).toContainText("Before your edit");
  await app.input.fill("1 2\n1 1 0 0 0 0 0 0 0 0\n");
  await app.run();
  await expect(page.locator(".console")).toContainText("not in the judge's format");
  await app.input.fill("1 2\n11x0000000\n");
  await app.run();
  await expect(page.locator(".console")).toContainText(/no expected output\. Line 2/);

  // What was typed outlasts a reload and another board, and belongs to its own tab.
  await app.reload();
  await app.paste("1 1\n1000000000\n");
  await expect(app.input).toHaveValue("1 2\n11x0000000\n");
  const other = await another(page.url());
  await other.tab("code");
  await expect(other.input).toHaveValue("1 1\n1000000000\n");
  await expect(other.output).toHaveCount(0);
  await app.click("Use the board's input");
  await expect(app.input).toHaveValue("1 1\n1000000000\n");

  await app.pasteCode(`${RIGHT}\nwhile (true);\n`);
  await app.click("Run");
  await app.click("Stop");
  await expect(app.button("Run")).toBeVisible();
  await expect(app.output).toHaveCount(0);
});

test("a verdict leaves the editor and the input alone, and can hold its hints back", async ({ blank: app, page }) => {
  await app.show(MOOYO);
  await app.pasteCode(WRONG);
  await app.showDialog("settings");
  await app.dialog.getByLabel(/hide the faulty line/).check();
  await app.press("Escape");
  const place = await page.locator(".editor").boundingBox();
  expect(await app.judge()).toBe("WA");
  expect(await page.locator(".editor").boundingBox()).toEqual(place);
  await expect(app.verdict).toContainText(/Failing input.*Your answer.*Correct answer/s);
  await expect(app.verdict).not.toContainText("Likely mistake");
  await app.click("Show the line and the mistake");
  await app.reload();
  await expect(app.verdict).toContainText(/Likely mistake.*\b4\b/);
  await expect(page.locator("canvas:visible")).toHaveCount(2);
  await expect(app.verdict).toBeInViewport({ ratio: 1 });

  await expect(app.input).toHaveValue(MOOYO);
  const counterexample = await app.copied("Copy input");
  await app.click("Put in the input box");
  await expect(app.input).toHaveValue(counterexample);
  await app.click("Back to the earlier board");
  await app.expectBoard(["2.........", "123.......", "112......."]);
  await expect(app.input).toHaveValue(counterexample);
  await page.goBack();
  await app.expectPane("verdict");

  // Each verdict holds its own back. The line of this one lies far below the editor's first lines.
  await app.pasteCode(`${RIGHT}\nif (k > 1) null.cell;\n`);
  expect(await app.judge()).toBe("RE");
  await expect(app.verdict).not.toContainText("null.cell");
  await expect(page.locator(".cm-line.faulty")).toHaveCount(0);
  await app.click("Show the line and the mistake");
  await expect(page.locator(".cm-line.faulty")).toContainText("null.cell");
  await expect(page.locator(".cm-line.faulty")).toBeInViewport();
  await expect(page.locator(".board-pair figcaption")).toHaveText(["Your board at that moment"]);
});

test("a problem that runs by itself is solved here too, with no word of what it lacks @exhaustive", async ({
  blank: app,
  page,
}) => {
  const right = `const [m, n, ...box] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const queue = [...box.keys()].filter((at) => box[at] === 1);
for (const at of queue) {
  for (const next of [at - m, at + m, at % m > 0 ? at - 1 : -1, at % m < m - 1 ? at + 1 : -1]) {
    if (box[next] !== 0) continue;
    box[next] = box[at] + 1;
    queue.push(next);
  }
}
console.log(box.includes(0) ? -1 : box[queue.at(-1)] - 1);
`;
  const wrong = right.replace("? -1 : box", "? 0 : box");
  await app.show("4 2\n1 0 0 0\n0 0 -1 0\n");
  await app.pasteCode(wrong);
  const statement = page.locator(".statement");
  await statement.getByText("The usual solution").click();
  await expect(statement).toContainText(/Sample 1.*in Python only.*deque/s);
  await expect(statement).not.toContainText("Common mistakes");
  expect(await app.run()).toBe("4\n");
  await expect(app.result).toContainText("Same as the expected output");

  await app.checkOutput("4 2\n1 0 0 0\n0 0 -1 0\n7\n");
  await expect(app.manual).toContainText("The answer is wrong");
  await expect(app.manual).not.toContainText("mistake");

  expect(await app.judge()).toBe("WA");
  await expect(app.verdict.locator("canvas")).toHaveCount(2);
  await expect(app.verdict).not.toContainText(/mistake/, { useInnerText: true });

  // This one fails only at full size, on an input of megabytes.
  await app.pasteCode(`${right}if (box.length === 1e6) null.cell;\n`);
  expect(await app.judgeBriefly()).toBe("RE");
  await expect(app.verdict).toContainText("1000 1000");
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(100_000);

  await app.speedUpClock();
  await app.drop({ "right.js": right, "wrong.js": wrong });
  const verdicts = app.dialog.locator("tbody td:nth-child(2)");
  await expect(verdicts).toHaveText(["Passed", "Wrong answer"], { timeout: 60_000 });
});

test("a plain page's link opens the Code tab", async ({ blank: app }) => {
  initSync({ module: readFileSync(new URL("../../www/pkg/viewer_bg.wasm", import.meta.url)) });
  await app.start(`./#${writeLink({ ...sceneOf(MOOYO), mode: "replay" }, "c").value}`);
  await app.expectPane("problem");
  await expect(app.input).toHaveValue(MOOYO);
});

test.describe("on a phone, in Korean", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, locale: "ko-KR" });

  test("the parts are tabs, and each action brings its own to the front", async ({ blank: app, page }) => {
    await app.show(MOOYO);
    await app.tab("code");
    await expect(app.editor).toBeHidden();
    await app.pasteCode(WRONG);
    await expect(page.locator(".toolbar")).toBeInViewport({ ratio: 1 });
    await app.pane("problem");
    await app.click("예제 1 실행");
    await expect(app.output).toBeInViewport();

    expect(await app.judge()).toBe("WA");
    await expect(app.verdict.locator(".counterexample .outputs")).toBeInViewport({ ratio: 1 });
    await expect(app.verdict).toContainText("실수");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await app.reload();
    await app.click("입력창에 넣기");
    await expect(app.input).toBeFocused();
    await expect(app.input).toBeInViewport();
  });
});
