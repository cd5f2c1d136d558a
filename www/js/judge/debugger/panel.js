// The debugger under the editor: its commands, the call stack and the variables.

import { button, buttonItem, checkbox, message, smallButton, soft } from "../../app/controls.js";
import { h, region } from "../../app/dom.js";
import { breakpointsIn } from "../editor/breakpoints.js";
import { currentProgram } from "../programs/current.js";
import { say as findingWords } from "../recording/words.js";
import { controls, isWatching, now, pick, recording, trace } from "./session.js";
import { variablesAt } from "./trace.js";
import { textOf } from "./values.js";
import { say } from "./words.js";

/** @import { Child } from "../../app/dom.js" */
/** @import { Call, Command, Variable } from "./trace.js" */

/** As in gdb and pdb: next, return and continue. The arrows step into. @type {Record<Command, string>} */
const KEYS = { into: "→", over: "N", out: "R", continue: "C" };
const COMMANDS = /** @type {Command[]} */ (Object.keys(KEYS));
/** Of a deep stack, the outermost call and the innermost ones. */
const MOST_CALLS_SHOWN = 7;

const breakpoints = () => breakpointsIn(trace().source);

/** @type {(command: Command, isBackwards: boolean) => void} */
const run = (command, isBackwards) =>
  controls.goTo(trace().destination(controls.index(), { command, isBackwards, breakpoints: breakpoints() }));

/** They work whichever pane is in front. With Shift, each goes backwards. */
export const COMMAND_KEYS = Object.fromEntries(
  COMMANDS.filter((command) => command !== "into").flatMap((command) => [
    [KEYS[command].toLowerCase(), () => run(command, false)],
    [`Shift+${KEYS[command].toLowerCase()}`, () => run(command, true)],
  ]),
);

/** It takes the console's place while a recording is watched. */
export const debuggerView = () =>
  region(
    h("div", { class: "debugging contents" }),
    () => [isWatching() && trace()],
    ([watched]) =>
      watched && h("section", { class: "stack debugger", "aria-label": say.debugger }, commands(), stateView()),
  );

function commands() {
  let isBackwards = false;
  const usable = () => (isBackwards ? controls.hasBehind() : controls.hasAhead());
  const buttons = COMMANDS.map((command) => {
    const [label, fullName] = say.commands[command];
    const attributes = { "aria-label": fullName, title: `${fullName} (${KEYS[command]})`, usable, repeats: true };
    return smallButton(label, () => run(command, isBackwards), attributes);
  });
  const turn = (/** @type {boolean} */ isOn) => (isBackwards = isOn);
  const direction = checkbox(say.backwards, () => isBackwards, turn);
  return h("div", { class: "row commands" }, buttons, direction);
}

function stateView() {
  /** @type {(tag: "ol" | "ul", classes: string, label: string, build: () => Child) => HTMLElement} */
  const list = (tag, classes, label, build) =>
    region(h(tag, { class: `row ${classes}`, "aria-label": label }), () => [now()], build);
  return h(
    "div",
    { class: "stack state", tabindex: 0, role: "group", "aria-label": say.state },
    h("p", { class: "soft", hidden: () => currentProgram().source === trace().source }, say.edited),
    recording().recorded?.isChanged && message("warn", say.changed),
    trace().isCut && soft(findingWords.cut(trace().lines.length)),
    list("ol", "call-stack", say.callStack, callStack),
    list("ul", "values", say.variables, () => variables(now().frame.call)),
    list("ul", "values globals", say.globals, () => now().frame.call.caller && variables(trace().globals)),
    h("p", { class: "soft", hidden: () => breakpoints().length > 0 }, say.breakpointHint),
  );
}

function callStack() {
  const { stack, frame } = now();
  const items = stack.slice(-MOST_CALLS_SHOWN).map(item);
  /** @param {typeof frame} one */
  function item(one) {
    const name = `${one.call.name || say.topLevel}:${one.line}`;
    return buttonItem(name, () => pick({ depth: one.call.depth }), { class: "link", "aria-current": one === frame });
  }
  const leftOut = stack.length - MOST_CALLS_SHOWN;
  return leftOut > 0 ? [item(stack[0]), h("li", { class: "soft" }, say.moreCalls(leftOut)), items.slice(1)] : items;
}

/** @param {Call} call */
function variables(call) {
  const { step, grids, lists, list } = now();
  /** @param {Variable} variable */
  function item({ name, json, isChanged }) {
    const isDrawn = json.startsWith('{"@"') && grids.some((grid) => grid.name === name);
    const text = isDrawn ? "▦" : textOf(JSON.parse(json), trace());
    const label = lists.some((one) => one.name === name)
      ? button(name, () => pick({ listName: name }), {
          class: "link",
          "aria-pressed": list?.name === name,
          title: say.drawList,
        })
      : h("b", {}, name);
    return h("li", { class: isChanged ? "changed" : null, "data-variable": name }, label, " = ", text);
  }
  // Short values first, so that they keep their places while a list grows.
  const isLong = (/** @type {Variable} */ { json }) => Number(/^(\[|\{"[^@])/.test(json));
  return variablesAt(call, step)
    .sort((one, other) => isLong(one) - isLong(other))
    .map(item);
}
