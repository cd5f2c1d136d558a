// Titles, notes, several boards in one link, and what a challenge holds back.

import { read } from "chainfall";
import { BRICKS, MOOYO, PUYO, expect, expectAccessible, test } from "./support.js";

const HOSTILE = '<img src=x onerror="alert(1)"> 첫 판';
/** Nothing pops, so its answer is 0. */
const STILL = `${"......\n".repeat(11)}RG....\n`;

const bar = (app) => app.page.locator(".set-bar");

async function editSet(app) {
  await app.showDialog("share");
  await app.dialog.getByText("Title, note and more boards").click();
}

const expectChallengeChosen = (app) => expect(app.button("Challenge")).toHaveAttribute("aria-current", "true");

test("a paste's cases travel as a set, whose marks are kept", async ({ app, another }) => {
  await app.paste(BRICKS);
  await editSet(app);
  await app.click("Challenge");
  await app.dialog.getByLabel("Title of the set").fill("Week 3");
  await app.dialog.getByLabel("Title 1").fill(HOSTILE);
  await app.dialog.getByLabel("Note 2").fill("One shot.\nTake care.");
  await expectAccessible(app.page);
  const link = await app.copied("Copy link");
  expect(read(link).value.length).toBe(2);

  await test.step("its author gets it back after a reload, and from Open", async () => {
    await app.reload();
    await app.showDialog("share");
    expect(await app.copied("Copy link")).toBe(link);
    await app.press("Escape");
    await app.show(MOOYO);
    await app.showDialog("open");
    await app.click("Week 3");
    await app.click("Next board");
    await editSet(app);
    await expectChallengeChosen(app);
    await app.dialog.getByLabel("Title 2").fill("Second");
    expect(await app.drafts()).toHaveLength(1);
  });

  const reader = await another(link);
  await expect(reader.dialog.getByRole("heading")).toHaveText("Week 3");
  await expect(reader.dialog).toContainText("0 of 2 done");
  await expectAccessible(reader.page);
  await reader.dialog.getByRole("button", { name: HOSTILE }).dblclick();
  await expect(reader.page).toHaveTitle(new RegExp("^<img src=x"));
  await expect(reader.page.locator("img")).toHaveCount(0);

  await test.step("a win counts though its cascade is never seen", async () => {
    await expect(reader.status).toContainText("The best possible is 2");
    await reader.page.evaluate(() => (window.requestAnimationFrame = () => 0));
    await reader.shoot([0, 0]);
    await reader.button("Next board").dispatchEvent("click");
    await reader.reload();
    await expect(bar(reader)).toContainText(/2 \/ 2.*Take care\./s);
    await expect(reader.dialog).toBeHidden();
    await expectAccessible(reader.page);
    await reader.page.goBack();
    await expect(bar(reader).getByText("Done")).toBeVisible();
  });
  await reader.press("End");
  await reader.button("Next").dblclick();
  await expect(bar(reader)).toContainText("2 / 2");
  await app.start(link);
  await expect(app.dialog).toContainText("1 of 2 done");
});

test("nothing from a set of exercises gives an answer away unasked", async ({ app }) => {
  await app.paste(`${PUYO}\n${STILL}`);
  await app.showDialog("share");
  await app.click("Challenge");
  await app.press("Escape");
  await app.showDialog("share");
  await expectChallengeChosen(app);
  const link = await app.copied("Copy link");
  await app.press("Escape");
  await app.start(link);
  await app.dialog.getByRole("button", { name: "Board 1" }).click();

  await test.step("an edit does not", async () => {
    await app.page.locator("nav").getByRole("button", { name: "Build" }).click();
    await app.click("Mirror");
    await app.click("Undo");
    await expect(app.status).toContainText("This is a challenge");
    await app.press("ArrowUp");
    await expect(app.caption).toContainText("Pick a brush");
  });

  await test.step("nor does Share, once the answer has been seen", async () => {
    await app.click("Show the answer");
    await app.tab("watch");
    await app.press("End");
    await app.showDialog("share");
    expect(await app.copied("Copy link")).toBe(link);
    expect(await app.copied("The board as text")).toBe(PUYO);
    for (const embed of ["Player element", "Embed for a blog"]) {
      expect(await app.copied(embed)).toContain(`${link.split("#")[1]}"`);
    }
    await expect(app.dialog.getByText(/Animated GIF|Before and after|this step/)).toHaveCount(0);
    await app.click("Replay");
    await expect(app.button("Before and after")).toBeVisible();
    await app.press("Escape");
  });

  await test.step("nor does the next board in Code, which is done once its answer of 0 is seen", async () => {
    await app.tab("code");
    await app.click("Next board");
    await expect(app.status).toContainText("This is a challenge");
    await expect(bar(app).getByText("Done")).toBeHidden();
    await app.tab("watch");
    await expect(bar(app).getByText("Done")).toBeVisible();
  });
});

