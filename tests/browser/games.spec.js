// The games whose boards start full: watching, playing, building and debugging them.

import { examples, judgeInput } from "chainfall";
import { ifExhaustive } from "./exhaustive.js";
import { PAIRS, SHARK, expect, expectAccessible, sceneOf, test } from "./support.js";

/** Two squares of A share two cells. The Bs above them then close up on the Bs below. */
const FRIENDS = "4 3\nBBC\nAAA\nAAA\nBBD\n";
const example = (id) => examples().find((shown) => shown.id === id).puzzle;
/** The problem's rule takes 7 and then 3. */
const RUINS = judgeInput(example("ruins-greedy")).value;

async function stepsOf(app) {
  return app.page.locator("ol.list button").evaluateAll((rows) => rows.map((row) => row.lastChild.textContent));
}

test("Friends", async ({ app, page }) => {
  await test.step("Friends: overlapping squares are explained, and each cell counts once", async () => {
    await app.paste(`solution(4, 3, ["BBC", "AAA", "AAA", "BBD"])`);
    await expect(app.status).toContainText("Answer10blocks are removed");
    await app.press("ArrowRight");
    await expect(app.caption).toHaveText("Round 1: 2 squares of A. They overlap, so that is 6 cells, not 8.");
    await page.mouse.move(...(await app.pointOf(1, 1, 4, 3)));
    await expect(app.caption).toHaveText("[1][1] A is about to be removed: in a 2 × 2 square of one letter.");
    await app.press("End");
    await app.expectBoard(["..C", "..D"]);
    expect(await app.copied("Copy output")).toBe("10\n");
  });

  await test.step("Code calls a solution function, and names the mistake behind its wrong answer", async () => {
    await app.show(FRIENDS);
    await app.pasteCode(`function solution(m, n, board) {
    let columns = [...board[0]].map((_, x) => board.map((row) => row[x]).reverse());
    for (let total = 0; ; ) {
      const gone = columns.flatMap((column, x) => column.flatMap((cell, y) => {
        const square = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        return square.every(([a, b]) => columns[a]?.[b] === cell) ? square.map(String) : [];
      }));
      if (gone.length === 0) return total;
      total += gone.length;
      columns = columns.map((column, x) => column.filter((_, y) => !gone.includes(String([x, y]))));
    }
  }`);
    expect(await app.judge()).toBe("WA");
    await expect(app.verdict).toContainText("a cell in two squares is counted twice");
  });
});

test("Shark", async ({ blank: app, page }) => {
  await test.step("Shark: the steps name the tie-break, the black cell and the turn", async () => {
    await app.show(SHARK);
    await expect(app.figure).toHaveText("18");
    expect((await stepsOf(app)).slice(1, 4)).toEqual([
      "Move 1: the group of 3 at [2][2]. It ties with 1 other on size, and has the most rainbows: 1 against 0.",
      "3 cells are removed, for 3 × 3 = 9 points.",
      "The board turns a quarter counter-clockwise.",
    ]);
    await app.show(judgeInput(example("shark-shelf")).value);
    await app.press("ArrowRight", "ArrowRight", "ArrowRight");
    await expect(app.caption).toContainText("Others rest on the black cells at [2][1], [2][2].");
  });

  await test.step("Shark can be played with the mouse or the keys, beside the problem's rule", async () => {
    await app.show(SHARK);
    await app.tab("play");
    await expect(app.status).toContainText("The problem's rule scores 18");
    await page.mouse.move(...(await app.pointOf(0, 1, 4, 4)));
    await expect(app.caption).toHaveText("The group of 3 at [0][0] scores 9.");
    await page.mouse.move(...(await app.pointOf(1, 1, 4, 4)));
    await expect(app.caption).toHaveText("Pick a group to remove.");
    await page.mouse.click(...(await app.pointOf(1, 0, 4, 4)));
    await expect(app.figure).toHaveText("9");
    await app.reload();
    expect(sceneOf(page.url()).moves).toEqual(["r0c0"]);
    expect(await stepsOf(app)).toContain(
      "Move 1: the group of 3 at [0][0]. The problem's rule would take the group of 3 at [2][2].",
    );
    await app.press("ArrowRight", "Enter");
    await expect(app.caption).toHaveText("You scored 18, the same as the problem's rule.");
    // However the player did, the answer is the rule's.
    await app.tab("watch");
    await app.expectLines(
      [/^r2c2 .* \| Problem's rule \| 18 points$/, /^r0c0 .* \| Yours \| 18 points$/].map((line) =>
        expect.stringMatching(line),
      ),
    );
  });

  await test.step("Build paints and resizes a full board, and copies it as the judge's input", async () => {
    await app.show(SHARK);
    await app.tab("build");
    await app.panel.getByLabel("Rows and columns").fill("2");
    await app.press("Enter");
    await app.click("rainbow");
    await page.mouse.click(...(await app.pointOf(0, 0, 2, 2)));
    await app.click("colour 3");
    await page.mouse.click(...(await app.pointOf(0, 1, 2, 2)));
    expect(await app.copied("Copy as judge input")).toBe("2 3\n0 3\n-1 -1\n");
    await expect(app.figure).toHaveText("4");
    await app.panel.getByRole("combobox", { name: "Problem" }).selectOption("Friends 4 Block");
    await expect(page.locator(".swatches button")).toHaveCount(26);
    await page.mouse.move(...(await app.pointOf(0, 0, 2, 2)));
    await app.press("a");
    await page.mouse.move(...(await app.pointOf(0, 1, 2, 2)));
    await app.press("a");
    await expect(app.figure).toHaveText("4");
  });
});

