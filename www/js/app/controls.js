// The few kinds of control that the page is made of.

import { words } from "../locales/words.js";
import { effect, h, region } from "./dom.js";
import { focusBoard } from "./focus.js";
import { RELOAD, explain, needsReload } from "./notices.js";
import { state, update } from "./state.js";
import { tabStorage } from "./storage.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @typedef {Attributes & { usable?: () => boolean, repeats?: boolean }} ButtonAttributes */
/** @typedef {string | (() => string)} Label */

/** Strokes on a 24 x 24 grid. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H9",
  redo: "M16 4l4 4-4 4M20 8H10a6 6 0 000 12h5",
  turn: "M20 12a8 8 0 11-3-6.200M18 2v5h-5",
  drop: "M12 4v11M7 11l5 5 5-5M6 20h12",
  inside: "M12 3v10M8 9l4 4 4-4M12 19v.01",
  over: "M4 14a8 8 0 0115-3M20 5v6h-6M12 18v.01",
  out: "M20 12H5M11 6l-6 6 6 6",
  open: "M3 6h6l2 3h10v10H3z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 15l6-6 6 6",
  down: "M7 10l5 5 5-5",
  present: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turnBack: "M4 12a8 8 0 103-6.200M6 2v5h5",
  erase: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = `<path d="${ICONS[name]}"${name === "play" ? ' fill="currentColor"' : ""}/>`;
  return svg;
}

/**
 * A button that is not `usable` stays focusable, so that the keyboard does not lose its place.
 * Only one that `repeats` takes both clicks of a double click.
 * @type {(label: Child, run: () => unknown, attributes?: ButtonAttributes) => HTMLButtonElement}
 */
export function button(label, run, { usable = () => true, repeats = false, ...attributes } = {}) {
  const onclick = () => usable() && run();
  const isDisabled = () => (usable() ? null : true);
  const own = { type: "button", onclick, "aria-disabled": isDisabled, "data-repeats": repeats };
  return h("button", { ...own, ...attributes }, label);
}

/** @type {typeof button} */
export const smallButton = (label, run, attributes) => button(label, run, { class: "small", ...attributes });

/** An item of a list, to be pressed. @type {(...args: Parameters<typeof button>) => HTMLElement} */
export const buttonItem = (label, run, attributes) => h("li", {}, button(label, run, attributes));

/** @type {(name: keyof typeof ICONS, label: Label, run: () => unknown, attributes?: ButtonAttributes) => HTMLButtonElement} */
export const iconButton = (name, label, run, attributes) =>
  button(icon(name), run, { class: "icon", "aria-label": label, title: label, ...attributes });

/** @type {(label: Label, control: Node, attributes?: Attributes) => HTMLElement} */
export const field = (label, control, attributes) =>
  h("label", { class: "field", ...attributes }, h("span", {}, label), control);

/**
 * @template T
 * @param {[value: T, label: string][]} options
 * @param {() => T} current
 * @param {(value: T) => unknown} choose
 * @param {Attributes} attributes
 */
export function select(options, current, choose, attributes = {}) {
  const value = () => `${options.findIndex(([value]) => value === current())}`;
  const onchange = async () => {
    await choose(options[element.selectedIndex][0]);
    update();
    // If the choice was refused, show the current value again.
    if (element.isConnected) element.value = value();
  };
  const items = options.map(([, label], index) => h("option", { value: `${index}` }, label));
  const element = h("select", { value, onchange, ...attributes }, items);
  return element;
}

/**
 * A row of buttons, of which one is current.
 * @template T
 * @param {string} label
 * @param {[value: T, label: string][]} options
 * @param {() => T} current
 * @param {(value: T) => unknown} choose
 */
export function switcher(label, options, current, choose) {
  function pick(/** @type {T} */ value) {
    choose(value);
    update();
  }
  const buttons = options.map(([value, text]) =>
    button(text, () => pick(value), { "aria-current": () => current() === value }),
  );
  return h("div", { class: "tabs", role: "group", "aria-label": label }, buttons);
}

/**
 * A whole number. Anything else snaps back; the range is the engine's to check, and to explain.
 * @type {(current: () => number, choose: (value: number) => unknown, attributes?: Attributes) => HTMLInputElement}
 */
export function numberInput(current, choose, attributes = {}) {
  const onchange = async () => {
    if (/^\d{1,9}$/.test(input.value)) await choose(Number(input.value));
    input.value = `${current()}`;
  };
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    value: () => `${current()}`,
    onchange,
    onkeydown: (event) => event.key === "Enter" && focusBoard(),
    ...attributes,
  });
  return input;
}