test("a question has a box for its answer, and the set gives a result to hand in", async ({ app, page }) => {
  await app.paste(`${PUYO}\n${STILL}`);
  await app.showDialog("share");
  const replay = await app.copied("Copy link");
  await app.click("Challenge");
  const link = await app.copied("Copy link");
  await app.press("Escape");

  await test.step("the receiver of a replay has the whole output", async () => {
    await app.start(replay);
    await app.dialog.getByRole("button", { name: "Board 1" }).click();
    await expect(app.panel.locator(".output")).toHaveText("2\n0\n");
  });

  await app.start(link);
  await app.dialog.getByRole("button", { name: "Board 1" }).click();
  const box = page.getByLabel("Your answer");
  await box.fill("3");
  await app.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not the answer");
  await expectAccessible(page);
  await app.reload();
  await expect(box).toHaveValue("3");
  await app.pasteHere("2");
  await expect(bar(app).getByText("Done")).toBeVisible();
  await page.locator(".question").getByRole("button", { name: "Next board" }).click();
  await app.click("Show the answer");
  await expect(bar(app).getByText("Done")).toBeVisible();

  await test.step("an answer that has been seen counts apart, also after the link is opened afresh", async () => {
    await app.start(link);
    await app.dialog.getByRole("button", { name: "Board 2" }).click();
    await box.fill("0");
    await app.click("Check");
    await page.locator(".question").getByRole("button", { name: "Result to hand in" }).click();
    await app.dialog.getByLabel("Your name").fill("Kim");
    expect(await app.copied("Copy result")).toMatch(
      /^2 boards · Kim · [\d-]+\n.*: 1 of 2\n1. Board 1: solved \(2\)\n2. Board 2: solved after seeing the answer \(0\)$/,
    );
    await expectAccessible(page);
  });
});

test("a lone board has a format 1 link until it has a title, and built boards join a set", async ({ blank: app }) => {
  await app.show(MOOYO);
  await editSet(app);
  const link = app.dialog.getByRole("textbox").first();
  const title = app.dialog.getByLabel("Title", { exact: true });
  await title.fill("x".repeat(200));
  await expect(title).toHaveValue("x".repeat(80));
  await expect(link).toHaveValue(/#cf2/);
  await title.fill("");
  await expect(link).toHaveValue(/#cf1/);
  await title.pressSequentially("Stairs");
  await app.press("Escape");
  await app.tab("build");
  await app.click("Mirror");
  const titled = await app.sharedLink();

  await app.paste(BRICKS);
  await expect(bar(app)).toBeHidden();
  await editSet(app);
  await app.click("Add your board 1");
  await app.click("Move board 3 up");
  await app.click("Move board 2 up");
  await app.click("Leave out board 3");
  const cases = read(await app.copied("Copy link")).value;
  expect([cases.length, cases.scene(0).puzzle.board.width, cases.scene(1).puzzle.board.width]).toEqual([2, 10, 4]);
  await app.press("Escape");

  await app.paste(`Try this: ${titled}.`);
  await expect(bar(app)).toHaveText("Stairs");
  await app.expectBoard([".......211"]);
});
