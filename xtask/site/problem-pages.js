// Writes problems/: each problem's page as plain HTML, from the page's own words and engine.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HUES, coloursOf, paletteFor } from "../../www/js/board/palette.js";
import { mistakeSentence, statementOf } from "../../www/js/locales/game-details.js";
import { loadAllGames } from "../../www/js/app/load-games.js";
import { CODE_VIEW } from "../../www/js/app/visit.js";
import { samplesOf } from "../../www/js/judge/cases/samples.js";
import { illustration, judgeOf } from "../../www/js/judge/statement/content.js";
import { say } from "../../www/js/judge/statement/words.js";
import { allGames, isEmpty, isSimulation, symbolOf } from "../../www/js/engine/puzzle.js";
import { sourceName, titleOf } from "../../www/js/locales/titles.js";
import { useLanguage, words } from "../../www/js/locales/words.js";
import { unwrap } from "../../www/js/engine/failures.js";
import * as engine from "../../www/pkg/engine.js";
import * as solver from "../../www/pkg/solver.js";
import * as viewer from "../../www/pkg/viewer.js";
import { WWW } from "./bundle.js";

/** @import { Board, Cell, Game, Mark } from "../../www/pkg/viewer.js" */
/** @import { Prose } from "../../www/js/locales/helpers/types.js" */

const THEME = readFileSync(join(WWW, "css/theme.css"), "utf8");
const [, DARK_COLOURS] = /** @type {string[]} */ (/\[data-theme="dark"\] (\{[^}]*\})/.exec(THEME));

/** The browser's theme needs no script. This is for one that was chosen in the page's settings. */
const USE_CHOSEN_THEME = `try {
  const { theme } = JSON.parse(localStorage["chainfall:settings"]);
  if (theme) document.documentElement.dataset.theme = theme;
} catch {}`;

const STYLE = `${THEME}
@media (prefers-color-scheme: dark) { :root:not([data-theme]) ${DARK_COLOURS} }
main { display: grid; gap: 0.8rem; max-width: 44rem; margin: auto; padding: 1.5rem 1rem 3rem; font-size: 1rem }
h2 { margin-top: 0.8rem; font-size: 1.2rem }
nav, .figures { display: flex; flex-wrap: wrap; gap: 1rem }
details { min-width: 0 }
figure { flex: 1 1 9rem; min-width: 0; color: var(--soft-ink); font-size: 0.875rem }
pre { padding: 0.5rem; overflow-x: auto; border-radius: 0.4rem; background: var(--sunken); color: var(--ink) }
summary { font-weight: 600; cursor: pointer }
svg { display: block; max-height: 12rem; margin-bottom: 0.3rem; border-radius: 0.4rem; background: var(--sunken) }
.open { justify-self: start; padding: 0.6rem 1rem; border-radius: 0.6rem; background: var(--accent); color: var(--on-accent); font-weight: 600; text-decoration: none }`;

