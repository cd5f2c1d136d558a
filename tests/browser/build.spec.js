import { linkFragment, examples } from "chainfall";
import { BRICKS, MOOYO, PUYO, expect, expectAccessible, sceneOf, test } from "./support.js";

const ruins = examples().find(({ id }) => id === "ruins-first").puzzle;
const RUINS = linkFragment({ puzzle: ruins, moves: [], step: null, mode: "replay" }).value;

async function enter(app, label, value) {
  await app.panel.getByLabel(label, { exact: true }).fill(value);
  await app.panel.getByLabel(label, { exact: true }).blur();
}

const cellsOfDrafts = async (app) =>
  (await app.drafts()).map((link) => sceneOf(link).puzzle.board.cells.join("")).sort();

test("the pointer, the keys and the buttons edit a board, and its answer follows", async ({ blank: app, page }) => {
  await test.step("undo takes a whole stroke back", async () => {
    await app.show(MOOYO);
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
    await page.mouse.move(0, 0);
  });

  await test.step("a size past the limit is refused, and changes nothing", async () => {
    await app.show(BRICKS);
    await app.tab("build");
    await enter(app, "Columns", "33");
    await expect(app.notices).toContainText("the limit is 1 to 32");
    await expect(app.panel.getByLabel("Columns")).toHaveValue("4");
  });

  await app.press("ArrowUp", "Delete");
  await app.click("Let cells fall");
  await app.click("Mirror");
  await enter(app, "Columns", "5");
  await enter(app, "Rows", "2");
  await enter(app, "Shots (N)", "1");
  expect(await app.copied("Copy as judge input")).toBe("1\n1 5 2\n2 0 1 1 0\n1 1 1 4 0\n");
  await expect(app.figure).toHaveText("5");
  await app.click("Clear");
  await expect(app.figure).toHaveText("0");
});

test("Clear, a smaller size and New board all leave the saved board whole", async ({ blank: app, page }) => {
  const saved = "000120141111";
  await app.show(BRICKS);
  await app.tab("build");
  await app.click("Mirror");
  await app.click("Clear");
  expect(await cellsOfDrafts(app)).toEqual(["000000000000", saved]);
  await app.click("Undo");
  expect(await cellsOfDrafts(app)).toEqual([saved]);

  await app.panel.getByLabel("Columns").focus();
  await app.press("ArrowDown", "ArrowDown", "ArrowUp");
  await app.expectBoard(["...", "2.1", "111"]);
  await app.press("ArrowUp");
  await app.expectBoard(["...1", "2.14", "1111"]);
  await app.press("ArrowDown", "Control+z");
  await expect(app.panel.getByLabel("Columns")).toHaveValue("4");
  expect(await cellsOfDrafts(app)).toEqual([saved]);

  await enter(app, "Rows", "1");
  await app.reload();
  await page.goBack();
  await app.expectBoard(["...1", "2.14", "1111"]);
  await app.button("New board").dblclick();
  await expect(app.figure).toHaveText("0");
  await app.press("ArrowUp", "7");
  expect(await cellsOfDrafts(app)).toEqual([expect.stringMatching(/^0+70+$/), saved, "1111"]);
  await expect(app.panel).toContainText("Your edits are kept");

  await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  await app.press("8");
  await expect(app.panel).toContainText("could not save your edits");
  await expect(app.panel).not.toContainText("Your edits are kept");
});

