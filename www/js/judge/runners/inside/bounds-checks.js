// Puts a check before every load and store of a wasm file.
//
// Browsers leave that check to the hardware, and catch the fault. Chromium's headless shell on Linux loses the whole tab
// instead, unless it has `--enable-crash-reporter`. Among the hundreds of variants of a C program, some always fault.

import { HEADER_BYTES, Reader, SECTIONS, sectionsOf } from "./wasm-reader.js";

const PAGE_BITS = 16;
const OP = {
  unreachable: 0x00,
  if: 0x04,
  end: 0x0b,
  brTable: 0x0e,
  globalGet: 0x23,
  globalSet: 0x24,
  firstLoad: 0x28,
  firstStore: 0x36,
  lastStore: 0x3e,
  memorySize: 0x3f,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32GeU: 0x4f,
  i64Add: 0x7c,
  i64ShrU: 0x88,
  i32WrapI64: 0xa7,
  i64ExtendI32U: 0xad,
  prefix: 0xfc,
};
const NO_RESULT = 0x40;
const MUTABLE = 1;

/** In bytes, for each load and store in the order of their opcodes. */
const WIDTHS = [4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4];
/** New globals, each with its type and first value: an i32, i64, f32 and f64 for what is stored, and an address. */
const SCRATCH = [
  [0x7f, MUTABLE, OP.i32Const, 0, OP.end],
  [0x7e, MUTABLE, OP.i64Const, 0, OP.end],
  [0x7d, MUTABLE, OP.f32Const, ...Array(4).fill(0), OP.end],
  [0x7c, MUTABLE, OP.f64Const, ...Array(8).fill(0), OP.end],
  [0x7f, MUTABLE, OP.i32Const, 0, OP.end],
];
/** For each store, the index in `SCRATCH` of its type. */
const STORED_TYPES = [0, 1, 2, 3, 0, 0, 1, 1, 1];

/** Opcodes that one number follows: blocks, branches, calls, variables, the memory's size and integer constants. */
const WITH_ONE_NUMBER = [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x20, 0x21, 0x22, 0x23, 0x24, 0x3f, 0x40, 0x41, 0x42];
const CALL_INDIRECT = 0x11;
/** How many numbers follow each opcode behind the prefix. The browser itself checks these copies and fills. */
const NUMBERS_AFTER_PREFIXED = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/** LEB128 that reads the same as signed and as unsigned. @type {(value: number) => number[]} */
const encode = (value) => (value < 64 ? [value] : [(value % 128) + 0x80, ...encode(Math.floor(value / 128))]);

/**
 * It knows the instructions that Clang makes by default, with no SIMD, threads or exceptions.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
export async function withBoundsChecks(wasm) {
  const parts = [wasm.slice(0, HEADER_BYTES)];
  let firstScratch = 0;
  for (const { id, bytes } of sectionsOf(wasm)) {
    const section = new Reader(bytes);
    /** @type {ArrayLike<number>[]} */
    let contents = [section.bytes];
    // There is always this section, for the stack pointer.
    if (id === SECTIONS.global) {
      firstScratch = section.number();
      contents = [encode(firstScratch + SCRATCH.length), section.bytes.subarray(section.at), ...SCRATCH];
    } else if (id === SECTIONS.code) {
      contents = [encode(section.number())];
      while (section.hasMore) {
        const body = checkedBody(section.part(), firstScratch);
        contents.push(encode(body.length), body);
      }
    }
    const length = contents.reduce((sum, piece) => sum + piece.length, 0);
    for (const piece of [[id, ...encode(length)], ...contents]) parts.push(Uint8Array.from(piece));
  }
  return new Blob(parts).arrayBuffer();
}

/** @type {(body: Uint8Array, firstScratch: number) => number[]} */
function checkedBody(body, firstScratch) {
  const code = new Reader(body);
  // Each group of locals has a count and a type.
  code.skipNumbers(2 * code.number());
  const checked = [...body.subarray(0, code.at)];
  while (code.hasMore) {
    const start = code.at;
    const op = body[code.at++];
    if (op >= OP.firstLoad && op <= OP.lastStore) {
      code.skipNumbers(1);
      checked.push(...check(op, code.number(), firstScratch));
    } else if (WITH_ONE_NUMBER.includes(op)) code.skipNumbers(1);
    else if (op === CALL_INDIRECT) code.skipNumbers(2);
    else if (op === OP.brTable) code.skipNumbers(code.number() + 1);
    else if (op === OP.prefix) code.skipNumbers(NUMBERS_AFTER_PREFIXED[code.number()]);
    else if (op === OP.f32Const) code.at += 4;
    else if (op === OP.f64Const) code.at += 8;
    for (let at = start; at < code.at; at++) checked.push(body[at]);
  }
  return checked;
}

/**
 * Code that traps unless the access's last byte is in a page of the memory, and leaves the operands as they were.
 * @type {(op: number, offset: number, firstScratch: number) => number[]}
 */
function check(op, offset, firstScratch) {
  const address = encode(firstScratch + SCRATCH.length - 1);
  const lastByte = encode(offset + WIDTHS[op - OP.firstLoad] - 1);
  const ofAddress = [
    ...[OP.globalSet, ...address],
    ...[OP.globalGet, ...address, OP.i64ExtendI32U, OP.i64Const, ...lastByte, OP.i64Add],
    ...[OP.i64Const, PAGE_BITS, OP.i64ShrU, OP.i32WrapI64, OP.memorySize, 0, OP.i32GeU],
    ...[OP.if, NO_RESULT, OP.unreachable, OP.end],
    ...[OP.globalGet, ...address],
  ];
  if (op < OP.firstStore) return ofAddress;
  const value = encode(firstScratch + STORED_TYPES[op - OP.firstStore]);
  return [OP.globalSet, ...value, ...ofAddress, OP.globalGet, ...value];
}
