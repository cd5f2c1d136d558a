// Work is never lost.

import { BRICKS, MOOYO, PAIRS, PUYO, expect, sceneOf, tallMooyo, test } from "./support.js";

const cellsOf = (link) => sceneOf(link).puzzle.board.cells.join("");

test("a size typed without Enter is entered before the brush paints", async ({ app, page }) => {
  for (const [rows, cells] of [
    [2, "41021711"],
    [5, "00000000100041021711"],
  ]) {
    await app.show(BRICKS);
    await app.tab("build");
    await app.click("brick 7");
    await app.panel.getByLabel("Rows").fill(`${rows}`);
    await app.canvas.hover();
    await page.mouse.click(...(await app.pointOf(rows - 1, 1, rows, 4)));
    await app.expectBoard(["41.2", "1711"]);
    await app.reload();
    expect(cellsOf(await app.sharedLink())).toBe(cells);
  }
});

async function startDraft(app) {
  await app.show(MOOYO);
  await app.tab("build");
  await app.press("ArrowUp", "7");
  await app.expectBoard(["712......."]);
}

async function openNewestDraft(app) {
  await app.showDialog("open");
  await app.dialog.locator(".gallery").last().locator(".tile").first().click();
  await expect(app.button("Let cells fall")).toBeVisible();
}

const bottomLeftOfDrafts = async (app) => (await app.drafts()).map((link) => cellsOf(link)[20]).sort();

test("editing an older copy of a draft, reached by Back, keeps the newer one", async ({ app, page }) => {
  await startDraft(app);
  await openNewestDraft(app);
  await app.press("ArrowUp", "8");
  await page.goBack();
  await app.expectBoard(["712......."]);
  await app.press("ArrowUp", "9");
  await expect(app.notices).toContainText("saved as a new one");
  expect(await bottomLeftOfDrafts(app)).toEqual(["8", "9"]);
});

test("two tabs overwrite neither each other's draft nor each other's settings", async ({ app, another }) => {
  await startDraft(app);
  const other = await another();
  await openNewestDraft(other);
  await other.press("ArrowUp", "8");
  await expect.poll(() => bottomLeftOfDrafts(app)).toEqual(["8"]);
  await app.press("9");
  await expect.poll(() => bottomLeftOfDrafts(other)).toEqual(["8", "9"]);

  await other.showDialog("settings");
  await other.dialog.getByLabel("Theme").selectOption("Dark");
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.tab("watch");
  await app.page.getByLabel("Speed").selectOption("4×");
  await app.reload();
  await expect(app.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.page.getByLabel("Speed").locator("option:checked")).toHaveText("4×");
});

test("with storage full nothing is called kept, and a reload opens the newer address", async ({ app, page }) => {
  await startDraft(app);
  await expect(app.panel).toContainText("are kept");
  await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  await app.press("8");
  await expect(app.notices).toContainText("A change was not saved");
  await expect(app.panel.getByText("are kept")).toBeHidden();
  await app.reload();
  await app.expectBoard(["812......."]);
});

test("changing the game in Build", async ({ app }) => {
  await test.step("passing through the Game list changes and saves nothing", async () => {
    await app.show(PAIRS);
    await app.tab("build");
    await app.click("Mirror");
    const [link, drafts] = [await app.sharedLink(), await app.drafts()];
    const game = app.panel.getByRole("combobox", { name: "Problem" });
    for (const name of ["Mooyo Mooyo", "Brick Breaker"]) await game.selectOption(name);
    await app.reload();
    await expect(app.panel).toContainText("Converted from Puyo Puyo");
    await game.selectOption("Puyo Puyo");
    expect([await app.sharedLink(), await app.drafts()]).toEqual([link, drafts]);

    await game.selectOption("Brick Breaker");
    await app.click("Clear");
    expect(await app.drafts()).toHaveLength(2);
    expect(await app.drafts()).toContain(drafts[0]);
  });

  await test.step("choosing Puyo gives the standard field, and bricks come back as they were", async () => {
    await app.show("1\n2 7 1\n9 8 7 6 5 4 3\n");
    await app.tab("build");
    const game = app.panel.getByRole("combobox", { name: "Problem" });
    await game.selectOption("Puyo Puyo");
    expect(await app.copied("Copy as judge input")).toBe(`${"......\n".repeat(11)}YBGRPY\n`);
    await game.selectOption("Brick Breaker");
    expect(await app.copied("Copy as judge input")).toBe("1\n2 7 1\n9 8 7 6 5 4 3\n");
  });
});

test("the cases of a paste", async ({ app, page }) => {
  await test.step("Back to an earlier paste of several cases has them all, after a reload too", async () => {
    await app.paste(BRICKS);
    await app.click("Next case");
    await app.expectBoard([".2.", "111"]);
    await app.reload();
    await app.expectBoard([".2.", "111"]);
    await app.paste(`${PUYO}\n${PUYO}`);
    await app.reload();
    await page.goBack();
    await expect(page.getByRole("spinbutton", { name: "Case" })).toHaveValue("2");
    await expect(app.panel.locator(".output")).toHaveText("#1 2\n#2 2\n");
    await app.click("Previous case");
    await app.expectBoard(["41.2", "1111"]);
  });

  await test.step("letting cells fall keeps the cases, and the output follows", async () => {
    await app.paste("2\n1 2 1\n1 1\n1 2 2\n2 0\n0 1\n");
    await expect(app.panel.locator(".output")).toHaveText("#1 1\n#2 1\n");
    await app.click("Next case");
    await app.panel.getByRole("button", { name: "Let them fall first" }).click();
    await app.expectBoard(["..", "21"]);
    await app.reload();
    await expect(page.getByRole("spinbutton", { name: "Case" })).toHaveValue("2");
    await expect(app.panel.locator(".output")).toHaveText("#1 1\n#2 0\n");
  });

  await test.step("a paste too large to store says so after a reload, and keeps its case number", async () => {
    await app.pasteHere(`20000\n${`1 4 1\n1 1 1 1${" ".repeat(150)}\n`.repeat(20000)}`);
    await app.click("Next case");
    await expect(page.getByRole("spinbutton", { name: "Case" })).toHaveValue("2");
    await app.reload();
    await expect(app.panel).toContainText("Case 2 of 20000. The other cases could not be kept");
    await expect(app.panel.locator(".output")).toHaveText("#2 3\n");
  });
});

