// How often a verdict names the faulty line of a program with one known slip. docs/performance.md has the method.
//
// Arguments: a folder, and then any parts of file names to narrow it to.
//   --shard=1/2  Takes only the first of two shares of the programs. The counts of the shares add up.
//   --thorough   Lets every search run to its end, and judges each fix once more. It takes about three times as long.
//
// The folder's manifest.json is
// { "version": 1, "programs": [{ "file": "a.py", "game": "puyo", "lines": [28], "was": "if size >= 4:" }] }.
// `lines` are the changed line, or the two around a line that was left out. `was` is the right line, and `slip` may
// say what is wrong. Each may be missing, for a program whose fault is not known.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../.config/chromium.js";
import { differenceOf, withFix } from "../www/js/judge/fix/change.js";
import { Syntax, isSameRange } from "../www/js/judge/fix/syntax.js";
import { dropSource, findingOf, newTab, openGame, timeJudging } from "./common/judging.js";

const LANGUAGES = { ".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java", ".js": "javascript" };
const FAILURES = ["WA", "RE", "TLE"];
const LONGEST_TEXT = 300;

const { values: options, positionals } = parseArgs({
  options: { shard: { type: "string", default: "1/1" }, thorough: { type: "boolean" } },
  allowPositionals: true,
});
const [folder, ...wanted] = positionals;

const withoutSpaces = (text) => text.replace(/\s/g, "");
const onOneLine = (text) => text.trim().replace(/\s*\n/g, " / ").slice(0, LONGEST_TEXT);
const print = (label, text) => text && console.log(`  ${label.padEnd(10)}${text}`);
const stored = async (page, key) =>
  JSON.parse(await page.evaluate((key) => sessionStorage[key] ?? null, `chainfall:${key}`));

/** While the browser asks to save data, the search for a fix waits for its button. So it runs only when it is needed. */
function holdSearchBack() {
  Object.defineProperty(navigator.connection, "saveData", { get: () => !!document.querySelector("[data-verdict]") });
}

/** Searches for fixes, until one of them has one of the `settling` lines. */
async function fixesOf(page, settling) {
  const button = page.getByRole("button", { name: "Look for a fix" });
  if (!(await button.isVisible())) return [];
  await button.dispatchEvent("click");
  await page.waitForFunction(() => sessionStorage["chainfall:fixes"]);
  const isSettled = (lines) => {
    const { isFinished, fixes } = JSON.parse(sessionStorage["chainfall:fixes"]);
    return isFinished || fixes.some(({ line }) => lines.includes(line));
  };
  await page.waitForFunction(isSettled, settling, { polling: 200 });
  await page.evaluate(() => document.querySelector("[data-fix-search] + button")?.click());
  return (await stored(page, "fixes")).fixes;
}

/** How many of the fixes fail the judge on other random inputs. */
async function countRefuted(page, source, fixes) {
  let refuted = 0;
  for (const fix of fixes) {
    await dropSource(page, withFix(source, fix));
    if (FAILURES.includes((await timeJudging(page)).mark)) refuted++;
  }
  return refuted;
}

