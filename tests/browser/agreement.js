// What a user can see of the page, and whether its parts agree. The engine in Node says what the address means.

import { replay, solve } from "chainfall";
import { expect, sceneOf } from "./support.js";

/** Runs in the page: notes the tiles that are really drawn, counted from the canvas's bottom right. */
export function recordDrawing() {
  const context = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage, clearRect } = context;
  context.fillText = function (text, ...place) {
    this.canvas.symbol = text;
    fillText.call(this, text, ...place);
  };
  context.clearRect = function (x, y, width, height) {
    if (width === this.canvas.width && height === this.canvas.height) this.canvas.tiles = [];
    clearRect.call(this, x, y, width, height);
  };
  context.drawImage = function (sprite, x, y, size, ...rest) {
    const { width, height, tiles } = this.canvas;
    // A smaller tile is the preview of a move.
    if (size === sprite.width) tiles?.push(`${(height - y) / size},${(width - x) / size} ${sprite.symbol}`);
    drawImage.call(this, sprite, x, y, size, ...rest);
  };
}

/** Runs in the page. */
function look() {
  const text = (selector) => document.querySelector(selector)?.textContent ?? null;
  const tabs = [...document.querySelectorAll("nav button")];
  return {
    address: location.href,
    place: navigation.currentEntry.key,
    canGoBack: navigation.currentEntry.index > 1,
    canGoForward: navigation.canGoForward,
    tab: tabs.find((tab) => tab.ariaCurrent === "true").textContent,
    tiles: [...new Set(document.querySelector(".viewport canvas").tiles)].sort(),
    figure: text(".figure"),
    status: text(".status"),
    counter: text(".counter"),
    isSealed: history.state?.isSealed,
    hasBrushes: text(".swatches") !== null,
    output: text('.output[aria-label="Judge output"]'),
    caseNumber: document.querySelector("[data-passes-arrows]")?.value ?? null,
    // The row after the last step has no number.
    step: text('.steps [aria-current="true"] .number') || text(".counter")?.split(" ")[0],
    lines: history.state?.lines.filter(({ labels }) => labels.includes("mine")).map(({ moves }) => moves),
    storedTab: history.state?.tab,
    listed: document.querySelectorAll(".lines button").length,
    errors: text(".notices .bad"),
  };
}

function tilesOf({ rules }, { width, height, cells }) {
  const symbol = (value) => (value === 10 ? "×" : rules.puyo ? ".RGBYP"[value] : value);
  const place = (index) => `${height - Math.floor(index / width)},${width - (index % width)}`;
  return cells.flatMap((value, index) => (value ? `${place(index)} ${symbol(value)}` : [])).sort();
}

function expectAgreement(seen) {
  const { puzzle, moves, step } = sceneOf(seen.address);
  const played = replay(puzzle, moves).value;
  const last = played.length - 1;
  const isBricks = "bricks" in puzzle.rules;
  const hasMoves = isBricks || Object.values(puzzle.rules)[0].queue.length > 0;
  const isGame = seen.tab === "Play";
  const cursor = isGame ? last : step ? played.find(step) : 0;

  expect(seen.errors).toBeNull();
  expect(seen.storedTab).toBe(seen.tab.toLowerCase());
  expect(seen.hasBrushes).toBe(seen.tab === "Build");
  expect(seen.tiles).toEqual(tilesOf(puzzle, played.boardAt(cursor)));
  if (seen.tab !== "Build" && (isGame || !seen.isSealed)) expect(seen.step).toBe(`${cursor}`);
  if (seen.counter !== null) expect(seen.counter).toBe(`${cursor} / ${last}`);
  if (isGame) expect(seen.listed).toBe(seen.lines.length);
  if (!hasMoves) expect(seen.figure).toBe(`${played.outcome.chains}`);
  if (isBricks) {
    const { left } = solve(puzzle).value;
    expect(seen.figure).toBe(`${isGame ? played.outcome.left : left}`);
    expect(seen.status).toContain(isGame ? `The best possible is ${left}` : "Proven");
    if (!isGame && moves.length > 0)
      expect(seen.status).toMatch(new RegExp(`(Columns? |shown \\()${moves.join(", ")}\\D`));
    if (seen.output !== null) expect(seen.output).toContain(`#${seen.caseNumber ?? 1} ${left}\n`);
  }
  return { ...seen, puzzle, moves, isGame, next: played.legalMoves() };
}

/** Waits until the drawn board, the labels, the address and the shared link agree, and gives what was seen. */
export async function settled(app, expectResult = () => {}) {
  let seen;
  const agreeing = () =>
    expect(async () => {
      seen = expectAgreement(await app.page.evaluate(look));
      expectResult(seen);
    }).toPass({ intervals: [20, 50, 100], timeout: 20_000 });
  await agreeing();
  await app.page.locator(".actions button").nth(1).dispatchEvent("click");
  await expect(app.dialog).toBeVisible();
  await app.shareOneBoard();
  const shared = sceneOf(await app.dialog.getByRole("textbox").inputValue());
  await app.press("Escape");
  await agreeing();
  const own = sceneOf(seen.address);
  expect(shared.puzzle).toEqual(own.puzzle);
  expect([shared.moves, shared.step]).toEqual(shared.mode === "challenge" ? [[], null] : [own.moves, own.step]);
  return seen;
}
