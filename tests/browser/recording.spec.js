// Recording the user's program, saying where it goes wrong, and sending that on.

import { readFileSync } from "node:fs";
import { BRICKS, MOOYO, expect, expectAccessible, test } from "./support.js";

function changed(source, old, replacement) {
  expect(source).toContain(old);
  return source.replace(old, replacement);
}

const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;
const usual = (game, extension) => readFileSync(`src/games/${game}/programs/usual.${extension}`, "utf8");
const where = (page) => page.locator("[data-stage]");

async function expectFinding(page, stage, line) {
  await expect(where(page)).toHaveAttribute("data-stage", stage, { timeout: 90_000 });
  await expect(where(page)).toHaveAttribute("data-line", `${line}`);
}

/** JavaScript needs no runtime, which each reload would start again. judge.spec.js has the other languages' findings. */
const RIGHT = usual("mooyo", "js");
const DROP = "board[floor][c] = colour";

test("a finding follows the verdict, and the program replays beside the right board", async ({ blank: app, page }) => {
  const source = changed(RIGHT, DROP, 'board[floor][c] = floor > r ? "9" : colour');
  await app.show(MOOYO);
  await app.pasteCode(source);
  // The page reloads itself at the moment when the recording starts.
  await page.evaluate(() => {
    const reloadIfRecording = () => document.body.textContent.includes("Recording the run") && location.reload();
    new MutationObserver(reloadIfRecording).observe(document.body, { subtree: true, childList: true });
  });
  await Promise.all([page.waitForEvent("load", { timeout: 90_000 }), app.click("Judge my code")]);
  await expect(app.verdict).toHaveAttribute("data-verdict", "WA");
  await expectFinding(page, "fall", lineOf(RIGHT, DROP));
  await expect(where(page)).toContainText("in fall()");
  // The line, the verdict and the boards share a 1280 x 720 screen.
  await expect(page.locator(".cm-line.faulty")).toContainText('? "9"');
  await expect(page.locator("canvas:visible")).toHaveCount(3);
  for (const part of [".cm-line.faulty .tok-string", ".verdict", ".board-pair"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await app.button("Watch my program").dblclick();
  await expect(app.caption).toContainText("differs from the next correct board");
  await test.step("its sentence follows a change of language", async () => {
    await app.showDialog("settings");
    const language = app.dialog.getByRole("combobox").first();
    await language.selectOption("한국어");
    await expect(app.caption).toContainText("보드");
    await language.selectOption("English");
    await app.click("Close");
  });
  await page.goBack();
  await app.expectPane("verdict");

  // A run has a recording of its own, on the input that was open before the verdict.
  await app.run();
  await page.locator(".console").getByRole("button", { name: "Watch my program" }).click();
  await expect(app.status).toContainText("It goes wrong while moving or refilling cells");
  await expectAccessible(page);
  await app.press("Home", "ArrowDown", "ArrowDown");
  await expect(app.caption).toContainText("[1][0] becomes empty");
  await expect(page.locator(".cm-line.running")).toContainText('board[r][c] = "0"');
  await app.reload();
  await expect(app.caption).toContainText("[1][0] becomes empty");
  await app.expectBoard(["2.........", ".23.......", "..2......."]);
  await app.press("Shift+ArrowUp", "Shift+ArrowUp");
  await expect(app.caption).toHaveText(`[1][0] is empty: last written by line ${lineOf(source, 'board[r][c] = "0"')}.`);
  await app.click("Next difference");
  await expect(app.caption).toContainText("differs from the next correct board");
  expect(await app.sharedLink()).toContain("#cf1");

  await app.click("Stop watching");
  await expect(page.locator(".cm-line.running")).toHaveCount(0);
  await page.goBack();
  await expect(page.locator(".cm-line.running")).toHaveCount(1);
  await app.pasteCode(RIGHT);
  await expect(page.locator(".cm-line.running")).toHaveCount(0);
  await expect(where(page)).toHaveCount(0);
});

test("a finding travels without its source unless that is chosen, and is only shown", async ({
  blank: app,
  page,
  another,
}) => {
  const source = `${changed(RIGHT, ">= k", "> k")}// <img src=x onerror=alert(1)> \`\`\`\n`;
  await app.show(MOOYO);
  await app.pasteCode(source);
  expect(await app.judge()).toBe("WA");
  await expectFinding(page, "remove", lineOf(RIGHT, "function popGroups"));
  await app.click("Show it on the board");
  await expect(app.caption).not.toBeEmpty();
  const step = await app.caption.textContent();
  await expect(where(page)).toContainText(`What should happen: ${step}`);
  await app.pane("verdict");
  await app.verdict.getByText("Send this result to someone").click();
  const question = await app.copied("Copy as a question");
  expect(question).toMatch(
    /should change.*>=.*Input:.*Correct answer:.*The program's answer:.*Cells that differ.*#cf2/s,
  );
  expect(question).not.toContain("groupAt");

  const plain = await another(await app.copied("Copy link"));
  await expect(plain.caption).toContainText("should change");
  await expect(plain.panel).toContainText("the test is > where it should be >=");
  await expect(plain.panel).toContainText(`What should happen: ${step}`);
  await expect(plain.page.locator(".listing")).toHaveCount(0);

  await page.bringToFront();
  await app.verdict.getByLabel("Include my source").check();
  await test.step("the tick outlasts a change of language", async () => {
    for (const language of ["ko", "en"]) {
      await plain.page.evaluate((language) => {
        localStorage["chainfall:settings"] = JSON.stringify({ version: 1, language });
      }, language);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    }
    await expect(app.verdict.getByLabel("Include my source")).toBeChecked();
  });
  const download = page.waitForEvent("download");
  await app.click("PNG");
  expect(readFileSync(await (await download).path()).length).toBeGreaterThan(5000);
  const whole = await another(await app.copied("Copy link"));
  await expect(whole.page.locator(".listing")).toContainText("<img src=x");
  expect(whole.page.workers()).toEqual([]);
  await whole.click("Watch the correct solution");
  await expect(whole.counter).toBeVisible();
  await expect(whole.caption).toHaveText(step);
});

for (const extension of ["js", "cpp"]) {
  test(`a .${extension} program is followed through the copies of its search, and a right run can be watched @exhaustive`, async ({
    app,
    page,
  }) => {
    test.setTimeout(240_000);
    const right = usual("bricks", extension);
    await app.paste(BRICKS);
    await app.pasteCode(changed(right, "col < w; col++", "col < w - 1; col++"));
    expect(await app.judge()).toBe("WA");
    await expectFinding(page, "search", "");
    await expect(where(page)).toContainText("never reached a board that good");
    // The two boards on show differ, so nothing may call the program's right.
    await expect(where(page)).not.toContainText(/boards are right|was right/);

    await app.paste(BRICKS);
    await app.pasteCode(right);
    expect(await app.run()).toBe("#1 2\n#2 2\n");
    await page.locator(".console").getByRole("button", { name: "Watch my program" }).click();
    await expect(app.status).toContainText("It is correct on this input", { timeout: 90_000 });
    await expect(app.button("Next difference")).toHaveAttribute("aria-disabled", "true");
  });
}