test("Ruins", async ({ blank: app, page }) => {
  await test.step("Ruins can be played, and the problem's rule beaten", async () => {
    await app.show(RUINS);
    await expect(app.status).toContainText("10cells collectedTurn by turn: 7 + 3");
    expect(await app.copied("Copy output")).toBe("7 3\n");
    await app.tab("play");
    await app.click("Hint");
    await expect(app.caption).toContainText("makes relics worth 7. The problem's rule takes this one.");
    const [row, col, degrees] = [3, 1, 180];
    await page.mouse.move(...(await app.pointOf(row, col, 5, 5)));
    while (!(await app.caption.textContent()).startsWith(`${degrees}°`)) await app.press("x");
    await expect(app.caption).toHaveText(`${degrees}° around [${row}][${col}] makes relics worth 6.`);
    await app.press("Enter", "End", "h", "Enter");
    await expect(app.caption).toHaveText("You scored 21, and beat the problem's rule by 11!");
    await app.tab("watch");
    await expect(app.figure).toHaveText("10");
    expect(await app.copied("Copy output")).toBe("7 3\n");
  });

  await test.step("the angle that a block was last turned by does not turn a pair", async () => {
    await app.paste(PAIRS);
    await expect(app.caption).toHaveText("3U: red in column 3, green above it.");
  });

  await test.step("a game that ends with turns to spare says why, and one that does not is silent", async () => {
    const reason = "It ends after 1 of 3 turns, since no rotation makes a relic.";
    await expect(app.status).not.toContainText("It ends");
    await app.show("3 10\n1 2 7 3 1\n2 6 3 2 5\n7 4 1 3 7\n6 1 5 6 6\n5 3 6 3 5\n7 4 7 4 6 2 6 7 3 7\n");
    await expect(app.status).toContainText(reason);
    await app.press("End");
    await expect(app.caption).toHaveText(`The end: 4 cells collected. ${reason}`);
    await app.tab("play");
    await app.press("h", "Enter", "End");
    await expect(app.caption).toContainText(reason);
  });

  await test.step("a wall that runs out is told by its turn, in a paste and in Build", async () => {
    const lines = RUINS.split("\n");
    await app.submit(["2 8", ...lines.slice(1, 6), lines[6].slice(0, 15)].join("\n"));
    await expect(app.dialog.getByRole("alert")).toContainText("Line 7: the wall runs out in turn 2");
    await app.paste(RUINS);
    await app.tab("build");
    await app.panel.getByLabel("Numbers on the wall, in order").fill("5 7 1");
    await app.press("Tab");
    await expect(app.status).toContainText("The wall runs out in turn 1");
    await app.reload();
    await app.tab("watch");
    await expect(app.button("Copy output")).toHaveAttribute("aria-disabled", "true");
  });
});

test("each has links, pictures, examples and new puzzles, and axe finds nothing", async ({ app, page, another }) => {
  const other = await another();
  for (const text of [...ifExhaustive(FRIENDS, SHARK), RUINS]) {
    await page.bringToFront();
    await app.show(text);
    await app.press("ArrowRight", "ArrowRight");
    await other.start(await app.sharedLink());
    await expect(other.caption).toHaveText(await app.caption.textContent());
    await page.bringToFront();
    await app.showDialog("share");
    expect(await app.copied("Judge input")).toBe(text);
    await app.dialog.getByText("Animated GIF").click();
    for (const name of ["PNG of this step", "GIF of the replay"]) {
      const [file] = await Promise.all([page.waitForEvent("download"), app.click(name)]);
      expect(await file.failure()).toBeNull();
    }
    await app.press("Escape");
    await app.showDialog("open");
    await expect(app.dialog.locator(".gallery").first().locator(".tile")).toHaveCount(3);
    await app.dialog.getByLabel("Seed").fill("5");
    await app.click("New puzzle");
    await expect(app.panel).toContainText("Made from seed 5.");
    for (const tab of await app.tabsAmong("watch", "play", "build")) {
      await app.tab(tab);
      await expectAccessible(page);
    }
  }
});
