// The JSON of a recording's values, and its cells, as text.

/** @import { Grid, Trace } from "./trace.js" */

const OTHER_VALUE = -999;
export const MISSING_KEY = -998;

/** @type {(value: any, trace: Trace) => string} */
export function textOf(value, trace) {
  // A character below the space is a small number that is kept in a `char`.
  if (typeof value === "string" && value.length === 1 && value < " ") return `${value.charCodeAt(0)}`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => textOf(item, trace)).join(", ")}]`;
  if ("" in value) return value[""];
  if ("@" in value) return `▦ ${trace.grids[value["@"]]?.name}`;
  /** @type {(entry: any) => string} */
  const entryText = (entry) => (Array.isArray(entry) ? entry.map((part) => textOf(part, trace)).join(": ") : "…");
  const fields = () => Object.entries(value).map(([name, field]) => `${name}: ${textOf(field, trace)}`);
  return `{${(":" in value ? value[":"].map(entryText) : fields()).join(", ")}}`;
}

/** @type {(grid: Pick<Grid, "flags">, cell: number) => string} */
export function cellText({ flags }, cell) {
  if (cell === OTHER_VALUE) return "?";
  if (cell === MISSING_KEY && flags.includes("d")) return "";
  if (flags.includes("b") && (cell === 0 || cell === 1)) return cell ? "T" : "F";
  return flags.includes("c") && cell >= 32 && cell < 127 ? String.fromCharCode(cell) : `${cell}`;
}

/** As the program would write it. @type {(grid: Grid, row: number, column: number) => string} */
export const cellName = ({ name, isFlat }, row, column) =>
  isFlat ? `${name}[${column}]` : `${name}[${row}][${column}]`;
