// The part of a verdict that lists the tested fixes.

import { button, changing, output, row, soft, stack } from "../../app/controls.js";
import { h } from "../../app/dom.js";
import { lineButton, replaceInEditor } from "../editor/editor.js";
import { currentProgram } from "../programs/current.js";
import { differenceOf, withFix } from "./change.js";
import { fixSearch, stopFixSearch } from "./state.js";
import { say } from "./words.js";

/** @import { Fix } from "./change.js" */

const TAGS = /** @type {const} */ ({ " ": "span", "−": "del", "+": "ins" });

/** Those whose change the user has unfolded. The list is built again when it grows. @type {WeakSet<Fix>} */
const unfolded = new WeakSet();

/** @param {{ isOutdated: () => boolean, canSearch: () => boolean, search: () => void }} verdict */
export function fixesView({ isOutdated, canSearch, search }) {
  const isSearching = () => fixSearch.stopper !== null;
  const isIdle = () => !isSearching() && (fixSearch.found?.isFinished || !canSearch());
  const fixes = () => fixSearch.found?.fixes ?? [];
  const status = () => (fixes().length > 0 ? say.searchingOn : say.searching);
  const control = row(
    h("span", { class: "soft", "data-fix-search": isSearching, hidden: () => !isSearching() }, status),
    button(
      () => (isSearching() ? say.stop : say.search),
      () => (isSearching() ? stopFixSearch() : search()),
      { class: "small", hidden: isIdle },
    ),
  );
  const list = changing(
    () => [fixes().length],
    () => fixes().map((fix) => fixView(fix, fixSearch.found?.source ?? "", isOutdated)),
  );
  list.setAttribute("aria-live", "polite");
  return h("div", { class: "stack fixes", hidden: () => isIdle() && fixes().length === 0 }, list, control);
}

/** @type {(fix: Fix, source: string, isOutdated: () => boolean) => HTMLElement} */
function fixView(fix, source, isOutdated) {
  const { line, from, before, after } = fix;
  const fixed = withFix(source, fix);
  const isApplied = () => currentProgram().source === fixed;
  function toggle() {
    const [old, text] = isApplied() ? [after, before] : [before, after];
    replaceInEditor(from, from + old.length, text);
  }
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { open: unfolded.has(fix), ontoggle: () => (details.open ? unfolded.add(fix) : unfolded.delete(fix)) },
    h("summary", {}, say.showChange),
    stack(
      output(say.change, ...differenceOf(fix).map(({ sign, text }) => h(TAGS[sign], {}, `${sign} ${text}`))),
      soft(say.caution),
      row(
        button(() => (isApplied() ? say.undo : say.apply), toggle, {
          class: "small",
          usable: () => isApplied() || !isOutdated(),
        }),
      ),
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
