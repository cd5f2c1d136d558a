// The list of problems: a gallery of small boards that can be searched, and shows what the user has tried and passed.

import { button, smallButton } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { loadAllGames } from "../app/load-games.js";
import { openFirstExample } from "../app/session.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { thumbnail } from "../board/small-board.js";
import { allGames, examplesOf, gameOf } from "../engine/puzzle.js";
import { programsOf } from "../judge/programs/store.js";
import { isPass, submissionsOf } from "../judge/programs/submissions.js";
import { sourceName, titleOf } from "../locales/titles.js";
import { listProblems } from "../own/store.js";
import { ownTiles, undoDeletes } from "../own/tiles.js";
import { matches, matchesNames } from "./search.js";
import { say } from "./words.js";

/** @import { Game, GameDescription } from "../engine/engine.js" */

const TONES = { passed: "good", tried: "warn" };

export const title = () => say.title;
export const ready = loadAllGames;

/** @type {(problem: string) => keyof typeof TONES | null} */
function standingOf(problem) {
  const submissions = submissionsOf(problem);
  if (submissions.some(isPass)) return "passed";
  return submissions.length > 0 || programsOf(problem).length > 0 ? "tried" : null;
}

/** Someone who is writing code goes on to the new problem's code, and anyone else to its replay. @param {Game} game */
function choose(game) {
  update({ dialog: null });
  if (visit.problem || game !== gameOf(visit.puzzle))
    openFirstExample(game, visit.tab === "code" ? { tab: "code", pane: "problem" } : {});
}

export function content() {
  let query = "";
  const found = (text = query) => allGames().filter((problem) => matches(problem, text));
  function search(/** @type {Event} */ event) {
    // A half-typed Hangul syllable matches nothing, and would empty the list at every other key.
    if (event instanceof InputEvent && event.isComposing && found(box.value).length === 0) return;
    query = box.value;
    update();
  }
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "search",
    placeholder: say.search,
    "aria-label": say.searchLabel,
    // On a phone the focus would bring up a keyboard over the list.
    autofocus: matchMedia("(pointer: fine)").matches,
    oninput: search,
    oncompositionend: search,
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing || !query.trim() || found().length === 0) return;
      event.preventDefault();
      choose(found()[0].game);
    },
  });

  function summary() {
    const all = allGames();
    if (query.trim()) return say.found(found().length, all.length);
    const count = (/** @type {string} */ wanted) => all.filter(({ game }) => standingOf(game) === wanted).length;
    return say.progress(count("passed"), count("tried"), all.length);
  }

  /** @param {GameDescription} problem */
  function item(problem) {
    const content = tile(problem, () => query.trim() !== "");
    return h("li", { hidden: () => !matches(problem, query) }, content);
  }
  const backup = smallButton(say.backup, () => update({ dialog: "backup" }));
  const status = h("p", { class: "faint", role: "status" }, summary);
  return [
    h("div", { class: "row problem-search" }, box, status, undoDeletes.button(), backup),
    region(
      h("ul", { class: "gallery problems" }),
      () => listProblems().map(({ id }) => id),
      () => [ownTiles((name) => matchesNames([name], query)), allGames().map(item)],
    ),
  ];
}

/** @type {(problem: GameDescription, isSearching: () => boolean) => HTMLElement} */
function tile({ game, source }, isSearching) {
  const badge = region(
    h("span", { class: "corner" }),
    () => [standingOf(game)],
    ([standing]) => standing && h("span", { class: `badge ${TONES[standing]}` }, say.standings[standing]),
  );
  const techniques = source.techniques.map((code) => say.techniques[code]).join(", ");
  const content = [
    thumbnail(examplesOf(game)[0].puzzle),
    h("b", {}, titleOf(game)),
    h("span", { class: "soft" }, sourceName(game)),
    h("span", { class: "soft", hidden: () => !isSearching() }, techniques),
    badge,
  ];
  return button(content, () => choose(game), {
    title: techniques,
    "aria-current": !visit.problem && game === gameOf(visit.puzzle),
    "data-problem": game,
  });
}
