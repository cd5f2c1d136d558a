// The part of a verdict that lists the tested fixes.

import { changing, output, row, smallButton, soft, stack } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { lineButton, replaceInEditor } from "../editor/editor.js";
import { currentProgram } from "../programs/current.js";
import { differenceOf, withFix } from "./change.js";
import { fixSearch, found, stopFixSearch } from "./state.js";
import { say } from "./words.js";

/** @import { Fix } from "./change.js" */

const TAGS = /** @type {const} */ ({ " ": "span", "−": "del", "+": "ins" });

/** Those whose change the user has unfolded. The list is built again when it grows. @type {WeakSet<Fix>} */
const unfolded = new WeakSet();

/** @param {{ isOutdated: () => boolean, canSearch: () => boolean, search: () => void }} verdict */
export function fixesView({ isOutdated, canSearch, search }) {
  const isSearching = () => fixSearch.stopper !== null;
  const isIdle = () => !isSearching() && (found.value?.isFinished || !canSearch());
  const fixes = () => found.value?.fixes ?? [];
  const status = () => (fixes().length > 0 ? say.searchingOn : say.searching);
  const control = row(
    h("span", { class: "soft", "data-fix-search": isSearching, hidden: () => !isSearching() }, status),
    smallButton(
      () => (isSearching() ? say.stop : say.search),
      () => (isSearching() ? stopFixSearch() : search()),
      { hidden: isIdle },
    ),
  );
  const list = changing(
    () => [fixes().length],
    () => fixes().map((fix) => fixView(fix, found.value?.source ?? "", isOutdated)),
  );
  list.setAttribute("aria-live", "polite");
  return h("div", { class: "stack fixes", hidden: () => isIdle() && fixes().length === 0 }, list, control);
}

/** @type {(fix: Fix, source: string, isOutdated: () => boolean) => HTMLElement} */
function fixView(fix, source, isOutdated) {
  const { line, from, before, after } = fix;
  const fixed = withFix(source, fix);
  const isApplied = () => currentProgram().source === fixed;
  const usable = () => isApplied() || !isOutdated();
  function toggle() {
    const [old, text] = isApplied() ? [after, before] : [before, after];
    replaceInEditor(from, from + old.length, text);
  }
  const lines = differenceOf(fix).map(({ sign, text }) => h(TAGS[sign], {}, `${sign} ${text}`));
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { open: unfolded.has(fix), ontoggle: () => (details.open ? unfolded.add(fix) : unfolded.delete(fix)) },
    h("summary", {}, say.showChange),
    stack(
      output(say.change, lines),
      soft(say.caution),
      row(smallButton(() => (isApplied() ? say.undo : say.apply), toggle, { usable })),
    ),
  );
  return h(
    "div",
    { class: "stack fix", "data-fix-line": () => (isOutdated() ? null : line) },
    h("p", {}, fix.isAddition ? say.passesWithLine(line) : say.passes(line)),
    lineButton(line, isOutdated),
    details,
  );
}
