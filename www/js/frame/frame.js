// The frame of the page, which the modes and dialogs fill.

import { writeAddress } from "../app/address.js";
import { button, icon, iconButton, message, smallButton, stack } from "../app/controls.js";
import { follow, h, region, whenChanged } from "../app/dom.js";
import { features, loadFeature } from "../app/load-feature.js";
import { complain, dismiss } from "../app/notices.js";
import { readingSign } from "../app/reading.js";
import { switchTab } from "../app/session.js";
import { state, update } from "../app/state.js";
import { TABS, hasTab, visit } from "../app/visit.js";
import { boardView } from "../board/board.js";
import { caption, readableGrid } from "../board/caption.js";
import { currentMode, loadedTabs, nameOfMode } from "../board/mode.js";
import { searchRow } from "../board/status.js";
import { fitsJudge, gameOf, hasQueue, isSolvable } from "../engine/puzzle.js";
import { words } from "../locales/words.js";
import { dialogElement } from "./dialog.js";
import { loadMode, loadTab } from "./modes.js";
import { heading, task } from "./heading.js";

/** @import { Child } from "../app/dom.js" */
/** @import { DialogName } from "../app/state.js" */
/** @import { Tab } from "../app/visit.js" */

/** A mode's parts are built for one kind of puzzle, and follow the state within it. */
const viewKeys = () => [currentMode(), gameOf(visit.puzzle), hasQueue(visit.puzzle)];

export function buildPage(/** @type {HTMLElement} */ root) {
  whenChanged(
    () => [visit, state.dialog],
    () => writeAddress(),
  );
  whenChanged(() => [nameOfMode(), visit.view?.[0]], loadMode);
  region(root, () => [words.language, visit.isEmbedded], page);
  root.after(dialogElement());
}

function page() {
  if (visit.isEmbedded)
    return h("main", { class: "embedded" }, h("h1", { class: "for-readers" }, "Chainfall"), stage());
  const screen = () => (!state.isPresenting && currentMode().screen) || workspace;
  const content = () => screen()({ header, board, panel });
  return [masthead(), region(h("main"), () => [screen()], content)];
}

function workspace() {
  // A lesson's program and a projector need the width that the column of words would take.
  const names = () => (visit.view || state.isPresenting ? "workspace" : "workspace has-column");
  return h("div", { class: names }, stage(), panel());
}

function stage() {
  const intro = h("div", { class: "intro" }, header(), task(), status());
  return h("div", { class: "stage" }, intro, h("div", { class: "scene" }, scene()));
}

const header = () => [heading(), setBar(), notices(), readingSign(() => !state.dialog)];

const status = () => [region(h("div", { class: "status" }), viewKeys, () => currentMode().status()), searchRow()];

const board = () => [...status(), ...scene()];

function scene() {
  const dockKeys = () => [...viewKeys(), isSolvable(visit.puzzle)];
  const under = region(h("div", { class: "under" }), viewKeys, () => currentMode().under?.());
  const dock = region(h("div", { class: "dock box" }), dockKeys, () => currentMode().dock());
  return [boardView(), caption(), under, dock, readableGrid()];
}

function panel() {
  // Build's own fields change these, and must not be rebuilt under the user's hands.
  const keys = () =>
    visit.tab === "build" ? [currentMode()] : [...viewKeys(), fitsJudge(visit.puzzle), isSolvable(visit.puzzle)];
  return region(h("div", { class: "panel stack" }), keys, () => currentMode().panel());
}

/** The tab that was clicked last, since an earlier one may take longer to load. @type {Tab | null} */
let clickedTab = null;

/** The page stays as it is until the tab has loaded. */
async function chooseTab(/** @type {Tab} */ tab) {
  clickedTab = tab;
  if (!loadedTabs[nameOfMode(tab)]) await loadTab(nameOfMode(tab));
  if (clickedTab === tab) switchTab(tab);
}

function masthead() {
  const show = (/** @type {DialogName} */ dialog) => () => update({ dialog });
  const tabs = TABS.map((tab) =>
    button(words.tabs[tab], () => chooseTab(tab), {
      "aria-current": () => visit.tab === tab,
      hidden: () => !hasTab(visit.puzzle, tab),
    }),
  );
  return h(
    "header",
    { class: "masthead" },
    h("h1", { class: "brand bar" }, "Chainfall"),
    h("nav", { class: "tabs", "aria-label": words.tabs.label, hidden: () => Boolean(visit.problem) }, tabs),
    h(
      "div",
      { class: "actions" },
      button([icon("open"), words.actions.open], show("open")),
      button([icon("share"), words.actions.share], show("share")),
      iconButton("settings", words.actions.settings, show("settings"), { id: "settings" }),
    ),
  );
}

/** Its module loads with the first set. */
function setBar() {
  /** @type {(() => Child) | undefined} */
  let build;
  async function load() {
    if (!visit.set) return;
    build = (await loadFeature(features.setBar())).bar;
    update();
  }
  const size = () => visit.set?.boards.length;
  follow(size, () => load().catch(complain));
  const keys = () => [build, size()];
  return region(h("div", { class: "set-bar" }), keys, () => visit.set && build?.());
}

const notices = () => region(h("div", { class: "notices stack" }), () => [state.notices], noticeViews);

function noticeViews() {
  return state.notices.map(({ topic, tone, lines, offer }) => {
    const paragraphs = lines().map((line) => h("p", {}, line));
    const close = iconButton("close", words.dismiss, () => dismiss(topic));
    return message(tone, stack(offer && smallButton(offer.label(), offer.run), paragraphs), close);
  });
}
