// "I'll run it myself": checking what a program printed elsewhere.

import { ifExhaustive } from "./exhaustive.js";
import { BRICKS, MOOYO, expect, tallMooyo, test } from "./support.js";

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
    testInput: "Open a test input",
    copyCase: "Copy the failing input",
    greedy: "greedily",
    smallest: "shows case 2, the smallest",
    none: "None of the common mistakes",
    tooLittle: "not enough to tell",
    differs: "The board at line 12 is the first to differ",
    matches: "Every printed board matches",
    shots: "using the shots 0, 0",
  },
  "ko-KR": {
    copy: "입력 복사",
    testInput: "테스트 입력 열기",
    copyCase: "반례 복사",
    greedy: "그리디",
    smallest: "가장 작은 반례인 2번",
    none: "일치하는 것이 없습니다",
    tooLittle: "어떤 실수인지 알 수 없습니다",
    differs: "12번째 줄의 보드에서 처음 달라집니다",
    matches: "모두 정답 과정과 일치합니다",
    shots: "비교 기준(쏜 열): 0, 0",
  },
};

for (const locale of [...ifExhaustive("en-US"), "ko-KR"]) {
  const says = LANGUAGES[locale];
  test.describe(locale, () => {
    test.use({ locale });

    test("answers and prints are checked", async ({ app, page }) => {
      await test.step("a test input exposes a greedy program, and names its mistake", async () => {
        await app.tab("code");
        await app.manual.locator("summary").click();
        await app.click(says.testInput);
        await expect(app.panel.getByRole("spinbutton")).toBeVisible();
        await app.checkOutput(greedyBricks(await app.copied(says.copy)));
        await expect(app.manual).toContainText(says.greedy);
        const right = await app.manual.locator(".outputs pre").nth(1).textContent();
        await expect(app.figure).toHaveText(right);
        await expect.poll(() => page.locator("tbody td").count()).toBeLessThanOrEqual(24);
        expect(await app.copied(says.copyCase)).toMatch(/^1\n\d \d+ \d+\n/);
      });

      await test.step("a wrong Mooyo board is shown cell by cell, and one run names no mistake", async () => {
        await app.paste(MOOYO);
        await app.checkOutput("2000000000\n1230000000\n1120000000\n");
        const ringed = "[0][0] [1][0] [1][1] [1][2] [2][0] [2][1] [2][2]";
        await expect(app.manual.getByRole("img", { name: `: ${ringed}` })).toHaveCount(2);
        await expect(app.manual).toContainText(says.tooLittle);
      });

      await test.step("the same box lines prints up with the steps", async () => {
        const print = (...rows) =>
          `=====\n${rows.map((row) => `[${[...row.padEnd(10, "0")].join(", ")}]`).join("\n")}\n\n`;
        await app.paste(MOOYO);
        await app.checkOutput(print("2", "123", "112") + print("2", "023", "002") + print("0", "203", "022"));
        await expect(app.manual).toContainText(says.differs);
        await expect(app.manual).toContainText("[1][0] [2][0]");
        await expect(app.counter).toHaveText("3 / 6");

        await app.paste(BRICKS);
        await app.checkOutput("0 0 0 0\n4 1 0 2\n1 1 1 1\n\n0 0 0 0\n0 0 0 0\n0 1 1 0\n");
        await expect(app.manual).toContainText(says.matches);
        await expect(app.manual).toContainText(says.shots);
      });

      await test.step("a wrong case opens, and its copy keeps the case before it", async () => {
        await app.paste(BRICKS);
        await app.checkOutput("#1 2\n#2 77\n");
        await expect(app.manual).toContainText(says.smallest);
        await expect(app.manual).toContainText(says.none);
        await expect(app.panel.getByRole("spinbutton")).toHaveValue("2");
        expect(await app.copied(says.copyCase)).toBe(BRICKS);
      });
    });
  });
}

test("several checks in a row @exhaustive", async ({ app }) => {
  await test.step("an empty box, a second Check and an output from before a fix accuse nobody", async () => {
    await app.paste(MOOYO);
    await app.checkOutput(MOOYO.slice(4));
    await expect(app.manual).toContainText("The answer is wrong");
    await app.checkOutput(`${MOOYO}0000000000\n0000000000\n0030000000\n\nProcess finished with exit code 0`);
    await expect(app.manual).toContainText("The answer is right");
    await app.click("Check");
    await expect(app.manual).toContainText("The answer is right");
    await app.click("Open a test input");
    await expect(app.manual.locator("textarea")).toHaveValue("");
    await expect(app.button("Check")).toHaveAttribute("aria-disabled", "true");
    await expect(app.manual.locator(".message")).toHaveCount(0);
  });

  await test.step("a large board is shown as text, with each wrong value marked", async () => {
    const rows = tallMooyo(60).split("\n").slice(1);
    const wrong = rows.map((row, index) => (index === 30 || index === 40 ? `1${row.slice(1)}` : row)).join("\n");
    await app.show(tallMooyo(60));
    await app.checkOutput(`${rows.join("\n")}\n${wrong}`);
    await expect(app.manual.locator("mark")).toHaveText(["1", "1", rows[30][0], rows[40][0]]);
  });

  await test.step("the inputs that it asks for lead to a name", async () => {
    await app.paste("1\n2 2 2\n0 1\n1 2\n");
    for (let round = 0; round < 5; round++) {
      await app.checkOutput(greedyBricks(await app.copied("Copy input")));
      await expect(app.manual).toContainText(/Likely mistake|not enough/);
      if (!(await app.button("Open that input").isVisible())) break;
      await app.click("Open that input");
      await expect(app.manual.locator("textarea")).toHaveValue("");
    }
    await expect(app.manual).toContainText("if the program is the same");
    await expect(app.manual).toContainText("greedily");
  });
});
