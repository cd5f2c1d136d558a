// How often "Another problem" finds a planted slip, and shows the right place. docs/performance.md has the method.
//
// Arguments: a folder, and then any names of problems to narrow it to. Each problem is a folder in it, with sample.in,
// sample.out, the generator gen.py, and a manifest.json:
// { "right": "right.py", "slips": [{ "file": "mine.cpp", "lines": [38, 39] }] }.
// `lines` are the changed line, or the two around a line that was left out. A file named original.* is the
// program with no slip, on which any difference is false.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../.config/chromium.js";
import { Syntax, isSameRange } from "../www/js/judge/fix/syntax.js";
import { dropSource, newTab, timeJudging } from "./common/judging.js";

const LANGUAGES = { ".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java", ".js": "javascript" };
const GENERATORS = ["written", "drafted"];
const NEAR_LINES = 3;

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const textOf = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r", "");

/** Fills in a new problem as a user does. */
async function setUp(page, folder, { right }) {
  await page.locator(".problem-name").click();
  await page.locator('[data-problem="another"]').click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.locator('[data-sample-box="input"]').fill(textOf(folder, "sample.in"));
  await page.locator('[data-sample-box="output"]').fill(textOf(folder, "sample.out"));
  await page.locator('[data-code-box="right"]').fill(textOf(folder, right));
}

/** Any change of the generator also drops the last counterexample, so that each judging starts afresh. */
async function setGenerator(page, folder, kind) {
  await page.locator('[data-pane="problem"]').click();
  const box = page.locator('[data-code-box="generator"]');
  await box.fill("");
  if (kind === "written") await box.fill(textOf(folder, "gen.py"));
  else await page.getByRole("button", { name: "Draft from the samples" }).click();
}

/** Where the lines that the page names lie, beside the changed ones. */
function placeOf(named, changed, file, source) {
  if (named.length === 0) return "none";
  if (named.some((line) => changed.some((other) => Math.abs(line - other) <= NEAR_LINES))) return "line";
  const syntax = new Syntax(LANGUAGES[extname(file)], source);
  const functionAt = (line) => syntax.functionAt(line);
  return named.some((line) => changed.some((other) => isSameRange(functionAt(line), functionAt(other))))
    ? "function"
    : "elsewhere";
}

async function judge(page) {
  const { mark } = await timeJudging(page);
  await page.locator("[data-comparing]").waitFor({ state: "detached" });
  return page.evaluate((mark) => {
    const stored = (key) => JSON.parse(sessionStorage[`chainfall:${key}`] ?? "null");
    const heading = document.querySelector(".verdict h2").textContent;
    const finding = stored("last-verdict").outcome.conclusion?.finding;
    const parting = finding && stored("recording")?.comparison;
    return { mark, heading, parting, origin: finding?.origin.kind, crashLine: finding?.ran.line };
  }, mark);
}

async function measure(page, folder, name, { file, lines }, generator) {
  const source = textOf(folder, file);
  await setGenerator(page, folder, generator);
  const { heading, parting, origin, crashLine } = await judge(page);
  const found = parting?.kind === "parted" ? parting.finding : null;
  // These are the lines that the verdict's sentence names.
  const named = [crashLine ?? [], found?.lines ?? []].flat();
  const loop = found?.passedBy;
  const isInLoop = loop && lines.some((line) => loop.first <= line && line <= loop.last);
  const near = placeOf(loop ? [...named, loop.first] : named, lines, file, source);
  const place = isInLoop && near !== "line" ? "function" : near;
  const boards = parting?.isConfirmed === false ? "may part" : parting?.kind;
  const shown = [named.join(", "), loop && `${loop.first}–${loop.last}`].filter(Boolean).join("; ");
  printRow(`${name}/${file}`, generator, heading, origin ?? "", boards ?? "", lines.join(", "), shown, place);
  const syntax = new Syntax(LANGUAGES[extname(file)], source);
  const isAtTopLevel = lines.some((line) => syntax.functionAt(line) === syntax.root);
  return { generator, isAtTopLevel, isFound: origin !== undefined, isOnSample: origin === "sample", place, heading };
}

const [root, ...wanted] = process.argv.slice(2);
assert(root, "Give the folder of the problems.");
const names = readdirSync(root).filter(
  (name) => existsSync(join(root, name, "manifest.json")) && (wanted.length === 0 || wanted.includes(name)),
);
const scores = [];
const originals = [];
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ locale: "en-US" });
  // The page then starts no search for a fix, which is measured by slips.js.
  await context.addInitScript('Object.defineProperty(navigator, "connection", { value: { saveData: true } });');
  const page = await newTab(context);
  page.setDefaultTimeout(180_000);
  await page.goto(process.env.CHAINFALL_URL);
  printRow("Program", "Generator", "Verdict", "Input", "Boards", "Changed", "Named", "Place");
  printRow(...Array(8).fill("---"));
  for (const name of names) {
    const folder = join(root, name);
    const manifest = JSON.parse(textOf(folder, "manifest.json"));
    await setUp(page, folder, manifest);
    for (const file of readdirSync(folder).filter((other) => other.startsWith("original."))) {
      await dropSource(page, textOf(folder, file));
      for (const generator of GENERATORS)
        originals.push(await measure(page, folder, name, { file, lines: [] }, generator));
    }
    for (const slip of manifest.slips) {
      await dropSource(page, textOf(folder, slip.file));
      for (const generator of GENERATORS) scores.push(await measure(page, folder, name, slip, generator));
    }
  }
} finally {
  await browser.close();
}

const COUNTS = {
  Slips: () => true,
  "Difference found": ({ isFound }) => isFound,
  "… on the sample": ({ isOnSample }) => isOnSample,
  [`A line within ${NEAR_LINES} of the change`]: ({ place }) => place === "line",
  "Only its function or loop": ({ place }) => place === "function",
  "… which is all the code outside functions": ({ place, isAtTopLevel }) => place === "function" && isAtTopLevel,
  "Another function": ({ place }) => place === "elsewhere",
  "Found, and no place shown": ({ isFound, place }) => isFound && place === "none",
  "The right program or the generator failed": ({ heading }) => heading.endsWith("failed"),
};
console.log();
printRow("Generator", ...GENERATORS);
printRow("---", "---", "---");
const printCounts = (label, rows, holds) =>
  printRow(label, ...GENERATORS.map((kind) => rows.filter((row) => row.generator === kind && holds(row)).length));
for (const [label, holds] of Object.entries(COUNTS)) printCounts(label, scores, holds);
printCounts("Programs with no slip", originals, () => true);
printCounts("… said to differ", originals, ({ isFound }) => isFound);
