// Building elements that follow the state. A function given as a child or an attribute is read
// again after every change.

import { focusBoard, rememberFocus } from "./focus.js";

/** @typedef {string | number | boolean | null | undefined} Value */
/** @typedef {Node | string | false | null | undefined | (() => string) | Children} Child */
/** @typedef {Child[]} Children */
/**
 * @typedef {{ [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown }
 *   & { [attribute: string]: Value | ((event: never) => unknown) }} Attributes
 */

/** The effects outside any region. @type {(() => void)[]} */
const everything = [];
/** Where new effects are collected: in the region that is being built, if any. */
let scope = everything;

export function refresh() {
  const focused = document.activeElement;
  for (const run of everything) run();
  // A control that has gone, or is hidden now, would leave the keyboard on the page's body.
  const now = document.activeElement;
  if (now === document.body ? now !== focused : now?.closest("[hidden]")) focusBoard();
}

/** Runs now and after every change, for as long as the region around it lasts. @param {() => void} run */
export function effect(run) {
  scope.push(run);
  run();
}

/**
 * Runs now, and whenever one of the keys is another value. It is given the keys.
 * @template {unknown[]} Keys
 * @param {() => [...Keys]} keys
 * @param {(keys: Keys) => unknown} run
 */
export function whenChanged(keys, run) {
  /** @type {unknown[] | undefined} */
  let last;
  effect(() => {
    const now = keys();
    if (last?.length === now.length && now.every((key, index) => key === last?.[index])) return;
    last = now;
    run(now);
  });
}

/** @type {<T>(read: () => T, run: (value: T) => unknown) => void} The same for one value. */
export function follow(read, run) {
  const keys = () => [read()];
  whenChanged(keys, ([value]) => run(value));
}

/**
 * Fills `element` afresh whenever one of the keys changes. The focus stays on the same control.
 * @template {HTMLElement} E
 * @template {unknown[]} Keys
 * @param {E} element
 * @param {() => [...Keys]} keys
 * @param {(keys: Keys) => Child} build
 */
export function region(element, keys, build) {
  /** @type {(() => void)[]} */
  let inner = [];
  whenChanged(keys, (now) => {
    const restoreFocus = rememberFocus(element);
    const outer = scope;
    inner = [];
    scope = inner;
    try {
      element.replaceChildren(...toNodes(build(now)));
    } finally {
      scope = outer;
    }
    restoreFocus?.();
  });
  effect(() => inner.forEach((run) => run()));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...toNodes(children));
  for (const [name, given] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (given));
    else if (typeof given !== "function") assign(element, name, given);
    else follow(/** @type {() => Value} */ (given), (value) => assign(element, name, value));
  }
  return element;
}

/** @type {(element: HTMLElement, name: string, value: Value) => void} */
function assign(element, name, value) {
  if (name === "value" || name === "checked") Object.assign(element, { [name]: value });
  else if (value == null) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}

/** @type {(child: Child) => (Node | string)[]} */
function toNodes(child) {
  if (Array.isArray(child)) return child.flatMap(toNodes);
  if (typeof child !== "function") return child ? [child] : [];
  const text = document.createTextNode("");
  follow(child, (data) => (text.data = data));
  return [text];
}
