// The problems that run by themselves: watching, editing, opening and sharing them.

import { readFileSync } from "node:fs";
import { MOOYO, expect, expectAccessible, sceneOf, test } from "./support.js";

const TOMATOES = "4 2\n1 0 0 0\n0 0 -1 0\n";
/** Both fish are one move away. */
const SHARK = "3\n0 0 0\n0 9 1\n0 1 0\n";
/** Shark Middle School and Laboratory both accept it. */
const AMBIGUOUS = "3 3\n2 1 0\n1 0 0\n2 1 0\n";
const LARGE = `200 200\n${`${"0 ".repeat(199)}1\n`.repeat(200)}`;

test("a simulation explains its steps and cells, crosses rounds, and has no empty tab", async ({
  blank: app,
  page,
}) => {
  await app.show(TOMATOES);
  await expect(app.figure).toHaveText("4");
  await expect(page.locator("nav button:visible")).toHaveText(["Watch", "Code"]);
  await app.press("ArrowRight");
  await expect(app.caption).toHaveText("Day 1: 2 tomatoes ripen beside a ripe one.");
  await page.mouse.move(...(await app.pointOf(0, 1, 2, 4)));
  await expect(app.caption).toContainText("[0][1] ripe. It ripens");
  await page.mouse.move(0, 0);
  await page.getByRole("spinbutton", { name: "Day" }).fill("3");
  await app.press("Enter");
  await expect(app.caption).toContainText("Day 3:");
  await app.click("Previous round");
  await app.reload();
  await expect(app.caption).toContainText("Day 2:");
  await expectAccessible(page);

  await app.show(SHARK);
  await app.press("ArrowRight");
  await expect(app.caption).toHaveText("2 fish that it can eat tie at distance 1. It takes the highest.");
  await app.showDialog("settings");
  await app.dialog.getByLabel("Language").selectOption("한국어");
  await app.press("Escape");
  await expect(app.caption).toHaveText("거리가 1인 먹이가 2마리입니다. 가장 위에 있는 먹이를 고릅니다.");
});

test("the replay follows each edit of the input, and a broken promise gets its line", async ({ blank: app, page }) => {
  await app.show(TOMATOES);
  const box = page.getByLabel("The replay follows your edits");
  await expect(box).toHaveValue(TOMATOES);
  await box.fill("4 2\n1 0 0 0\n0 0 -1 1\n");
  await expect(app.figure).toHaveText("2");
  await expect.poll(() => sceneOf(page.url()).puzzle.board.cells.at(-1)).toBe(1);

  const broken = "4 2\n1 0 0 0\n0 0 7 1\n";
  await box.fill(broken);
  await expect(app.panel.getByRole("alert")).toContainText("Line 3");
  await app.reload();
  await expect(box).toHaveValue(broken);
  await expect(app.panel.getByRole("alert")).toContainText("Line 3");
  await expect(app.figure).toHaveText("2");
  await page.goBack();
  await expect(box).toHaveValue(TOMATOES);
  await expect(app.figure).toHaveText("4");
});

test("a text that fits several problems is the open one's, or else offers them", async ({ blank: app, page }) => {
  await app.show(MOOYO);
  await app.submit(AMBIGUOUS);
  await expect(app.button("Open it as Shark Middle School")).toBeVisible();
  await app.click("Open it as Laboratory");
  await expect(page.locator(".problem-name")).toContainText("Laboratory");
  await app.paste(AMBIGUOUS.replace("2 1 0\n1", "2 0 1\n1"));
  await expect(page.locator(".problem-name")).toContainText("Laboratory");

  await app.submit("4 3\n1 0 0 0\n0 -1 0\n0 0 0 0\n");
  await expect(app.dialog).toContainText(/Line 3: found 3 cells.*most like an input for Tomatoes/s);
});

test("a board too large for a link says so, offers its file, and outlasts a reload", async ({ blank: app, page }) => {
  await app.show(TOMATOES);
  await app.paste(LARGE);
  await expect(app.figure).toHaveText("199");
  await app.press("ArrowRight", "ArrowRight");
  await expect(app.caption).toContainText("Day 2:");
  await app.showDialog("share");
  await expect(app.dialog).toContainText("too large for a link");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    app.dialog.getByRole("button", { name: "Save the input as a file" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toBe(LARGE);
  await app.press("Escape");
  await app.reload();
  await expect(app.figure).toHaveText("199");
  await expect(app.caption).toContainText("Day 2:");
  await page.goBack();
  await expect(app.figure).toHaveText("4");
});

test("a simulation makes a PNG, a GIF and a set, and plays in an embed", async ({ app, page, another }) => {
  await app.paste(`${TOMATOES}\n3 2\n1 0 0\n0 0 -1\n`);
  await app.showDialog("share");
  const link = await app.dialog.getByRole("textbox").inputValue();
  const start = async (button) => {
    const [file] = await Promise.all([page.waitForEvent("download"), app.click(button)]);
    return readFileSync(await file.path()).toString("latin1", 0, 4);
  };
  expect(await start("PNG of this step")).toBe("\x89PNG");
  await app.dialog.getByText("Animated GIF").click();
  expect(await start("GIF of the replay")).toBe("GIF8");

  const embed = await another(link.replace("#", "?embed#"));
  await expect(embed.figure).toHaveText("4");
  await embed.click("Next board");
  await expect(embed.figure).toHaveText("2");
});
