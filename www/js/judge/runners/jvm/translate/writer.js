// The state of one method's translation, with the source that has been written so far.

import { FLAGS } from "../classfile/class-file.js";
import { Environment } from "./environment.js";
import { OperandStack } from "./operand-stack.js";

/** @import { Code } from "../classfile/code.js" */
/** @import { Method, Value } from "../machine/java-class.js" */
/** @import { Vm } from "../machine/vm.js" */

/**
 * What the student's methods call while they are watched. `place` is in the method's code.
 * @typedef {object} Probes
 * @property {(method: Method, code: Code, readLocals: () => Value[]) => void} enter
 * @property {(line: number, place: number) => void} line
 * @property {() => void} leave
 */

export class Writer {
  source = "";
  operands = new OperandStack((statement) => this.emit(statement));
  /** The source line of the instruction that is being translated, or 0. */
  line = 0;
  /** Whether the method needs a depth on the call stack. One that cannot throw or loop does not. */
  needsDepth = false;
  makesCalls = false;
  /** The line that the call stack is known to hold. */
  #notedLine = -1;
  #firstSite;

  /**
   * @param {Vm} vm
   * @param {Method} method
   * @param {boolean} isGenerator
   * @param {Probes | null} probes
   */
  constructor(vm, method, isGenerator, probes) {
    const { isStudents, file } = method.owner;
    this.vm = vm;
    this.method = method;
    this.isGenerator = isGenerator;
    this.environment = new Environment(vm);
    this.#firstSite = isStudents ? vm.stack.register(method) : null;
    const isInSource = isStudents && file && (!(method.flags & FLAGS.synthetic) || method.name.startsWith("lambda$"));
    /** The source that stands for the probes, if this method is watched. */
    this.probes = probes && isInSource ? this.environment.constant(probes) : null;
  }

  /** @param {string} statement */
  emit(statement) {
    this.source += statement;
  }

  /** @param {number} height Of the operand stack. */
  startBlock(height) {
    this.operands.startBlock(height);
    this.#notedLine = -1;
  }

  /** Comes before anything that could throw, so that the call stack has the line. */
  noteLine() {
    if (this.#notedLine !== this.line) this.emit(this.lineNote());
    this.#notedLine = this.line;
  }

  /** The statement that puts the line on the call stack. The library's methods have none. */
  lineNote() {
    if (this.#firstSite === null) return "";
    this.needsDepth = true;
    return `sites[depth]=${this.#firstSite + this.line};`;
  }

  /** The statement that ends the run if its time is up. The library is never stopped halfway through its own work. */
  clockCheck() {
    return this.#firstSite === null ? "" : `if(--stack.fuel<0){${this.lineNote()}stack.refuel();}`;
  }
}
