// What a tab adds to the one board.

/** @import { Cell } from "../engine/engine.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys By `KeyboardEvent.key`, with "Ctrl+" and "Shift+" before it. */
/**
 * @typedef {object} Mode
 * @property {() => Child[]} status Above the board.
 * @property {() => Child[]} dock Below the board.
 * @property {() => Child[]} panel Beside the board.
 * @property {() => Keys} keys
 * @property {() => string | false} [caption] In place of the step's sentence.
 * @property {(event: PointerEvent, cell: Cell | null) => void} [pointer]
 */

export {};