test("a wall is applied as it is typed; a bad one is kept, and blocks copying", async ({ blank: app, page }) => {
  await app.show(RUINS);
  await app.tab("build");
  const wall = app.panel.getByLabel("Numbers on the wall, in order");
  await wall.fill("12 -3 x 4.5");
  await app.reload();
  await expect(wall).toHaveValue("12 -3 x 4.5");
  await expect(app.panel.getByRole("alert")).toContainText("Item 1 is “12”");
  await expect(app.button("Copy as judge input")).toBeDisabled();
  await expectAccessible(page);

  await wall.fill("1 2 8");
  await app.showDialog("share");
  await expect(app.dialog.getByRole("alert")).toContainText(/number 3\b.*\b8\b/i);
  await expect(app.button("Copy link")).toHaveCount(0);
  await app.dialog.getByRole("button", { name: "Discard what I typed" }).click();
  expect(sceneOf(await app.copied("Copy link")).puzzle).toEqual(ruins);
  await app.press("Escape");
  await expect(wall).toHaveValue(ruins.rules.ruins.wall.join(" "));

  const digits = ruins.rules.ruins.wall.join(" ");
  await wall.fill(digits);
  await wall.pressSequentially(",1,2");
  await expect(wall).toHaveValue(`${digits},1,2`);
  await app.reload();
  await expect(wall).toHaveValue(`${digits} 1 2`);
  expect(await app.copied("Copy as judge input")).toContain(`\n${digits} 1 2\n`);
});

test("a queue and a goal can be set, and the author sees how many solutions there are", async ({ blank: app }) => {
  await app.show(`${"......\n".repeat(10)}R....G\nRR..GG\n`);
  await app.tab("build");
  await enter(app, "Group size to pop (K)", "3");
  await expect(app.button("Copy as judge input")).toBeDisabled();
  await enter(app, "Group size to pop (K)", "4");
  await expect(app.button("Copy as judge input")).toBeEnabled();
  await app.panel.getByText("Pairs and goal").click();
  await app.click("Add a pair");
  await app.click("Pair 1, upper half: red");
  await expect(app.button("Pair 1, upper half: green")).toBeFocused();
  await app.panel.getByLabel("Cells to clear").selectOption("everything");
  await expect(app.status).toContainText("The solution is unique");
  await app.panel.getByRole("combobox", { name: "Goal" }).selectOption("Chain length");
  await expect(app.task).toContainText("make a chain of at least 2 and clear the whole board:");
  await expect(app.status).toContainText("No solution exists");

  await test.step("a search that is cut off before its first solution still counts them when it goes on", async () => {
    await app.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = postMessage;
        this.dispatchEvent(new Event("error"));
      };
    });
    await app.panel.getByRole("combobox", { name: "Goal" }).selectOption("none");
    await app.click("Search again");
    await expect(app.status).toContainText("The solution is unique");
  });

  await app.click("Add garbage");
  const counts = app.panel.getByLabel("Piece 2: how much");
  await counts.fill("10x001");
  await expect(app.panel.getByRole("alert")).toContainText("Item 3 is “x”");
  await expect(app.button("Garbage by column: 1, 1, 1, 1, 1, 1")).toBeVisible();
  await counts.fill("102001");
  await expect(app.button("Garbage by column: 1, 0, 2, 0, 0, 1")).toBeVisible();
});

test("unshared work survives a reload, another link, and edits of that link", async ({ blank: app }) => {
  await app.show(MOOYO, "challenge");
  await app.page.locator("nav").getByRole("button", { name: "Build" }).click();
  await expect(app.button("Let cells fall")).toBeVisible();
  await app.press("ArrowUp", "7", "8");
  await app.reload();
  await app.expectBoard(["812......."]);
  await expect(app.button("Let cells fall")).toBeVisible();

  // The same edit made twice is listed once.
  for (let time = 0; time < 2; time++) {
    await app.show(PUYO);
    await app.tab("build");
    await app.press("Escape", "ArrowUp", "b");
    await app.expectBoard(["BYYR.."]);
  }
  await app.showDialog("open");
  const drafts = app.dialog.locator(".gallery").last().locator(".tile");
  await expect(drafts).toHaveCount(2);
  // The second click of a double click would land on the other draft's button.
  const remove = app.dialog.getByRole("button", { name: /^Delete/ });
  await remove.first().dblclick();
  await expect(drafts).toHaveCount(1);
  await remove.click();
  await app.click("Undo delete");
  await drafts.click();
  await app.expectBoard(["812......."]);
  await expect(app.status).toContainText("This is a challenge");
});