const escaped = (/** @type {string} */ text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** An element for each text that is there. @type {(name: string, ...texts: (string | undefined)[]) => string} */
const tags = (name, ...texts) => texts.map((text) => (text ? `<${name}>${escaped(text)}</${name}>` : "")).join("\n");
/** @type {(name: string, language?: string) => string} */
const fileOf = (name, language = words.language) => `${name}${language === "ko" ? ".ko" : ""}.html`;
const nameOf = (/** @type {Game} */ game) => `${titleOf(game)} (${sourceName(game)})`;

/** @type {(name: string, title: string, description: string, body: string) => string} */
function pageOf(name, title, description, body) {
  const [otherLanguage, otherName] = words.language === "ko" ? ["en", "English"] : ["ko", "한국어"];
  return `<!doctype html>
<html lang="${words.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} – Chainfall</title>
<meta name="description" content="${escaped(description)}">
<meta property="og:type" content="article">
<meta property="og:site_name" content="Chainfall">
<meta property="og:title" content="${escaped(title)}">
<meta property="og:description" content="${escaped(description)}">
<link rel="icon" href="../app-icon-192.png">
<link rel="alternate" hreflang="${otherLanguage}" href="${fileOf(name, otherLanguage)}">
<style>${STYLE}</style>
<script>${USE_CHOSEN_THEME}</script>
<main>
<nav><a href="../">Chainfall</a> <a href="${fileOf("index")}">${say.all}</a> <a lang="${otherLanguage}" href="${fileOf(name, otherLanguage)}">${otherName}</a></nav>
${tags("h1", title)}
${body}
</main>
</html>
`;
}

/** A browser without `light-dark` keeps the light colour. @type {(light: string, dark: string) => string} */
const fillOf = (light, dark) =>
  `fill="${light}"${light === dark ? "" : ` style="fill: light-dark(${light}, ${dark})"`}`;

/** @type {(game: Game, board: Board, marks: Mark[], firstRow: number) => string} */
function svgOf(game, { width, height, cells }, marks, firstRow) {
  const tiles = cells.map((value, index) => {
    if (isEmpty(game, value)) return "";
    const x = index % width;
    const y = Math.floor(index / width);
    const [light, dark] = [false, true].map((isDark) => coloursOf(game, value, paletteFor(isDark)));
    const tile = `<rect x="${x}.05" y="${y}.05" width=".9" height=".9" rx=".2" ${fillOf(light.fill, dark.fill)}/>`;
    return `${tile}<text x="${x}.5" y="${y}.68" ${fillOf(light.ink, dark.ink)}>${symbolOf(game, value)}</text>`;
  });
  const box = `0 ${firstRow} ${width} ${height - firstRow}`;
  return `<svg aria-hidden="true" viewBox="${box}" font-size=".5" font-weight="700" text-anchor="middle">${tiles.join("")}${marks.map(svgOfMark).join("")}</svg>`;
}

/** Of the marks, those that a sentence points at. @param {Mark} mark */
function svgOfMark(mark) {
  /** @type {(cells: Cell[], style: string) => string} */
  const squares = (cells, style) =>
    cells.map(({ row, col }) => `<rect x="${col}" y="${row}" width="1" height="1" ${style}/>`).join("");
  if (mark.kind === "tint") return squares(mark.cells, `fill="${HUES[mark.hue]}" opacity=".3"`);
  if (mark.kind === "outline" && !mark.minor)
    return squares(mark.cells, 'rx=".2" fill="none" stroke="var(--ink)" stroke-width=".07"');
  if (mark.kind !== "mover") return "";
  const { row, col } = mark.cell;
  const label = mark.number ?? "↑→↓←"[mark.heading ?? 0];
  return `<circle cx="${col}.5" cy="${row}.5" r=".45" fill="${HUES[mark.hue]}"/><text x="${col}.5" y="${row}.68" fill="#fff">${label}</text>`;
}

/** @param {Prose} blocks */
const prose = (blocks) =>
  blocks.map((block) => (typeof block === "string" ? tags("p", block) : `<ol>${tags("li", ...block)}</ol>`)).join("\n");

/** @type {(summary: string, body: string) => string} */
const folded = (summary, body) => `<details>${tags("summary", summary)}\n${body}</details>`;

/** @param {Game} game */
function picturesOf(game) {
  const shown = illustration(game);
  const { cells, width } = shown.puzzle.board;
  const firstRow = isSimulation(shown.puzzle) ? 0 : Math.max(0, Math.floor(cells.findIndex(Boolean) / width) - 1);
  const figures = shown.moments.map(
    ({ board, marks, sentence }) =>
      `<figure>${svgOf(game, board, marks, firstRow)}${tags("figcaption", sentence)}</figure>`,
  );
  return `<div class="figures">${figures.join("")}</div>`;
}

/** @type {(sample: ReturnType<typeof samplesOf>[number], index: number) => string} */
function sampleOf({ puzzle, input }, index) {
  const output = unwrap(solver.answer(puzzle, 1, Infinity)) ?? "";
  const link = unwrap(engine.linkFragment({ puzzle, moves: [], step: null, mode: "replay" }));
  /** @type {(label: string, text: string) => string} */
  const figure = (label, text) => `<figure>${tags("figcaption", label)}${tags("pre", text)}</figure>`;
  return `${tags("h2", say.sample(index + 1))}
<div class="figures">${figure(say.input, input)}${figure(say.output, output)}</div>
<a href="../#${link}">${say.open}</a>`;
}

/** @param {Game} game */
function problemOf(game) {
  const { origin, rules, input, output, limits, approach } = statementOf(game);
  const judge = judgeOf(game);
  const samples = samplesOf(game);
  const link = unwrap(
    engine.writeLink({ puzzle: samples[0].puzzle, moves: [], step: null, mode: "replay" }, CODE_VIEW),
  );
  const mistakes = unwrap(engine.knownMistakes(game)).map(([id, english]) => mistakeSentence(id, english));
  const body = [
    `<p>${escaped(judge.limits)}<br><a href="${escaped(judge.href)}">${escaped(judge.label)}</a></p>`,
    `<a class="open" href="../#${link}">${say.solve}</a>`,
    tags("h2", say.rules),
    prose(rules),
    picturesOf(game),
    tags("h2", say.input),
    prose(input),
    tags("h2", say.output),
    prose(output),
    tags("h2", say.limits),
    `<ul>${tags("li", ...limits)}</ul>`,
    ...samples.map(sampleOf),
    folded(say.approach, prose(approach)),
    folded(say.solution, tags("pre", unwrap(engine.usualProgram(game, "py")) ?? "")),
    mistakes.length > 0 ? folded(say.mistakes, `<ul>${tags("li", ...mistakes)}</ul>`) : "",
    tags("p", origin),
  ];
  return pageOf(game, nameOf(game), rules.flat()[0], body.join("\n"));
}

/** @param {Game[]} games */
function indexOf(games) {
  const { welcome } = words.about;
  const items = games.map((game) => `<li><a href="${fileOf(game)}">${escaped(nameOf(game))}</a></li>`);
  return pageOf("index", say.all, welcome, `${tags("p", welcome)}<ul>${items.join("")}</ul>`);
}

/** @param {string} site */
export async function writeProblemPages(site) {
  viewer.initSync({ module: readFileSync(join(WWW, "pkg/viewer_bg.wasm")) });
  solver.initSync({ module: readFileSync(join(WWW, "pkg/solver_bg.wasm")) });
  engine.initSync({ module: readFileSync(join(WWW, "pkg/engine_bg.wasm")) });
  const folder = join(site, "problems");
  mkdirSync(folder, { recursive: true });
  const games = allGames().map(({ game }) => game);
  for (const language of /** @type {const} */ (["en", "ko"])) {
    await useLanguage(language);
    await loadAllGames();
    for (const game of games) writeFileSync(join(folder, fileOf(game)), problemOf(game));
    writeFileSync(join(folder, fileOf("index")), indexOf(games));
  }
}
