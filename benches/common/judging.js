// Running and judging a program as a user does.

import { examples, linkFragment } from "chainfall";

const timeout = 300_000;

/** A new tab, with no code in it. */
export async function newTab(context) {
  const page = await context.newPage();
  await page.addInitScript(() => window === top && localStorage.clear());
  return page;
}

/** Opens the first example of a game. */
export async function openGame(page, game) {
  const { puzzle } = examples().find(({ id }) => id.startsWith(`${game}-`));
  await page.goto(
    `${process.env.CHAINFALL_URL}#${linkFragment({ puzzle, moves: [], step: null, mode: "replay" }).value}`,
  );
  await page.locator(".workspace .caption").waitFor();
}

/** Drops a source, which is text or bytes, on the page, and waits until the editor has it. */
export async function dropSource(page, source) {
  const inEditor = () =>
    Object.keys(sessionStorage)
      .flatMap((key) => (key.includes(":editor:") ? sessionStorage[key] : []))
      .join();
  const before = await page.evaluate(inEditor);
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "solution"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...Buffer.from(source)],
  );
  while ((await page.evaluate(inEditor)) === before) await page.waitForTimeout(20);
  await page.locator(".cm-content").waitFor();
}

/** The seconds from a press until its answer is in the page. The page's own clock leaves Playwright's delays out. */
function timePress(page, button, answer) {
  function press(element, answer) {
    const start = performance.now();
    return new Promise((resolve) => {
      const earlier = document.querySelector(answer);
      const observer = new MutationObserver(() => {
        if ([null, earlier].includes(document.querySelector(answer))) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
      });
      observer.observe(document.body, { subtree: true, childList: true });
      element.click();
    });
  }
  return page.getByRole("button", { name: button, exact: true }).evaluate(press, answer);
}

export const timeRun = (page) => timePress(page, "Run", "[data-output], .console .message");

export async function timeJudging(page) {
  const seconds = await timePress(page, "Judge my code", "[data-verdict]");
  const verdict = page.locator("[data-verdict]");
  const says = await verdict.locator("> p, .message, .source-line").allInnerTexts();
  return { mark: await verdict.getAttribute("data-verdict"), seconds, says: says.join(" ").replace(/\s+/g, " ") };
}

/** What the recording of a failed program shows. Empty if there is none. */
export async function findingOf(page) {
  await page.getByText("Recording the run").waitFor({ state: "hidden", timeout });
  const card = page.locator("[data-stage]");
  if ((await card.count()) === 0) return "";
  return `${await card.getAttribute("data-stage")}: ${(await card.locator("> p").allInnerTexts()).join(" ")}`;
}
