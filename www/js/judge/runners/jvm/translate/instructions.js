// Translates one instruction. The locals are the variables v0, v1 and so on.

import { FORBIDDEN_DIVISORS, literal, OPERATIONS } from "./arithmetic.js";
import { accessField, accessStatic, classSource, invoke, invokeDynamic } from "./members.js";
import { newArray, newObject, typeTest } from "./members.js";

/** @import { Constant } from "../classfile/class-file.js" */
/** @import { Instruction } from "../classfile/opcodes.js" */
/** @import { Writer } from "./writer.js" */

/** Stands before each `return` until it is known whether the method has a depth to give back. */
export const BEFORE_RETURN = "/*return*/";

/**
 * @param {Writer} writer
 * @param {Instruction} instruction
 * @param {number} place
 * @param {(target: number) => string} jumpTo Gives the statement that jumps to a place.
 */
export function translateInstruction(writer, instruction, place, jumpTo) {
  const { operands } = writer;
  switch (instruction.op) {
    case "nop":
      return;
    case "null":
      return operands.pushAtom("A", "null");
    case "constant":
      return pushConstant(writer, instruction.constant);
    case "load":
      return operands.pushAtom(instruction.type, `v${instruction.slot}`);
    case "store":
      return setLocal(writer, instruction.slot, operands.pop(instruction.type));
    case "iinc":
      return setLocal(writer, instruction.slot, `v${instruction.slot}+${literal(instruction.by)}|0`);
    case "shuffle":
      return operands.shuffle(instruction.mnemonic);
    case "compute":
      return compute(writer, instruction.mnemonic);

    case "if": {
      const second = instruction.against ?? operands.pop();
      const first = operands.pop();
      operands.spill();
      return writer.emit(`if(${first}${instruction.comparison}${second})${jumpTo(instruction.target)}`);
    }
    case "goto":
      operands.spill();
      return writer.emit(jumpTo(instruction.target));
    case "switch": {
      const value = operands.pop();
      operands.spill();
      const cases = instruction.cases.filter(({ target }) => target !== instruction.target);
      const clauses = cases.map(({ key, target }) => `case ${key}:${jumpTo(target)}`);
      return writer.emit(`switch(${value}){${clauses.join("")}}${jumpTo(instruction.target)}`);
    }
    case "return":
      return writer.emit(`${BEFORE_RETURN}return ${instruction.type === "V" ? "" : operands.pop(instruction.type)};`);
    case "athrow":
      writer.noteLine();
      return writer.emit(`throw ${operands.pop()}??vm.raise("java/lang/NullPointerException",null);`);

    case "newarray":
      return newArray(writer, instruction.className, instruction.dimensions);
    case "arraylength":
      writer.noteLine();
      return operands.push("I", `${operands.pop()}.length`);
    case "arrayLoad":
      return loadElement(writer, instruction.type);
    case "arrayStore":
      return storeElement(writer, instruction.type);

    case "new":
      return newObject(writer, instruction.className);
    case "getstatic":
    case "putstatic":
      return accessStatic(writer, instruction.op, instruction.reference);
    case "getfield":
    case "putfield":
      return accessField(writer, instruction.op, instruction.reference);
    case "invokevirtual":
    case "invokespecial":
    case "invokestatic":
      return invoke(writer, instruction.op, instruction.reference);
    case "invokedynamic":
      return invokeDynamic(writer, instruction.site, place);
    case "checkcast":
      return checkCast(writer, instruction.className);
    case "instanceof": {
      const object = operands.pop();
      return operands.push("I", `${object}!==null&&${typeTest(writer, object, instruction.className)}?1:0`);
    }
    case "monitor":
      // Only one thread runs at a time, so all that a lock can do is to be null.
      writer.noteLine();
      return writer.emit(`${operands.pop()}.cls;`);
  }
}

/**
 * @param {Writer} writer
 * @param {Constant} constant
 */
function pushConstant(writer, constant) {
  const { vm, operands, environment } = writer;
  if (constant.kind === "number") {
    operands.pushAtom(constant.type, literal(constant.value));
  } else if (constant.kind === "string") {
    const text = constant.value;
    const string = environment.lazy(`string ${text}`, () => vm.heap.literal(text));
    operands.push("A", string);
  } else if (constant.kind === "class") {
    writer.noteLine();
    operands.push("A", `vm.mirrorOf(${classSource(writer, constant.value)})`);
  } else {
    throw new Error(`javac never loads a constant of the kind ${constant.kind}`);
  }
}

/**
 * @param {Writer} writer
 * @param {number} slot
 * @param {string} value
 */
function setLocal(writer, slot, value) {
  writer.operands.spill(`v${slot}`);
  writer.emit(`v${slot}=${value};`);
}

/**
 * @param {Writer} writer
 * @param {string} mnemonic
 */
function compute(writer, mnemonic) {
  const { operands, result, source } = OPERATIONS[mnemonic];
  const [first, second] = writer.operands.popAll(operands);
  const zero = FORBIDDEN_DIVISORS[mnemonic];
  if (zero)
    writer.emit(`if(${second}===${zero}){${writer.lineNote()}vm.raise("java/lang/ArithmeticException","/ by zero");}`);
  writer.operands.push(result, source(first, second));
}

/**
 * No element is undefined. So this needs no check of bounds beside the engine's own, and costs nothing until it fails.
 * @param {Writer} writer
 * @param {string} type
 */
function loadElement(writer, type) {
  const [array, index] = writer.operands.popAll("AI");
  writer.noteLine();
  writer.operands.push(type, `(element=${array}[${index}])===undefined?vm.raiseOutOfBounds(${array},${index}):element`);
}

/**
 * @param {Writer} writer
 * @param {string} type
 */
function storeElement(writer, type) {
  const [array, index, value] = writer.operands.popAll(["A", "I", type]);
  writer.noteLine();
  writer.emit(`if(${index}>>>0>=${array}.length)vm.raiseOutOfBounds(${array},${index});`);
  if (type === "A") writer.emit(`if(${array}.cls!==heap.objectArrayClass)heap.checkStore(${array},${value});`);
  writer.emit(`${array}[${index}]=${value};`);
}

/**
 * @param {Writer} writer
 * @param {string} className
 */
function checkCast(writer, className) {
  const object = writer.operands.top;
  const fail = `${writer.lineNote()}vm.raiseBadCast(${object},${JSON.stringify(className)});`;
  writer.emit(`if(${object}!==null&&!${typeTest(writer, object, className)}){${fail}}`);
}
