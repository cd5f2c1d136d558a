// Double clicks, the keyboard's focus, fingers and small screens.

import { BRICKS, LONG_QUEUE, MOOYO, PUYO, expect, hardBricks, holdWorkers, test } from "./support.js";

test("a double click counts once, but for steps, and the keys go where they are meant", async ({ app, page }) => {
  await app.paste(BRICKS);
  await expect(app.status).toContainText("Proven");
  await app.button("Next step").dblclick();
  await expect(app.counter).toHaveText(/^2 /);

  await test.step("the case box lets the arrow keys through", async () => {
    const box = page.getByRole("spinbutton", { name: "Case" });
    await box.click({ position: { x: 5, y: 5 } });
    await app.press("ArrowRight");
    await expect(app.counter).toHaveText(/^3 /);
    await box.fill("2");
    await app.press("Enter");
    await expect(app.status).toContainText("leftColumn 1");
    await app.press("End");
    await expect(app.counter).toHaveText(/^([1-9]) \/ \1$/);
  });

  await test.step("it neither cancels Check nor closes the dialog that it opens", async () => {
    await app.tab("code");
    await app.manual.locator("summary").click();
    await app.manual.locator("textarea").fill("#1 2\n#2 2\n");
    await app.button("Check").dblclick();
    await expect(app.panel).toContainText("All 2 answers are right");
    await app.showDialog("share");
    await app.press("Escape");
    const { x, y } = await app.button("Share").boundingBox();
    await page.mouse.dblclick(x + 9, y + 9, { delay: 60 });
    await expect(app.dialog).toBeVisible();
    await app.press("Escape");
  });

  await test.step("it spends one pair or shot", async () => {
    await app.show(LONG_QUEUE, "challenge");
    await app.button("Drop").dblclick();
    await expect(page.locator(".queue > span")).toHaveCount(6);
    await app.show(BRICKS);
    await app.tab("play");
    await page.mouse.dblclick(...(await app.pointOf(2, 0, 3, 4)));
    await expect(app.status).toContainText("1 shot left");
    await page.mouse.move(0, 0);
  });

  await test.step("after a dialog, Enter plays; after Clear, Space paints", async () => {
    await app.press("u", "Escape");
    await app.button("Share").focus();
    await app.press("Tab", "Shift+Tab", "Enter");
    await expect(app.dialog).toBeVisible();
    await app.press("Escape", "Enter", "Enter");
    await expect(app.status).toContainText("1 shot left");

    await app.tab("build");
    await app.panel.getByLabel("Shots (N)").focus();
    await app.press("Tab", "Enter", "ArrowUp", " ");
    await app.expectBoard(["....", "....", "1..."]);
    await app.button("Let cells fall").focus();
    await app.press("Tab", "Enter", "ArrowRight", "Enter");
    await app.expectBoard(["....", "....", ".1.1"]);
  });
});

test("a paste that puts the board out of sight leaves the focus on a control", async ({ app, page }) => {
  await app.show(BRICKS);
  for (const text of ["import sys\nprint(sys.stdin.read())\n", "#1 2\n"]) {
    await app.tab("watch");
    await page.locator(".viewport").focus();
    await app.pasteHere(text);
    await expect(app.button("Code")).toHaveAttribute("aria-current", "true");
    await expect(page.locator("main :focus")).toBeVisible();
  }
});

test("a long read shows a sign of life, can be cancelled, and its late reply is dropped", async ({ app, page }) => {
  await expect(app.status).toContainText("Proven");
  const release = await holdWorkers(page);
  await app.pasteHere(MOOYO);
  await expect(page.getByRole("progressbar", { name: "Working…" })).toBeVisible();
  await app.click("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await app.pasteHere(PUYO);
  await app.showDialog("open");
  await app.click("Greedy fails");
  await release();
  await expect(app.status).toContainText("Proven");
  await expect(app.panel.getByRole("heading", { name: "Greedy fails" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a double tap fires one shot, and a pair takes two taps", async ({ blank: app, page, context }) => {
    await app.show(BRICKS, "challenge");
    const [x, y] = await app.pointOf(2, 0, 3, 4);
    const device = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    // The taps carry their own times, so that a busy machine cannot part them.
    async function tapAt(seconds) {
      const timestamp = start + seconds;
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    await tapAt(0);
    await tapAt(0.15);
    await expect(app.status).toContainText("1 shot left");
    await tapAt(1);
    await expect(app.status).toContainText("0 shots left");

    await app.show(LONG_QUEUE, "challenge");
    await expect(page.locator(".queue > span").nth(6)).toBeInViewport({ ratio: 1 });
    for (const waiting of [7, 6, 6, 5]) {
      await page.touchscreen.tap(...(await app.pointOf(5, 2, 13, 6)));
      await expect(page.locator(".queue > span")).toHaveCount(waiting);
    }
  });

  test("the hints of 32 columns stand apart, and a long search's headline keeps its room", async ({
    blank: app,
    page,
  }) => {
    await app.show(`1\n1 32 3\n${`${"1 ".repeat(32)}\n`.repeat(3)}`, "challenge");
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.hints = new Map();
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
        if (text === "95") window.hints.set(`${x} ${y}`, { x, y, most, width: this.measureText(text).width });
        fillText.apply(this, arguments);
      };
    });
    await app.click("Hint");
    await expect.poll(() => page.evaluate(() => window.hints.size)).toBe(32);
    const hints = await page.evaluate(() => [...window.hints.values()]);
    expect(hints.filter(({ width, most }) => width > most)).toEqual([]);
    const crowded = hints.filter((a) =>
      hints.some((b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < 1.5 * a.width),
    );
    expect(crowded).toEqual([]);

    await app.show(hardBricks());
    await expect(app.button("Stop")).toBeVisible();
    const lines = await page
      .locator(".answer .headline")
      .evaluate((text) => text.clientHeight / parseFloat(getComputedStyle(text).lineHeight));
    expect(Math.round(lines)).toBeLessThanOrEqual(3);
  });
});

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale, hasTouch: true });

    test("on the smallest screens nothing scrolls sideways, and the controls are in sight", async ({ app, page }) => {
      for (const input of [BRICKS, LONG_QUEUE]) {
        await app.paste(input);
        for (const tab of ["watch", "play", "build", "code"]) {
          await app.tab(tab);
          for (const [width, height] of [
            [640, 360],
            [320, 568],
          ]) {
            await page.setViewportSize({ width, height });
            if (tab !== "code") await expect(page.locator(".dock")).toBeInViewport({ ratio: 0.99 });
            expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
          }
        }
      }
    });
  });
}
