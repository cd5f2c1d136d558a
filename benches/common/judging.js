// Judging a program as a user does.

import { examples, linkFragment } from "chainfall";

/** A new tab on the first example of a game, with no code in it. */
export async function openGame(context, game) {
  const { puzzle } = examples().find(({ id }) => id === `${game}-first`);
  const page = await context.newPage();
  await page.addInitScript(() => localStorage.clear());
  await page.goto(
    `${process.env.CHAINFALL_URL}#${linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value}`,
  );
  return page;
}

/** Drops a source, which is text or bytes, on the page and presses a button. */
export async function judgeSource(page, source, button) {
  await page.locator(".caption").waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "solution"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...Buffer.from(source)],
  );
  await page.getByRole("button", { name: button }).click();
  const start = performance.now();
  await page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden", timeout: 300_000 });
  const verdict = page.locator("[data-verdict]");
  const mark = await verdict.getAttribute("data-verdict", { timeout: 300_000 });
  const seconds = (performance.now() - start) / 1000;
  const says = await verdict.locator("> p:not([hidden]), > .message, > .source-line").allInnerTexts();
  return { mark, seconds, says: says.join(" ").replace(/\s+/g, " ") };
}

/** What the recording of a failed program shows. */
export async function findingOf(page) {
  const card = page.locator("[data-stage]");
  const stage = await card.getAttribute("data-stage", { timeout: 300_000 });
  return `${stage}: ${(await card.locator("> p").allInnerTexts()).join(" ")}`;
}
