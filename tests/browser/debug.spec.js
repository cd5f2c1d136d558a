import { BRICKS, MOOYO, expect, test } from "./support.js";

/** A student's Brick Breaker, which picks each shot greedily. */
function greedyBricks(input) {
  const numbers = input.trim().split(/\s+/).map(Number);
  const count = (grid) => grid.flat().filter(Boolean).length;
  function shoot(before, col) {
    const grid = before.map((row) => [...row]);
    (function blast(y, x) {
      const value = grid[y]?.[x];
      if (!value) return;
      grid[y][x] = 0;
      for (let far = 1; far < value; far++)
        [
          [far, 0],
          [-far, 0],
          [0, far],
          [0, -far],
        ].forEach(([dy, dx]) => blast(y + dy, x + dx));
    })(
      grid.findIndex((row) => row[col]),
      col,
    );
    const columns = grid[0].map((_, x) => grid.map((row) => row[x]).sort((a, b) => Math.sign(a) - Math.sign(b)));
    return grid.map((row, y) => row.map((_, x) => columns[x][y]));
  }
  return Array.from({ length: numbers.shift() }, (_, index) => {
    const [shots, width, height] = numbers.splice(0, 3);
    let grid = Array.from({ length: height }, () => numbers.splice(0, width));
    for (let shot = 0; shot < shots; shot++)
      grid = grid[0].map((_, col) => shoot(grid, col)).sort((a, b) => count(a) - count(b))[0];
    return `#${index + 1} ${count(grid)}\n`;
  }).join("");
}

const LANGUAGES = {
  "en-US": {
    copy: "Copy input",
    copyCase: "Copy this case as input",
    greedy: "greedily",
    one: "This mistake gives",
    first: "The first, case 2",
    none: "No known mistake",
    several: "This board tells them apart",
    differs: "The board at line 12 is the first to differ",
    matches: "Every printed board matches",
    shots: "under the shots 0, 0",
  },
  "ko-KR": {
    copy: "입력 복사",
    copyCase: "이 케이스를 입력으로 복사",
    greedy: "그리디",
    one: "이 실수가",
    first: "처음 틀린 2번",
    none: "설명되지 않습니다",
    several: "이 보드로 구별할 수 있습니다",
    differs: "12번째 줄의 보드에서 처음 달라집니다",
    matches: "모두 단계와 일치합니다",
    shots: "비교에 쓴 열: 0, 0",
  },
};

async function run(app, flow, text) {
  await app.tab("debug");
  await app.panel.locator(".tabs button").nth(["tests", "loaded", "prints"].indexOf(flow)).click();
  await app.panel.locator("textarea").fill(text);
  await app.panel.locator("button.primary").first().click();
}

for (const [locale, says] of Object.entries(LANGUAGES)) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the test boards expose a greedy program, and name its mistake", async ({ app, page }) => {
      await app.tab("debug");
      await run(app, "tests", greedyBricks(await app.copied(says.copy)));
      await expect(app.panel).toContainText(says.greedy);
      await expect(app.panel).toContainText(says.one);
      const right = await page.locator(".comparison pre").first().textContent();
      await expect(app.figure).toHaveText(right);
      await expect.poll(() => page.locator("tbody td").count()).toBeLessThanOrEqual(24);
      expect(await app.copied(says.copyCase)).toMatch(/^1\n\d \d+ \d+\n/);
    });

    test("output for the loaded input jumps to the first wrong case", async ({ app }) => {
      await app.paste(BRICKS);
      await run(app, "loaded", "#1 2\n#2 77\n");
      await expect(app.panel).toContainText(says.first);
      await expect(app.panel).toContainText(says.none);
      await expect(app.panel.getByRole("spinbutton")).toHaveValue("2");
    });

    test("a wrong Mooyo board is shown cell by cell, with a board that tells the suspects apart", async ({ app }) => {
      await app.paste(MOOYO);
      await run(app, "loaded", "2000000000\n1230000000\n1120000000\n");
      await expect(app.panel.locator(".comparison").first().locator("mark")).toHaveText([..."2123112"]);
      await expect(app.panel).toContainText(says.several);
    });

    test("prints are lined up with the steps", async ({ app }) => {
      const print = (...rows) =>
        `=====\n${rows.map((row) => `[${[...row.padEnd(10, "0")].join(", ")}]`).join("\n")}\n\n`;
      await app.paste(MOOYO);
      await run(app, "prints", print("2", "123", "112") + print("2", "023", "002") + print("0", "203", "022"));
      await expect(app.panel).toContainText(says.differs);
      await expect(app.panel).toContainText("[1][0] [2][0]");
      await expect(app.counter).toHaveText("3 / 6");

      await app.paste(BRICKS);
      await run(app, "prints", "0 0 0 0\n4 1 0 2\n1 1 1 1\n\n0 0 0 0\n0 0 0 0\n0 1 1 0\n");
      await expect(app.panel).toContainText(says.matches);
      await expect(app.panel).toContainText(says.shots);
    });
  });
}
