// A seeded walk through everything that a user does. CHAINFALL_SEED and CHAINFALL_STEPS set its seed and length.
// Each action says what it must lead to; after each, the page must agree with itself and have lost nothing.

import { linkFragment, read } from "chainfall";
import { recordDrawing, settled } from "./agreement.js";
import { App, BRICKS, MOOYO, PAIRS, PUYO, expect, test } from "./support.js";

const SEED = Number(process.env.CHAINFALL_SEED ?? 1);
const STEPS = Number(process.env.CHAINFALL_STEPS ?? 30);
const THREE_CASES = "3\n3 3 3\n1 0 0\n1 2 1\n1 1 1\n2 3 2\n1 1 0\n1 1 3\n3 4 2\n1 1 1 1\n1 2 1 1\n";
const TEXTS = [BRICKS, THREE_CASES, MOOYO, PUYO, PAIRS.replace("c1", "c1c101")];
const TABS = ["watch", "play", "build", "code"];

function dice(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const draftOf = (puzzle) => linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value;
/** What must be the same after a reload, or on coming back to an entry. */
const essence = ({ address, tab, lines, caseNumber }) => ({ address, tab, lines, caseNumber });
const isUnchanged = (before) => (now) => expect(essence(now)).toEqual(essence(before));
const shows = (puzzle) => (now) => expect(now.puzzle).toEqual(puzzle);

/** Waits for the history entry that opening a board makes. */
async function opening(app, act) {
  const key = () => app.page.evaluate(() => navigation.currentEntry.key);
  const before = await key();
  await act();
  await expect.poll(key, { intervals: [20] }).not.toBe(before);
}

function travel(direction) {
  return async ({ app, entries }) => {
    await opening(app, () => app.page.evaluate((by) => history.go(by), direction));
    // An entry that an action only passed through has nothing to be compared with.
    return (now) => entries.has(now.place) && isUnchanged(entries.get(now.place))(now);
  };
}

/** `when` says if an action is possible. `run` does it, and gives the check of what it led to. */
const ACTIONS = {
  paste: {
    weight: 3,
    async run({ app, pick }) {
      const text = pick(TEXTS);
      await opening(app, () => pick([() => app.paste(text), () => app.pasteHere(text)])());
      return shows(read(text).value.scene(0).puzzle);
    },
  },
  refusedPaste: {
    async run({ app, seen }) {
      await app.submit("0 2 0\n1 1 1\n1 1");
      await expect(app.dialog.getByRole("alert")).toBeVisible();
      await app.dialog.getByRole("combobox", { name: "Problem" }).selectOption("Brick Breaker");
      await app.dialog.getByLabel("Shots (N)").fill("1");
      await app.button("Open it").dblclick();
      await expect(app.dialog.getByRole("alert")).toContainText("Line 3");
      await app.press("Escape");
      return isUnchanged(seen);
    },
  },
  pickCase: {
    weight: 3,
    when: ({ seen }) => seen.caseNumber !== null,
    async run({ app, seen }) {
      const by = seen.caseNumber === "1" ? 1 : -1;
      await opening(app, () => app.click(by === 1 ? "Next case" : "Previous case"));
      return (now) => expect(now.caseNumber).toBe(`${Number(seen.caseNumber) + by}`);
    },
  },
  switchTab: {
    weight: 7,
    async run({ app, seen, pick }) {
      await app.tab(pick(await app.tabsAmong(...TABS, "play", "build")));
      return shows(seen.puzzle);
    },
  },
  step: {
    weight: 3,
    when: ({ seen }) => seen.counter !== null,
    async run({ app, seen, pick }) {
      const key = pick(["ArrowRight", "ArrowRight", "ArrowLeft", "End", "Home", " "]);
      await app.press(key);
      await expect(app.button("Play the steps")).toBeVisible();
      return (now) => expect([now.puzzle, now.moves]).toEqual([seen.puzzle, seen.moves]);
    },
  },
  move: {
    weight: 14,
    when: ({ seen }) => seen.isGame && seen.next.length > 0,
    async run({ app, seen, pick, below }) {
      const { width, height } = seen.puzzle.board;
      const point = await app.pointOf(height - 1, below(width), height, width);
      await app.page.mouse[pick(["click", "dblclick"])](...point);
      await expect(app.page).not.toHaveURL(seen.address);
      return (now) => expect(now.moves.slice(0, -1)).toEqual(seen.moves);
    },
  },
  undo: {
    weight: 8,
    when: ({ seen }) => seen.isGame && seen.moves.length > 0,
    async run({ app, seen, pick }) {
      const isRedone = pick([false, false, true]);
      await app.press("u", ...(isRedone ? ["y"] : []));
      return (now) => expect(now.moves).toEqual(isRedone ? seen.moves : seen.moves.slice(0, -1));
    },
  },
  pickLine: {
    weight: 4,
    when: ({ seen }) => seen.listed > 1,
    async run({ app, seen, below }) {
      const line = app.lines.nth(below(seen.listed));
      await line.dblclick();
      await expect(line).toHaveAttribute("aria-current", "true");
      return shows(seen.puzzle);
    },
  },
  askSolver: {
    weight: 3,
    when: ({ seen }) => seen.isGame && seen.next.length > 0 && "bricks" in seen.puzzle.rules,
    async run({ app, seen }) {
      await app.press("h");
      await app.button("Solve from here").dblclick();
      await expect(app.button("Play the steps")).toBeVisible();
      return (now) => expect(now.moves.slice(0, seen.moves.length)).toEqual(seen.moves);
    },
  },
  paint: {
    weight: 10,
    edits: true,
    when: ({ seen }) => seen.tab === "Build",
    async run({ app, seen, pick, below }) {
      const { width, height, cells } = seen.puzzle.board;
      const [col, value] = [below(width), 1 + below(3)];
      await app.page
        .locator(".swatches button")
        .nth(value - 1)
        .click();
      await app.page.mouse[pick(["click", "dblclick"])](...(await app.pointOf(height - 1, col, height, width)));
      const board = { width, height, cells: cells.with((height - 1) * width + col, value) };
      return shows({ ...seen.puzzle, board });
    },
  },
  typeRows: {
    weight: 3,
    edits: true,
    when: ({ seen }) => seen.tab === "Build",
    async run({ app, below }) {
      const rows = 3 + below(4);
      await app.page.mouse.move(0, 0);
      await app.panel.getByLabel("Rows", { exact: true }).fill(`${rows}`);
      await app.canvas.hover();
      return (now) => expect(now.puzzle.board.height).toBe(rows);
    },
  },
  undoEdit: {
    weight: 3,
    edits: true,
    when: ({ seen }) => seen.tab === "Build",
    async run({ app, seen }) {
      await app.button("Mirror").dblclick();
      const isSymmetric = draftOf(seen.puzzle) === draftOf(mirrored(seen.puzzle));
      if (!isSymmetric) await app.click("Undo");
      return shows(seen.puzzle);
    },
  },
  passThroughGames: {
    weight: 3,
    when: ({ seen }) => seen.tab === "Build",
    async run({ app, seen, below }) {
      const list = app.panel.getByRole("combobox", { name: "Problem" });
      const own = await list.inputValue();
      for (const index of [below(3), below(3)]) await list.selectOption({ index });
      await list.selectOption(own);
      return shows(seen.puzzle);
    },
  },
  openDraft: {
    weight: 3,
    when: ({ drafts }) => drafts.length > 0,
    async run({ app, drafts, below }) {
      await app.showDialog("open");
      const tiles = app.dialog.locator(".gallery").last().locator(".tile");
      await expect(tiles).toHaveCount(drafts.length);
      await opening(app, () => tiles.nth(below(Math.min(2, drafts.length))).dblclick());
      return (now) => expect(drafts).toContain(draftOf(now.puzzle));
    },
  },
  deleteDraft: {
    deletes: 1,
    when: ({ drafts }) => drafts.length > 2,
    async run({ app, seen }) {
      await app.showDialog("open");
      await app.dialog
        .getByRole("button", { name: /^Delete/ })
        .last()
        .dblclick();
      await app.press("Escape");
      return isUnchanged(seen);
    },
  },
  dialog: {
    weight: 3,
    async run({ app, seen, pick }) {
      await app.page
        .locator(".actions button")
        .nth(pick([0, 1, 2]))
        .dblclick();
      await expect(app.dialog).toBeVisible();
      const back = () =>
        app.page.evaluate(
          () =>
            new Promise((resolve) => {
              const { key } = navigation.currentEntry;
              addEventListener("popstate", () => navigation.currentEntry.key === key && resolve());
              history.back();
            }),
        );
      await pick([() => app.press("Escape"), back, back, () => app.reload(), () => app.button("Close").dblclick()])();
      await expect(app.dialog).toBeHidden();
      return isUnchanged(seen);
    },
  },
  back: { weight: 4, when: ({ seen }) => seen.canGoBack, run: travel(-1) },
  forward: { weight: 4, when: ({ seen }) => seen.canGoForward, run: travel(1) },
  reload: {
    weight: 2,
    async run({ app, seen }) {
      await app.reload();
      return isUnchanged(seen);
    },
  },
};

function mirrored(puzzle) {
  const { width, cells } = puzzle.board;
  const flipped = cells.map((_, index) => cells[index - 2 * (index % width) + width - 1]);
  return { ...puzzle, board: { ...puzzle.board, cells: flipped } };
}

/** The members of a list that another lacks, counting repeats. */
function missing(from, within) {
  const rest = [...within];
  return from.filter((item) => !(rest.includes(item) && rest.splice(rest.indexOf(item), 1)));
}

function expectNothingLost(action, before, now, draftsBefore, drafts) {
  const gone = missing(draftsBefore, drafts);
  if (action.edits) {
    // An edit may replace only the board that it was made on.
    expect(missing(gone, [draftOf(before.puzzle)])).toEqual([]);
    if (draftOf(now.puzzle) !== draftOf(before.puzzle)) expect(drafts).toContain(draftOf(now.puzzle));
  } else {
    expect([gone.length, drafts.length]).toEqual([action.deletes ?? 0, draftsBefore.length - gone.length]);
  }
  if (now.place !== before.place || draftOf(now.puzzle) !== draftOf(before.puzzle)) return;
  const isKept = (line) => now.lines.some((other) => line.every((move, index) => move === other[index]));
  expect(before.lines.filter((line) => !isKept(line))).toEqual([]);
}

test.use({
  viewport: { width: 1100, height: 800 },
  contextOptions: { reducedMotion: "reduce" },
  actionTimeout: 20_000,
});

test(`a walk of ${STEPS} actions from seed ${SEED} keeps the page true @exhaustive`, async ({ context }) => {
  test.setTimeout(90_000 + STEPS * 5000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  await context.addInitScript(recordDrawing);
  await context.addInitScript(
    () => location.host && (localStorage["chainfall:settings"] ??= '{"version":1,"speed":16}'),
  );
  const { below, pick } = dice(SEED);
  const windows = [];
  for (const text of [THREE_CASES, BRICKS]) {
    const app = await new App(await context.newPage()).start();
    await app.paste(text);
    const seen = await settled(app);
    windows.push({ app, seen, entries: new Map([[seen.place, seen]]) });
  }

  let current = windows[0];
  let drafts = [];
  const done = new Set();
  for (let count = 1; count <= STEPS; count++) {
    if (below(8) === 0) current = windows.find((other) => other !== current);
    const { app, seen } = current;
    await app.page.bringToFront();
    await expect.poll(() => app.drafts()).toEqual(drafts);
    const world = { ...current, drafts, below, pick };
    const possible = Object.entries(ACTIONS).filter(([, { when }]) => when?.(world) ?? true);
    // Actions that have not run yet come first half of the time, so that a short walk has most of them.
    const fresh = possible.filter(([name]) => !done.has(name));
    const choices = fresh.length > 0 && below(2) === 0 ? fresh : possible;
    const [name, action] = pick(choices.flatMap((entry) => Array(entry[1].weight ?? 1).fill(entry)));
    done.add(name);
    await test.step(`${count}: ${name} in window ${windows.indexOf(current)}`, async () => {
      const expectResult = await action.run(world);
      current.seen = await settled(app, expectResult);
      current.entries.set(current.seen.place, current.seen);
      const stored = await app.drafts();
      expectNothingLost(action, seen, current.seen, drafts, stored);
      drafts = stored;
      expect(errors).toEqual([]);
    });
  }
});
