// Puzzles to pick from: the open problem's examples, a new seeded one, and the user's own drafts.

import { UndoDeletes } from "../app/undo-deletes.js";
import { thumbnail } from "../board/small-board.js";
import { openLink } from "../engine/engine.js";
import { listDrafts, openDraft, removeListedDraft, restoreDraft } from "../build/drafts.js";
import { openGenerated, randomSeed } from "../play/generate.js";
import { descriptionOf, examplesOf, gameOf, hasMoves, hasQueue } from "../engine/puzzle.js";
import { openScene, sceneOf } from "../app/session.js";
import { update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { button, checkbox, field, iconButton, row, section, select, smallButton, spread } from "../app/controls.js";
import { h, region } from "../app/dom.js";
import { job } from "../app/job.js";
import { titleOf } from "../locales/titles.js";
import { words } from "../locales/words.js";
import { wordsOf } from "../locales/games.js";
import { say } from "./words.js";

/** @import { Difficulty, Game, Puzzle } from "../engine/engine.js" */
/** @import { Draft } from "../build/drafts.js" */

/** @type {Difficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard"];

let difficulty = DIFFICULTIES[1];

/** @type {(puzzle: Puzzle, example: string) => void} */
function openExample(puzzle, example) {
  const staysInPlay = visit.tab === "play" && hasMoves(puzzle);
  openScene(sceneOf(puzzle), { ...(staysInPlay && { tab: "play" }), example });
}

/** @type {(puzzle: Puzzle, label: string, open: () => void) => HTMLElement} */
function tile(puzzle, label, open) {
  function openAndClose() {
    open();
    update({ dialog: null });
  }
  return button([thumbnail(puzzle), label], openAndClose, { class: "tile" });
}

export function examplesSection() {
  const game = gameOf(visit.puzzle);
  const tiles = examplesOf(game).map(({ id, puzzle }) =>
    tile(puzzle, wordsOf(puzzle).examples[id][0], () => openExample(puzzle, id)),
  );
  const others = smallButton(words.about.choose, () => update({ dialog: "problems" }));
  const title = spread(h("h3", {}, say.examples(titleOf(game))), others);
  return section(title, h("div", { class: "gallery" }, tiles), newPuzzleRow(game));
}

/** @param {Game} game */
function newPuzzleRow(game) {
  const { abilities } = descriptionOf(game);
  if (!abilities.generates) return [];
  let pairs = hasQueue(visit.puzzle) && abilities.generatesPairs;
  const choosePairs = (/** @type {boolean} */ isOn) => (pairs = isOn);
  const whole = { type: "number", inputmode: "numeric", placeholder: say.any };
  const chain = h("input", { ...whole, min: 1, max: 99999 });
  const seed = h("input", { ...whole, min: 0, max: 2 ** 32 - 1 });
  const { trigger, failure } = job(
    say.make,
    async (remote) => {
      if (!chain.reportValidity() || !seed.reportValidity()) return null;
      const number = seed.value ? seed.valueAsNumber : randomSeed();
      const recipe = { game, difficulty, chain: (!pairs && chain.valueAsNumber) || null, pairs };
      return { puzzle: await remote.call("makePuzzle", recipe, number), recipe, number };
    },
    ({ puzzle, recipe, number }) => openGenerated(puzzle, recipe, number),
  );
  const levels = select(
    DIFFICULTIES.map((level) => [level, say.difficulties[level]]),
    () => difficulty,
    (level) => (difficulty = level),
  );
  return [
    row(
      field(say.difficulty, levels),
      abilities.choosesChain && field(say.chain, chain, { hidden: () => pairs }),
      field(say.seed, seed),
      abilities.generatesPairs && checkbox(say.pairs, () => pairs, choosePairs),
      trigger,
    ),
    failure,
  ];
}

export function draftsSection() {
  const undoDeletes = new UndoDeletes();
  /** @param {Draft} draft */
  function entry(draft) {
    const read = openLink(draft.link);
    // A draft that this release cannot read stays stored.
    if (!read.ok) return null;
    const { scene, set } = read.value;
    const date = new Date(draft.saved).toLocaleString(words.language, { dateStyle: "short", timeStyle: "short" });
    function remove() {
      const gone = removeListedDraft(draft.id);
      if (gone) undoDeletes.add(() => restoreDraft(gone));
      update();
    }
    const open = tile(scene.puzzle, set?.title || set?.boards[0].title || date, () => openDraft(draft));
    return h("div", {}, open, iconButton("close", say.removeDraft(date), remove, { class: "icon corner" }));
  }
  const list = region(
    h("div", { class: "gallery" }),
    () => listDrafts().flatMap(({ id, link }) => [id, link]),
    () => listDrafts().map(entry),
  );
  const title = spread(h("h3", {}, say.drafts), undoDeletes.button());
  const isEmpty = () => list.childElementCount === 0 && undoDeletes.isEmpty();
  return h("section", { class: "stack", hidden: isEmpty }, title, list);
}
