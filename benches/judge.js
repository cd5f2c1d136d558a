// Judging in the page, from the press to the verdict, with the runtime in the browser's cache.
// With arguments, each `GAME=FILE`, it judges those programs instead of ours.

import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../.config/chromium.js";
import { findingOf, judgeSource, openGame } from "./common/judging.js";

/** A typical slip in each game: the text in the usual solution, and what takes its place. */
const SLIPS = {
  bricks: [/distance < power|range\(1, power\)/, (text) => text.replace("power", "power + 1")],
  mooyo: [/(size <|>=) k/, "$1 4"],
  puyo: [/(size <|>=) 4/, "$1 5"],
};

function ourPrograms() {
  return Object.entries(SLIPS).flatMap(([game, slip]) =>
    ["py", "cpp", "js"].flatMap((ending) => {
      const labelled = readFileSync(new URL(`../src/games/${game}/programs/usual.${ending}`, import.meta.url), "utf8");
      // These lines are shortcuts, which the usual solution does not take.
      const right = labelled.replace(/^.* (#|\/\/) \+.*\n/gm, "");
      return [
        { game, ending, name: `${game}.${ending}, wrong`, source: right.replace(...slip) },
        { game, ending, name: `${game}.${ending}, right`, source: right },
      ];
    }),
  );
}

function givenProgram(argument) {
  const [game, name] = argument.split(/=(.*)/);
  return { game, ending: extname(name), name, source: readFileSync(name) };
}

const programs = process.argv.length > 2 ? process.argv.slice(2).map(givenProgram) : ourPrograms();
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ locale: "en-US" });
  const cached = new Set();
  console.log("| Program | Verdict | Seconds | Says | Where |\n|---|---|---|---|---|");
  for (const { game, ending, name, source } of programs) {
    const page = await openGame(context, game);
    if (!cached.has(ending)) {
      cached.add(ending);
      await judgeSource(page, source, "Run on the open input");
      await page.reload();
    }
    const { mark, seconds, says } = await judgeSource(page, source, "Judge my code");
    const where = ["WA", "RE", "TLE"].includes(mark) ? await findingOf(page) : "";
    console.log(`| ${name} | ${mark} | ${seconds.toFixed(1)} | ${says} | ${where} |`);
    await page.close();
  }
} finally {
  await browser.close();
}
