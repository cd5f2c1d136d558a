// Judging code in the page, from the paste to the verdict. runners/ has what each runtime can do.

import { readFileSync } from "node:fs";
import { IS_EXHAUSTIVE, ifExhaustive } from "./exhaustive.js";
import { MOOYO, expect, test } from "./support.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const PYTHON = read("src/games/mooyo/programs/usual.py");
const JAVASCRIPT = read("src/games/mooyo/programs/usual.js");
const C = read("tests/programs/flood.c");

/** Each fault is a change to the right program. A crash and a compile error are on the changed line. */
const LANGUAGES = {
  Python: {
    right: PYTHON,
    passing: [PYTHON],
    WA: ["size < k", "size < 4"],
    RE: ["board[nr][nc] != colour", "board[nr][nc + 1] != colour"],
    ...(IS_EXHAUSTIVE && { TLE: ["if not going:", "if False:"] }),
    CE: ["def fall():", "def fall()"],
    unsupported: ["from collections", "import numpy\nfrom collections"],
  },
  C: {
    right: C,
    // C++ shares the compiler, which takes seconds to start.
    passing: ifExhaustive(C, read("src/games/mooyo/programs/usual.cpp")),
    WA: [">= k", ">= 4"],
    ...(IS_EXHAUSTIVE && {
      RE: ["seen[y][x] = 1;", "seen[y + 100][x] = seen[y][x] = 1;"],
      TLE: ["while (popped)", "while (1)"],
    }),
  },
};

function changed(source, [old, replacement]) {
  expect(source).toContain(old);
  return source.replace(old, replacement);
}

const wrongScript = changed(JAVASCRIPT, [">= k", ">= 4"]);

for (const [language, { right, passing, ...faults }] of Object.entries(LANGUAGES)) {
  test(`${language}: each verdict, with its line and its finding`, async ({ blank: app, page }) => {
    test.setTimeout(400_000);
    await app.show(MOOYO);
    for (const [mark, change] of Object.entries(faults)) {
      await app.pasteCode(changed(right, change));
      await expect(app.panel.getByLabel("Language").locator("option:checked")).toHaveText(language);
      expect(await (mark === "TLE" ? app.judgeBriefly() : app.judge())).toBe(mark);
      if (mark === "WA") await expect(app.verdict).toContainText(/Likely mistake.*\b4\b/);
      else await expect(app.verdict).not.toContainText("Likely mistake");
      if (mark === "RE" || mark === "CE") {
        const line = right.slice(0, right.indexOf(change[0])).split("\n").length;
        await expect(app.verdict.locator(".source-line")).toContainText(`Line ${line}`);
        await expect(page.locator(".cm-line.faulty")).toContainText(change[1]);
      }
      const stage = { WA: "remove", RE: "stopped", TLE: "stopped" }[mark];
      if (stage) await expect(page.locator("[data-stage]")).toHaveAttribute("data-stage", stage, { timeout: 90_000 });
    }
    for (const source of passing) {
      await app.pasteCode(source);
      expect(await app.judgeBriefly()).toBe("passed");
      await expect(app.verdict).toContainText(
        /correct on [\d,]+ test inputs.*its verdict may differ.*The usual solution took/,
      );
    }
  });
}

test("a counterexample opens on the board, outlasts a reload, and runs first after an edit", async ({
  blank: app,
  page,
}) => {
  await app.show(MOOYO);
  await app.pasteCode(wrongScript);
  await app.button("Judge my code").dblclick();
  await expect(app.verdict).toHaveAttribute("data-verdict", "WA");
  await expect(app.verdict).toContainText(/Likely mistake.*\b4\b/);
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-stage", "remove");
  const input = await app.copied("Copy input");
  const rows = input.trim().split("\n").slice(1);
  await app.pane("board");
  await app.press("Home");
  await app.expectBoard(rows.map((row) => row.replaceAll("0", ".")));

  await app.reload();
  await app.pane("verdict");
  await expect(app.verdict).toHaveAttribute("data-verdict", "WA");
  await app.editor.fill("console.log(0);");
  await expect(app.verdict).not.toHaveAttribute("data-verdict");
  await expect(app.verdict).toContainText("has changed since this verdict");
  await app.editor.fill(
    `if (require("fs").readFileSync(0, "utf8") === ${JSON.stringify(input)}) throw new Error("first");\nconsole.log(0);`,
  );
  expect(await app.judge()).toBe("RE");
  await expect(app.verdict).toContainText("first");
  await expect(page.locator("[data-stage]")).toHaveAttribute("data-stage", "stopped");

  await app.pasteCode(JAVASCRIPT);
  expect(await app.judgeBriefly()).toBe("passed");
});

test("Stop ends a test with no pass", async ({ blank: app }) => {
  await app.show(MOOYO);
  await app.pasteCode(`for (const end = Date.now() + 100; Date.now() < end; );\n${JAVASCRIPT}`);
  await app.click("Judge my code");
  await expect(app.panel).toContainText(/Testing: [2-9]/);
  await app.click("Stop");
  await expect(app.verdict).toContainText("No failure in the first");
  await expect(app.verdict).toHaveAttribute("data-verdict", "untested");
});

test.describe("in a browser that does not ask to save data", () => {
  test.use({ savesData: false });

  test("a runtime is announced, is fetched once there is code, and a failed download loses nothing", async ({
    app,
    page,
  }) => {
    const fetched = [];
    await page.context().route("**/runtimes/*.bin", (route) => (fetched.push(route.request().url()), route.abort()));
    await app.tab("code");
    await expect(app.panel).toContainText(/The first run downloads Python: \d\.\d MB/);
    expect(fetched).toEqual([]);
    await app.pasteCode(PYTHON);
    await expect.poll(() => fetched).not.toEqual([]);
    await app.click("Judge my code");
    await expect(app.panel).toContainText("The download failed");
    await expect(app.editor).toContainText("from collections import deque");

    await page.context().route("**/runtimes/index.json", (route) => route.fulfill({ status: 404 }));
    await app.reload();
    await expect(app.panel).toContainText("cargo xtask dist");
  });
});