/** @type {(label: string, isOn: () => boolean, choose: (isOn: boolean) => unknown, attributes?: Attributes) => HTMLElement} */
export function checkbox(label, isOn, choose, attributes = {}) {
  function onchange() {
    choose(input.checked);
    update();
  }
  const input = h("input", { type: "checkbox", checked: isOn, onchange, ...attributes });
  return h("label", { class: "choice" }, input, label);
}

/** @type {(tag: "div" | "section" | "p", classes: string) => (...children: Child[]) => HTMLElement} */
const container =
  (tag, classes) =>
  (...children) =>
    h(tag, { class: classes }, children);

export const row = container("div", "row");
/** A row whose ends are far apart. */
export const spread = container("div", "row spread");
export const stack = container("div", "stack");
export const section = container("section", "stack");
export const card = container("section", "card stack");
/** A paragraph of less weight. */
export const soft = container("p", "soft");

/** @type {(tone: "good" | "warn" | "bad", ...children: Child[]) => HTMLElement} */
export const message = (tone, ...children) =>
  h("div", { class: `message ${tone}`, role: tone === "bad" ? "alert" : "status" }, children);

/** @type {<Keys extends unknown[]>(keys: () => [...Keys], build: (keys: Keys) => Child) => HTMLElement} */
export const changing = (keys, build) => region(stack(), keys, build);

/**
 * Shows a view of a value while that is truthy, and builds it again for another.
 * @type {<T>(read: () => T, view: (value: NonNullable<Exclude<T, false>>) => Child) => HTMLElement}
 */
export function provided(read, view) {
  const keys = () => [read()];
  return changing(keys, ([value]) => (value ? view(/** @type {never} */ (value)) : null));
}

const storedFolds = tabStorage.load("folds")?.open;
const openFolds = new Set(Array.isArray(storedFolds) ? storedFolds : []);

/**
 * A part that is folded away, and built only while it is open. The tab remembers which are open.
 * @type {(name: string, title: string, build: () => Child) => HTMLElement}
 */
export function fold(name, title, build) {
  const isOpen = () => openFolds.has(name);
  function ontoggle() {
    if (details.open) openFolds.add(name);
    else openFolds.delete(name);
    tabStorage.save("folds", { open: [...openFolds] });
    update();
  }
  const content = provided(isOpen, build);
  const details = h("details", { class: "fold", open: isOpen(), ontoggle }, h("summary", {}, title), content);
  return details;
}

/** @type {(error: () => unknown) => HTMLElement} Says why something failed, while there is an error. */
export function failureOf(error) {
  const keys = () => [error(), state.isOutdated];
  return changing(keys, ([cause]) => {
    if (!cause) return null;
    needsReload(cause);
    const reload = state.isOutdated && smallButton(RELOAD.label(), RELOAD.run);
    return message("bad", row(h("p", {}, explain(cause)), reload));
  });
}

/**
 * Shows a result, or why there is none, once that has come.
 * @type {<T>(coming: Promise<T>, view: (result: T) => Child, meanwhile?: Child) => HTMLElement}
 */
export function later(coming, view, meanwhile = null) {
  /** @type {() => Child} */
  let build = () => meanwhile;
  coming
    .then((result) => (build = () => view(result)))
    .catch((error) => (build = () => failureOf(() => error)))
    .then(() => update());
  const keys = () => [build];
  return changing(keys, () => build());
}

/** @type {(label: string, ...children: Child[]) => HTMLElement} */
export const output = (label, ...children) =>
  h("pre", { class: "output", tabindex: 0, role: "group", "aria-label": label }, children);

/**
 * When the browser refuses the clipboard, the text appears selected, to be copied by hand.
 * @type {(label: string, text: () => string, attributes?: ButtonAttributes) => HTMLButtonElement}
 */
export function copyButton(label, text, attributes = {}) {
  const caption = h("span", { "aria-live": "polite" }, label);
  /** @type {{ box: HTMLElement, value: string } | null} */
  let byHand = null;
  const element = smallButton(caption, copy, attributes);
  function removeBox() {
    byHand?.box.remove();
    byHand = null;
  }
  // The box must not go on offering a text that the button would no longer copy.
  const isStale = () => byHand !== null && (attributes.usable?.() === false || text() !== byHand.value);
  effect(() => isStale() && removeBox());

  async function copy() {
    const value = text();
    removeBox();
    try {
      await navigator.clipboard.writeText(value);
      caption.textContent = words.copied;
      setTimeout(() => (caption.textContent = label), 1500);
    } catch {
      const area = h("textarea", { readonly: true, rows: 3, value, "aria-label": label });
      removeBox();
      byHand = { value, box: stack(message("warn", words.breakdown.clipboardDenied), area) };
      (element.closest(".row") ?? element).after(byHand.box);
      area.focus();
      area.select();
    }
  }
  return element;
}

/** @type {(name: string, blob: Blob) => void} */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