/** Prints all that the page says of a program, and gives its scores. Null if the judge finds no failure to explain. */
async function measure(page, { file, game, lines = [], was = "", slip = "" }) {
  const source = readFileSync(join(folder, file), "utf8").replaceAll("\r", "");
  const quoted = (line) => `${line}: ${source.split("\n")[line - 1]?.trim()}`;
  await openGame(page, game);
  await dropSource(page, source);
  const { mark, seconds } = await timeJudging(page);
  console.log(`\n${file}: ${mark} after ${seconds.toFixed(1)} s`);
  print("Slip", slip);
  for (const line of lines) print("Changed", quoted(line));
  print("Was", was);
  if (!FAILURES.includes(mark)) return null;

  const finding = await findingOf(page);
  const failure = (await stored(page, "last-verdict"))?.outcome.conclusion.finding;
  const crashed = [failure?.ran.line ?? []].flat();
  const compared = await page
    .locator("[data-line]")
    .evaluateAll((cards) => cards.map(({ dataset }) => Number(dataset.line)).filter(Boolean));
  const otherClaims = await page
    .locator(
      "[data-verdict] :is(p, .message, h3, li):visible:not([data-stage] *, .fixes *, .counterexample *, details *)",
    )
    .allInnerTexts();
  print(
    "Input",
    failure && `${onOneLine(failure.input)} gives ${onOneLine(failure.ran.output)}, not ${onOneLine(failure.expected)}`,
  );
  print("Finding", finding);
  print("Also says", otherClaims.join(" ").replace(/\s+/g, " "));
  for (const line of new Set([...compared, ...crashed])) print("Names", quoted(line));

  const isChanged = (line) => lines.includes(line);
  const isSearched = options.thorough || ![...compared, ...crashed].some(isChanged);
  const started = performance.now();
  const fixes = isSearched ? await fixesOf(page, options.thorough ? [] : lines) : [];
  print("Search", isSearched && `${((performance.now() - started) / 1000).toFixed(1)} s`);
  const changedLines = (fix) => differenceOf(fix).filter(({ sign }) => sign !== " ");
  for (const fix of fixes)
    print(
      "Fix",
      `${fix.line}: ${changedLines(fix)
        .map(({ sign, text }) => `${sign} ${text.trim()}`)
        .join("  ")}`,
    );
  const restores = (fix) =>
    changedLines(fix).some(({ sign, text }) => sign === "+" && withoutSpaces(text) === withoutSpaces(was));
  const refuted = options.thorough
    ? await countRefuted(
        page,
        source,
        fixes.filter((fix) => !restores(fix)),
      )
    : 0;
  print("Refuted", refuted);

  const syntax = new Syntax(LANGUAGES[extname(file)], source);
  const isInFunction = (line) => lines.some((own) => isSameRange(syntax.functionAt(own), syntax.functionAt(line)));
  const named = [...compared, ...crashed, ...fixes.map(({ line }) => line)];
  print("Score", named.some(isChanged) ? "the line" : named.some(isInFunction) ? "the function" : "neither");
  return {
    "The changed line is named": named.some(isChanged),
    "... by the comparer": compared.some(isChanged),
    "... by a crash": crashed.some(isChanged),
    "... only by a tested fix": named.some(isChanged) && ![...compared, ...crashed].some(isChanged),
    "It is not named, but a fix adds the missing line elsewhere": !named.some(isChanged) && fixes.some(restores),
    "A line of the right function is named": named.some(isInFunction),
    "Some line is named": named.length > 0,
    "Perhaps false: the comparer's line is in another function": !compared.every(isInFunction),
    ...(options.thorough && { "False: a fix fails when it is judged again": refuted > 0 }),
  };
}

assert.ok(folder, "Give the folder that has the programs and manifest.json.");
const [shard, shards] = options.shard.split("/").map(Number);
assert.ok(shard >= 1 && shard <= shards, "Give a shard such as --shard=1/2.");
const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
assert.equal(manifest.version, 1, "Unknown version of manifest.json.");
// Starting a runtime takes seconds, so a shard has as few languages as it can.
const all = manifest.programs
  .filter(({ file }) => !wanted.length || wanted.some((part) => file.includes(part)))
  .sort((one, other) => extname(one.file).localeCompare(extname(other.file)));
const programs = all.filter((_, index) => Math.floor((index * shards) / all.length) === shard - 1);

const scores = [];
const browser = await chromium.launch(launchOptions);
try {
  const context = await browser.newContext({ locale: "en-US" });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(holdSearchBack);
  let page = await newTab(context);
  for (const program of programs) {
    try {
      scores.push(await measure(page, program));
    } catch (error) {
      // The user would have got nothing either, so it counts as a miss.
      console.log(`\n${program.file}: the page broke down: ${error.message}`);
      scores.push({ "The page broke down": true });
      await page.close();
      page = await newTab(context);
    }
  }
} finally {
  await browser.close();
}

const failing = scores.filter(Boolean);
console.log(`\n${failing.length} of ${scores.length} programs fail the judge. Of those:\n`);
for (const name of new Set(failing.flatMap(Object.keys))) {
  const count = failing.filter((score) => score[name]).length;
  console.log(`| ${name} | ${count} | ${Math.round((100 * count) / failing.length)}% |`);
}
