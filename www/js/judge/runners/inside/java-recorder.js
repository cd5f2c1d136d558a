// Follows a Java program through the virtual machine's hooks, and reads its values for recorder.js.

import { Opened, opaque, openedMap } from "./recorded-values.js";
import { Recorder } from "./recorder.js";

/** @import { Hooks, Variable, View } from "../jvm/watcher.js" */
/** @import { Getters } from "./recorder.js" */
/** @import { Recorder as Options } from "./types.js" */

/** The machine keeps these as numbers. @type {Record<string, ((value: number) => unknown) | undefined>} */
const CASTS = {
  Z: Boolean,
  C: String.fromCharCode,
  "Ljava/lang/Boolean;": Boolean,
  "Ljava/lang/Character;": String.fromCharCode,
};
const QUEUES = /Deque;|Queue;|LinkedList;|Stack;/;

export class JavaRecorder {
  #options;
  /** @type {Recorder | undefined} */
  #recorder;
  /** @type {View | undefined} */
  #view;

  /** @type {Hooks} */
  hooks = {
    enter: (view) => {
      this.#view = view;
      const frame = runningFrame(view);
      if (isAccessor(view)) return;
      this.#recorder?.setGlobals(gettersOf(view.statics()));
      this.#recorder?.enter(functionName(view), frame.line, gettersOf(frame.variables()));
    },
    line: (view) => {
      const frame = runningFrame(view);
      if (isAccessor(view)) return;
      this.#recorder?.line(frame.line, gettersOf(frame.variables()));
      if (this.#recorder?.isCut) view.stop();
    },
    leave: (view) => isAccessor(view) || this.#recorder?.leave(),
  };

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  /** Gives the recorder of the next run. @param {number} limitMs */
  start(limitMs) {
    const openValue = (/** @type {object} */ value) => open(/** @type {View} */ (this.#view), value);
    this.#recorder = new Recorder(this.#options, openValue, limitMs);
    return this.#recorder;
  }
}

/** @param {Variable} variable */
const valueOf = ({ type, value }) => (type.length === 1 ? (CASTS[type]?.(value) ?? value) : value);

/** @type {(variables: Variable[]) => Getters} */
const gettersOf = (variables) =>
  Object.fromEntries(variables.map((variable) => [variable.name, () => valueOf(variable)]));

/** @type {(view: View, value: object) => ReturnType<import("./recorded-values.js").Open>} */
function open(view, value) {
  const type = view.typeOf(value);
  const items = view.elements(value);
  if (items) {
    const isQueue = QUEUES.test(type) && !type.startsWith("[");
    // An array of a primitive type has a descriptor such as `[Z`.
    const cast = type.length === 2 ? CASTS[type[1]] : undefined;
    return new Opened(isQueue ? "queue" : "list", value, items, { cast });
  }
  const primitive = view.primitive(value);
  if (primitive !== null) return /** @type {string | boolean} */ (CASTS[type]?.(Number(primitive)) ?? primitive);
  const entries = view.entries(value);
  if (entries)
    return type.endsWith("Set;")
      ? new Opened("set", value, entries, { cast: ([key]) => key })
      : openedMap(value, entries);
  const fields = view.fields(value);
  if (fields.length === 0) return opaque(type.replace(/^L(.*[/$])?|;$/g, ""));
  return new Opened("object", value, fields.map(valueOf), { names: fields.map(({ name }) => name) });
}

const runningFrame = (/** @type {View} */ view) => view.frames[view.frames.length - 1];

/** For Java 8, javac adds a method for each use of a nested class's private member. */
const isAccessor = (/** @type {View} */ view) => runningFrame(view).name.startsWith("access$");

/** Constructors, initializers and lambdas have names of javac's making. @param {View} view */
function functionName(view) {
  const { className, name } = runningFrame(view);
  if (name.startsWith("<")) return className.replace(/.*[.$]/, "");
  return name.startsWith("lambda$") ? "lambda" : name;
}
