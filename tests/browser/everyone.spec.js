// Accessibility, language and theme.

import { BRICKS, MOOYO, PAIRS, expect, expectAccessible, test } from "./support.js";

// Contrast depends only on the scheme, and names only on the language, so two runs cover all four pairs.
for (const [locale, colorScheme] of [
  ["en-US", "light"],
  ["ko-KR", "dark"],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("axe finds no violation in any mode or dialog", async ({ app, page }) => {
      await app.paste(`A title\n${BRICKS}`);
      await expect(page.locator("tbody tr")).toHaveCount(3);
      await app.tab("play");
      await app.shoot([3, 2]);
      await app.press("u");
      await app.shoot([0]);
      for (const tab of ["watch", "play", "build", "code"]) {
        await app.tab(tab);
        if (tab === "code") {
          await app.checkOutput("#1 99");
          await expect(page.locator(".manual .outputs").first()).toBeVisible();
          await app.pasteCode('const fs = require("fs"); // one\nconsole.log("#1", null.y);\n');
          expect(await app.judge()).toBe("RE");
        }
        await expectAccessible(page);
      }
      await app.show(PAIRS);
      await expectAccessible(page);
      await app.tab("build");
      await expectAccessible(page);
      await app.submit("1 1\n12x");
      await expect(app.dialog.getByRole("alert")).toBeVisible();
      await expectAccessible(page);
      for (const name of ["share", "settings"]) {
        await app.press("Escape");
        await app.showDialog(name);
        await expectAccessible(page);
      }
    });
  });
}

test("keys, language and theme", async ({ app, page }) => {
  await test.step("Tab reaches the controls, and Space then presses them", async () => {
    await app.press("Tab", "Tab", " ");
    await expect(app.button("Hint")).toBeVisible();
  });

  await test.step("language and theme can be switched, errors follow, and the choice is kept", async () => {
    await app.show(MOOYO);
    await app.press("ArrowRight", "Shift+?");
    await app.dialog.getByLabel("Theme").selectOption("Dark");
    await app.dialog.getByLabel("Language").selectOption("한국어");
    await expect(app.dialog).toContainText("설정과 단축키");
    await app.press("Escape");
    await expect(app.caption).toContainText("1연쇄");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.submit(BRICKS.replace("4 1 0 2", "4 1 0"));
    await expect(app.dialog.getByRole("alert")).toHaveText("4번째 줄: 칸이 4개여야 하는데 3개입니다.");
  });
});

test("with reduced motion a step is drawn at once, and otherwise it moves", async ({ blank: app, page }) => {
  const picturesOfAStep = () =>
    app.canvas.evaluate(async (canvas) => {
      // A clock of our own, so that a slow machine sees the same frames.
      let now = 0;
      performance.now = () => now;
      const seen = new Set();
      for (const key of ["Home", "ArrowRight"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      for (; now < 500; now += 50) {
        await new Promise(requestAnimationFrame);
        seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
  await app.show(MOOYO);
  expect(await picturesOfAStep()).toBeGreaterThan(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesOfAStep()).toBe(1);
});
