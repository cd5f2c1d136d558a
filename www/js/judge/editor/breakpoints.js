// The lines at which the debugger stops. They belong to one text, follow its edits, and last as long as the tab.

import { tabValue } from "../../app/storage.js";

/** @type {number[]} */
const NONE = [];

/** @type {ReturnType<typeof tabValue<{ source: string, lines: number[] }>>} */
const kept = tabValue("breakpoints");

export const breakpointsIn = (/** @type {string} */ source) =>
  kept.value?.source === source ? kept.value.lines : NONE;

/** @type {(source: string, lines: number[]) => void} */
export const setBreakpoints = (source, lines) => kept.set({ source, lines: [...new Set(lines)] });

/** @type {(source: string, line: number) => void} */
export function toggleBreakpoint(source, line) {
  const lines = breakpointsIn(source);
  setBreakpoints(source, lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
}
