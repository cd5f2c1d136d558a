// Lets a recorder or a debugger follow the student's classes, and look at their variables without running any Java.

import { FLAGS } from "./classfile/class-file.js";
import { BOXES, dotted, typeOfClass } from "./classfile/descriptors.js";
import { Halt } from "./machine/halt.js";

/** @import { Code } from "./classfile/code.js" */
/** @import { JavaObject, Method, Value } from "./machine/java-class.js" */
/** @import { Vm } from "./machine/vm.js" */
/** @import { Probes } from "./translate/writer.js" */

/** @typedef {{ name: string, type: string, value: Value }} Variable `type` is a descriptor, such as `[[I`. */
/**
 * @typedef {object} Hooks
 * @property {(view: View) => void} [enter] A call has begun, and its parameters are bound.
 * @property {(view: View) => void} [line] A line is about to run.
 * @property {(view: View) => void} [leave] A call is about to end, by a return or by an exception.
 */

/** A variable whose value follows the program. */
class LiveVariable {
  #read;

  /**
   * @param {string} name
   * @param {string} type
   * @param {() => Value} read
   */
  constructor(name, type, read) {
    this.name = name;
    this.type = type;
    this.#read = read;
  }

  get value() {
    return this.#read();
  }
}

/** One call in progress. */
class WatchedFrame {
  /** In the method's code, where the current line starts. */
  place = 0;
  #variables;
  #readLocals;

  /**
   * @param {Method} method
   * @param {Code} code
   * @param {() => Value[]} readLocals
   */
  constructor(method, code, readLocals) {
    this.className = dotted(method.owner.name);
    this.name = method.name;
    this.line = code.lines.get(0) ?? 0;
    this.#variables = code.variables;
    this.#readLocals = readLocals;
  }

  /**
   * The locals that are in scope at the start of the line.
   * @returns {Variable[]}
   */
  variables() {
    const inScope = this.#variables.filter(({ start, end }) => start <= this.place && this.place < end);
    return inScope.map(({ name, type, slot }) => new LiveVariable(name, type, () => this.#readLocals()[slot]));
  }
}

/** @type {Record<string, (collection: JavaObject) => Value[]>} How to read each of the library's lists and queues. */
const COLLECTIONS = {
  "java/util/ArrayList": (list) => list.$elementData?.slice(0, list.$size),
  "java/util/Vector": (list) => list.$elementData?.slice(0, list.$elementCount),
  "java/util/Arrays$ArrayList": (list) => list.$a,
  "java/util/PriorityQueue": (queue) => queue.$queue?.slice(0, queue.$size),
  "java/util/ArrayDeque": ({ $elements: ring, $head: head, $tail: tail }) =>
    head <= tail ? ring?.slice(head, tail) : [...ring.slice(head), ...ring.slice(0, tail)],
  "java/util/LinkedList": (list) => {
    const items = [];
    for (let node = list.$first; node !== null; node = node.$next) items.push(node.$item);
    return items;
  },
};
/** @type {(node: JavaObject | null) => Value[][]} */
const treeEntries = (node) =>
  node ? [...treeEntries(node.$left), [node.$key, node.$value], ...treeEntries(node.$right)] : [];

/** @type {Record<string, (map: JavaObject) => Value[][]>} The same for its maps, and the sets that are built on them. */
const MAPS = {
  "java/util/HashMap": (map) => {
    const entries = [];
    for (const first of map.$table ?? [])
      for (let node = first; node; node = node.$next) entries.push([node.$key, node.$value]);
    return entries;
  },
  "java/util/TreeMap": (map) => treeEntries(map.$root),
  "java/util/HashSet": (set) => MAPS["java/util/HashMap"](set.$map),
  "java/util/TreeSet": (set) => treeEntries(set.$m.$root),
};
const TEXT_CLASSES = ["java/lang/String", "java/lang/AbstractStringBuilder"];

/** What a hook may ask. Values are live, so they change as the program goes on. */
export class View {
  /** @type {WatchedFrame[]} Outermost first. */
  frames = [];
  #getVm;

  /** @param {() => Vm} getVm */
  constructor(getVm) {
    this.#getVm = getVm;
  }

  /** @returns {(Variable & { className: string })[]} */
  statics() {
    return this.#getVm().loader.studentClasses.flatMap(({ name: owner, staticFields, statics }) => {
      const className = dotted(owner);
      const declared = staticFields.filter(({ flags }) => !(flags & FLAGS.synthetic));
      return declared.map(({ name, descriptor, key }) =>
        Object.assign(new LiveVariable(name, descriptor, () => statics[key]), { className }),
      );
    });
  }

  /**
   * The fields that the student's classes give an object.
   * @param {Value} object
   * @returns {Variable[]}
   */
  fields(object) {
    /** @type {JavaObject["cls"]["layout"]} */
    const layout = object?.cls?.layout ?? [];
    const declared = layout.filter(({ owner, flags }) => owner.isStudents && owner.file && !(flags & FLAGS.synthetic));
    return declared.map(({ name, descriptor, key }) => ({ name, type: descriptor, value: object[key] }));
  }

  /**
   * The contents of an array, a list or a queue, or null for anything else.
   * @param {Value} value
   * @returns {ArrayLike<Value> | null}
   */
  elements(value) {
    if (value?.length !== undefined) return value;
    for (let cls = value?.cls; cls; cls = cls.parent) {
      if (Object.hasOwn(COLLECTIONS, cls.name)) return COLLECTIONS[cls.name](value) ?? [];
    }
    return null;
  }

  /**
   * The keys and values of a map or a set, or null for anything else.
   * @param {Value} value
   */
  entries(value) {
    const name = Object.keys(MAPS).find((candidate) => value.cls.supertypes.has(candidate));
    return name ? MAPS[name](value) : null;
  }

  /**
   * The text of a String or a StringBuilder, or the value in a box, or null for anything else.
   * @param {Value} value
   * @returns {string | number | bigint | null}
   */
  primitive(value) {
    if (!value?.cls) return null;
    if (TEXT_CLASSES.some((name) => value.cls.supertypes.has(name))) return this.#getVm().heap.textOf(value);
    return Object.values(BOXES).includes(value.cls.name) ? value.$value : null;
  }

  /**
   * The descriptor of an object's class.
   * @param {Value} object
   */
  typeOf(object) {
    return typeOfClass(this.#getVm().heap.classOf(object).name);
  }

  /** @returns {never} */
  stop() {
    throw new Halt("stopped");
  }
}

/**
 * @param {View} view
 * @param {Hooks} hooks
 * @returns {Probes}
 */
export function probesFor(view, hooks) {
  const { frames } = view;
  return {
    enter(method, code, readLocals) {
      frames.push(new WatchedFrame(method, code, readLocals));
      hooks.enter?.(view);
    },
    line(line, place) {
      const frame = frames[frames.length - 1];
      frame.line = line;
      frame.place = place;
      hooks.line?.(view);
    },
    leave() {
      hooks.leave?.(view);
      frames.pop();
    },
  };
}
