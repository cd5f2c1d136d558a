// A screen of 360 px, and touch.

import { BRICKS, MOOYO, PAIRS, SHARK, expect, tallMooyo, test } from "./support.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2.625 });

async function expectToFit(app) {
  await expect(app.canvas).toBeInViewport({ ratio: 0.99 });
  await expect(app.page.locator(".dock")).toBeInViewport({ ratio: 0.99 });
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the board and its controls share the screen in Watch, Play and Build", async ({ blank: app }) => {
      for (const input of [BRICKS, tallMooyo(100), PAIRS, `1\n1 32 2\n${"1 ".repeat(32)}\n${"2 ".repeat(32)}\n`]) {
        await app.show(input);
        for (const tab of await app.tabsAmong("watch", "play", "build")) {
          await app.tab(tab);
          await expectToFit(app);
        }
      }
      for (const name of ["open", "share", "settings"]) {
        await app.showDialog(name);
        expect(await app.dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
        await app.press("Escape");
      }
    });
  });
}

test("touch", async ({ blank: app, page }) => {
  await test.step("a tap shoots", async () => {
    await app.show(BRICKS);
    await app.button("Play").tap();
    await expect(app.status).toContainText("The best possible is 2");
    await page.touchscreen.tap(...(await app.pointOf(2, 0, 3, 4)));
    // A second tap that came at once would be a double tap.
    await app.expectBoard(["....", "41.2", "1111"]);
    await page.touchscreen.tap(...(await app.pointOf(2, 0, 3, 4)));
    await expect(app.caption).toHaveText("2 left. Nobody can do better!");
  });

  await test.step("a tap aims a pair, and a second tap drops it", async () => {
    await app.show(PAIRS);
    await page.touchscreen.tap(...(await app.pointOf(5, 4, 13, 6)));
    await app.button("Turn the pair").tap();
    await expect(app.caption).toContainText("5R");
    await page.touchscreen.tap(...(await app.pointOf(5, 2, 13, 6)));
    await expect(app.caption).toContainText("3R");
    await page.touchscreen.tap(...(await app.pointOf(5, 2, 13, 6)));
    await expect(app.caption).toHaveText("Solved in 1 move!");
  });

  await test.step("a first tap aims at a group, and a second takes it", async () => {
    await app.show(SHARK);
    await app.tab("play");
    const point = await app.pointOf(3, 3, 4, 4);
    await page.touchscreen.tap(...point);
    await expect(app.caption).toContainText("The group of 3 at [2][2] scores 9.");
    await expect(app.figure).toHaveText("0");
    await page.touchscreen.tap(...(await app.pointOf(2, 2, 4, 4)));
    await expect(app.figure).toHaveText("9");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  await test.step("a finger paints a stroke", async () => {
    await app.show(MOOYO);
    await app.tab("build");
    await app.button("colour 5").tap();
    const screen = await page.context().newCDPSession(page);
    for (const [type, col] of [
      ["touchStart", 4],
      ["touchMove", 6],
      ["touchMove", 8],
    ]) {
      const [x, y] = await app.pointOf(2, col, 3, 10);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await app.expectBoard(["112.55555."]);
  });

  await test.step("the touch that enters a typed size paints no cell of the moved board", async () => {
    await app.show(BRICKS);
    await app.tab("build");
    await app.panel.getByLabel("Rows").fill("5");
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await app.pointOf(0, 3, 3, 4)));
    await app.expectBoard(["....", "....", "1...", "41.2", "1111"]);
  });

  await test.step("a swipe over the board scrolls the page, and spends no shot", async () => {
    await app.show(BRICKS);
    await app.tab("play");
    const [x, y] = await app.pointOf(2, 0, 3, 4);
    const screen = await page.context().newCDPSession(page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 40],
      ["touchMove", 80],
      ["touchMove", 120],
    ]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - up }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(app.status).toContainText("2 shots left");
  });
});

test("an error in Build is in sight of the field that caused it", async ({ blank: app }) => {
  await app.show(BRICKS);
  await app.tab("build");
  const columns = app.panel.getByLabel("Columns", { exact: true });
  await columns.evaluate((field) => field.scrollIntoView());
  await columns.fill("33");
  await app.press("Enter");
  await expect(app.notices.getByRole("alert")).toBeInViewport({ ratio: 1 });
});
