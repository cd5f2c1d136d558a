// Titles, notes, and several boards in one link.

import { read } from "chainfall";
import { BRICKS, MOOYO, expect, expectAccessible, test } from "./support.js";

const HOSTILE = '<img src=x onerror="alert(1)"> 첫 판';
const bar = (app) => app.page.locator(".set-bar");

async function shareSet(app) {
  await app.paste(BRICKS);
  await app.showDialog("share");
  await app.click("Challenge");
  await app.dialog.getByText("Title, note and more boards").click();
  await app.dialog.getByLabel("Title of the set").fill("Week 3");
  await app.dialog.getByLabel("Title 1").pressSequentially(HOSTILE);
  await app.dialog.getByLabel("Note 2").fill("One shot.\nTake care.");
  await expectAccessible(app.page);
  return app.copied("Copy link");
}

test("a paste's cases travel as a set, whose marks are kept", async ({ app, another }) => {
  const link = await shareSet(app);
  expect(read(link).value.length).toBe(2);
  const reader = await another(link);
  await expect(reader.dialog.getByRole("heading")).toHaveText("Week 3");
  await expect(reader.dialog).toContainText("0 of 2 done");
  await expectAccessible(reader.page);
  await reader.dialog.getByRole("button", { name: HOSTILE }).dblclick();
  await expect(reader.page).toHaveTitle(new RegExp("^<img src=x"));
  await expect(reader.page.locator("img")).toHaveCount(0);

  await reader.shoot([0, 0]);
  await reader.button("Next").dblclick();
  await expect(bar(reader)).toContainText("2 / 2");
  await reader.reload();
  await expect(bar(reader)).toContainText("Take care.");
  await expect(reader.dialog).toBeHidden();
  await expectAccessible(reader.page);
  await reader.page.goBack();
  await expect(bar(reader).getByText("Done")).toBeVisible();
  await expect((await another(link)).dialog).toContainText("1 of 2 done");
});

test("a lone board has a format 1 link until it has a title, which outlasts edits and a paste", async ({ app }) => {
  await app.paste(MOOYO);
  await app.showDialog("share");
  await app.dialog.getByText("Title, note and more boards").click();
  const [link, title] = [app.dialog.getByRole("textbox").first(), app.dialog.getByLabel("Title", { exact: true })];
  await title.fill("x".repeat(200));
  await expect(title).toHaveValue("x".repeat(80));
  await expect(link).toHaveValue(/#cf2/);
  await title.fill("");
  await expect(link).toHaveValue(/#cf1/);
  await title.fill("Stairs");
  await app.press("Escape");
  await app.tab("build");
  await app.click("Mirror");
  const titled = await app.sharedLink();
  await app.paste(BRICKS);
  await expect(bar(app)).toBeHidden();
  await app.paste(`Try this: ${titled}.`);
  await expect(bar(app)).toHaveText("Stairs");
  await app.expectBoard([".......211"]);
});

test("built boards join a set, and can be moved and left out", async ({ app }) => {
  await app.paste(MOOYO);
  await app.tab("build");
  await app.click("Mirror");
  await app.paste(BRICKS);
  await app.showDialog("share");
  await app.dialog.getByText("Title, note and more boards").click();
  await app.click("Add your board 1");
  await app.click("Move board 3 up");
  await app.click("Move board 2 up");
  await app.click("Leave out board 3");
  const cases = read(await app.copied("Copy link")).value;
  expect([cases.length, cases.scene(0).puzzle.board.width, cases.scene(1).puzzle.board.width]).toEqual([2, 10, 4]);
});