test("the step", async ({ app, page }) => {
  await test.step("steps too quick for the address are not lost by a reload or Back", async () => {
    const rush = (last) =>
      page.getByRole("slider").evaluate(async (slider, last) => {
        for (let turn = 200; turn >= 0; turn--) {
          slider.value = turn === 0 ? last : turn % 2;
          await slider.dispatchEvent(new Event("input"));
        }
      }, last);
    await app.show(tallMooyo(5));
    await app.show(MOOYO);
    await rush(5);
    await app.reload();
    await expect(app.counter).toHaveText("5 / 6");
    await rush(4);
    await page.goBack();
    await expect(app.counter).toHaveText("0 / 3");
    await page.goForward();
    await expect(app.counter).toHaveText("4 / 6");
  });

  await test.step("the address follows playback", async () => {
    await app.show(MOOYO);
    const start = await app.sharedLink();
    await page.getByLabel("Speed").selectOption("0.5×");
    await app.click("Play the steps");
    await page.waitForFunction(
      (start) => document.querySelector('[aria-label="Pause"]') && location.href !== start,
      start,
    );
    await app.reload();
    await expect(app.counter).toHaveText(/^[1-6] \/ 6/);
  });
});

test("a refused paste", async ({ app }) => {
  await test.step("a text refused outside the dialog has the focus on its marked line, also on coming back", async () => {
    const selected = () =>
      app.page.locator(":focus").evaluate((box) => box.value?.slice(box.selectionStart, box.selectionEnd));
    await app.pasteHere(BRICKS.replace("4 1 0 2", "4 1 0"));
    await expect.poll(selected).toBe("4 1 0");
    await app.press("Escape");
    await app.showDialog("open");
    await expect.poll(selected).toBe("4 1 0");
  });

  await test.step("it is mended by pasting one line, with or without its end, or the whole text", async () => {
    for (const text of ["4 1 0 2", "4 1 0 2\n", BRICKS]) {
      await app.submit(BRICKS.replace("4 1 0 2", "4 1 0"));
      await expect(app.dialog.locator("textarea.marked")).toBeFocused();
      await app.pasteHere(text);
      await expect(app.dialog.locator("textarea")).toHaveValue(BRICKS);
    }
  });
});

test("a reload keeps what was pasted in Code, with what it found", async ({ app }) => {
  await app.paste(MOOYO);
  for (const [text, finding] of [
    [MOOYO.slice(4), "The answer is wrong"],
    [`${MOOYO.slice(4)}\n2000000000\n0230000000\n0120000000\n`, "is the first to differ"],
  ]) {
    await app.checkOutput(text);
    await expect(app.manual).toContainText(finding);
    await app.reload();
    await expect(app.manual.locator("textarea")).toHaveValue(text);
    await expect(app.manual).toContainText(finding);
  }
  await app.manual.locator("textarea").fill("other prints");
  await expect(app.manual).not.toContainText("is the first to differ");
});

// These literals are what release 1.1 stored. Never change them.
test("an entry of version 2 has its lines, its paste and its pasted output", async ({ app, page }) => {
  const entry =
    '{"version":2,"depth":1,"id":"m5k2x9aaaa","tab":"watch","example":null,"seed":null,"draft":null,"source":{"id":"m5k2x9wxyz","count":2,"options":{"game":null},"isSettled":false},"caseIndex":0,"otherCases":{},"lines":[{"moves":[3,2],"labels":["mine","latest"]},{"moves":[0,0],"labels":["best"]}],"path":null,"origin":null}';
  const stored = {
    "chainfall:paste:m5k2x9wxyz":
      '{"version":1,"text":"2\\n2 4 3\\n1 0 0 0\\n4 1 0 2\\n1 1 1 1\\n1 3 2\\n0 2 0\\n1 1 1\\n"}',
    "chainfall:debug":
      '{"version":1,"isOpen":true,"sheets":[{"input":"m5k2x9wxyz false","text":"#1 2\\n#2 9\\n","shots":"","checked":null,"earlier":[]}],"tested":{}}',
    "chainfall:code": '{"version":1,"source":"print(9)","chosen":null,"previous":"","counterexamples":{}}',
  };
  await page.evaluate(
    ([entry, stored]) => {
      Object.assign(sessionStorage, stored);
      history.pushState(JSON.parse(entry), "", "#cf1j01433212455g00221f00WuZim");
    },
    [entry, stored],
  );
  await app.reload();
  await app.expectLines(["3 2 | Yours | 5 left", "0 0 | Solver's best | 2 left"]);
  await app.tab("code");
  await expect(app.editor).toHaveText("print(9)");
  await app.click("Check");
  await expect(app.panel).toContainText("Of 2 answers: 1 wrong");
});
