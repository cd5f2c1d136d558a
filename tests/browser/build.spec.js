import { App, BRICKS, MOOYO, PUYO, expect, test } from "./support.js";

async function enter(app, label, value) {
  await app.panel.getByLabel(label, { exact: true }).fill(value);
  await app.panel.getByLabel(label, { exact: true }).blur();
}

test("a stroke paints, the answer follows, and undo takes the whole stroke back", async ({ app, page }) => {
  await app.paste(MOOYO);
  await app.tab("build");
  await app.click("colour 3");
  await page.mouse.move(...(await app.pointOf(2, 3, 3, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await app.pointOf(2, 4, 3, 10)));
  await page.mouse.up();
  await app.expectBoard(["11233....."]);
  await expect(app.figure).toHaveText("3");
  await app.click("Undo");
  await expect(app.figure).toHaveText("2");
  await app.press("Control+y");
  await app.expectBoard(["11233....."]);
});

test("the keyboard paints; resize, mirror, settle and clear; copy as judge input", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("build");
  await app.press("ArrowUp", "Delete");
  await app.click("Settle");
  await app.click("Mirror");
  await enter(app, "Columns", "5");
  await enter(app, "Rows", "2");
  await enter(app, "Shots (N)", "1");
  expect(await app.copied("Copy as judge input")).toBe("1\n1 5 2\n2 0 1 1 0\n1 1 1 4 0\n");
  await expect(app.figure).toHaveText("5");
  await app.click("Clear");
  await expect(app.figure).toHaveText("0");
});

test("a size past the limit is refused, and changes nothing", async ({ app }) => {
  await app.paste(BRICKS);
  await app.tab("build");
  await enter(app, "Columns", "33");
  await expect(app.notices).toContainText("the limit is 1 to 32");
  await expect(app.panel.getByLabel("Columns")).toHaveValue("4");
});

test("a queue and a goal can be set, and the author sees how many solutions there are", async ({ app }) => {
  await app.paste(`${"......\n".repeat(10)}R....G\nRR..GG\n`);
  await app.tab("build");
  await app.panel.getByText("Pairs and goal").click();
  await app.click("Add a pair");
  await app.click("Pair 1, child: red");
  await app.panel.getByLabel("Cells to clear").selectOption("everything");
  await expect(app.status).toContainText("The solution is unique");
  await app.panel.getByRole("combobox", { name: "Goal" }).selectOption("Chain length");
  await expect(app.status).toContainText("Make a chain of at least 2 and clear the whole board.");
  await expect(app.status).toContainText("No solution exists");
  await app.click("Add garbage");
  await expect(app.page.getByRole("button", { name: "Garbage by column: 1, 1, 1, 1, 1, 1" })).toBeVisible();
});

test("unshared work survives a reload, another link, and edits of that link", async ({ app, page }) => {
  await app.paste(PUYO);
  const link = await app.sharedLink();
  await app.paste(MOOYO);
  await app.tab("build");
  await app.press("ArrowUp", "7", "8");
  await page.reload();
  await app.expectBoard(["812......."]);
  await expect(app.button("Settle")).toBeVisible();

  await page.goto(link);
  await app.tab("build");
  await app.press("ArrowUp", "b");
  await app.expectBoard(["BYYR.."]);
  await app.showDialog("open");
  const drafts = app.dialog.locator(".gallery").last().locator(".tile");
  await expect(drafts).toHaveCount(2);
  await app.dialog
    .getByRole("button", { name: /^Delete/ })
    .last()
    .click();
  await expect(drafts).toHaveCount(1);
  await app.click("Undo delete");
  await drafts.last().click();
  await app.expectBoard(["812......."]);
});

// These literals are what release 1.0 stored. They must open in every later release.
test("stored state of version 1 opens", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("chainfall:settings", '{"version":1,"language":"ko","theme":"dark","speed":4}');
    localStorage.setItem(
      "chainfall:draft:m5k2x9abcd",
      '{"version":1,"link":"cf1r10a3322000000033T73000000003TdmLo","saved":1798000000000}',
    );
    sessionStorage.setItem(
      "chainfall:paste",
      '{"version":1,"id":"m5k2x9wxyz","text":"2\\n1 2 1\\n1 1\\n1 2 1\\n2 1\\n","options":{"game":null}}',
    );
  });
  const app = await new App(page).start();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("속도").locator("option:checked")).toHaveText("4×");
  await app.showDialog("open");
  await app.dialog.locator(".tile").last().click();
  expect(await app.copied("문제 입력으로 복사")).toBe(MOOYO);

  const entry = { version: 1, tab: "watch", example: null, draft: null, source: "m5k2x9wxyz", caseIndex: 1 };
  await page.evaluate((state) => history.pushState(state, "", "#cf1d00211120051002ahhjM"), entry);
  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "케이스" })).toHaveValue("2");
  expect(await app.copied("출력 복사")).toBe("#1 1\n#2 0\n");
});
