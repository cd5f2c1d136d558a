// The wasm modules of a worker, each loaded when a job first needs it.

import { wasmFile } from "../files.js";
import { loadPart } from "./failures.js";

/**
 * @template {{ default: (options: { module_or_path: URL }) => Promise<unknown> }} Module
 * @param {Parameters<typeof wasmFile>[0]} name
 * @param {() => Promise<Module>} importGlue
 */
function onDemand(name, importGlue) {
  /** @type {Promise<Module> | undefined} */
  let loading;
  async function load() {
    const module = await importGlue();
    await module.default({ module_or_path: wasmFile(name) });
    return module;
  }
  return () => (loading ??= loadPart(load()));
}

export const solver = onDemand("solver", () => import("../../pkg/solver.js"));
/** The same exports, for puzzles with a goal. */
export const goalSolver = onDemand("goals", () => import("../../pkg/goals.js"));
export const textReader = onDemand("reader", () => import("../../pkg/reader.js"));
/** The whole engine, which alone has the tables of the encodings. */
export const fileReader = onDemand("chainfall", () => import("../../pkg/chainfall.js"));
export const tools = onDemand("tools", () => import("../../pkg/tools.js"));
