// Runs the user's program on one input, and gets ready for that while they type.

import { callEngine } from "../engine/remote.js";
import { prepare, runtimeStatus } from "./runners/runner.js";
import { typicalProgram } from "./runners/typical.js";

/** @import { Game } from "../../pkg/engine.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Rejected } from "./runners/inside/types.js" */
/** @import { Language, Program, Ran, Watch } from "./runners/runner.js" */
/** @typedef {{ language: Language, source: string }} Source */
/** @typedef {{ code: keyof typeof import("./words.js").say.edits, line: number, detail: string }} Edit */
/**
 * `edits` are what the page forgave and the real judge would not, in order of line.
 * @typedef {{ outcome: Rejected | { kind: "ran", ran: Ran }, edits: Edit[], io: Program["io"] }} RanOnce
 */

export const RUN_LIMIT_MS = 10_000;
/** Warming up again keeps an idle runtime alive for as long as the user types. */
const WARM_AGAIN_MS = 20_000;

/**
 * Adds how the program takes its input and gives its answer.
 * @type {(program: Source, game: Game | null) => Promise<Program>}
 */
export async function withIo({ language, source }, game) {
  return { language, source, io: await callEngine("programIo", game, language, source) };
}

/**
 * The edits that the source shows, and those that the runtime `found`: one for each line.
 * @type {(program: Source, game: Game | null, found: Edit[]) => Promise<Edit[]>}
 */
export async function allEdits({ language, source }, game, found) {
  const edits = [...(await callEngine("neededEdits", game, language, source)), ...found];
  const firsts = edits.filter((edit, index) => edits.findIndex(({ line }) => line === edit.line) === index);
  return firsts.sort((one, other) => one.line - other.line);
}

/**
 * Gives null if `signal` stops it.
 * @param {Source} source
 * @param {Game | null} game
 * @param {string} input
 * @param {Watch} watch
 * @returns {Promise<RanOnce | null>}
 */
export async function runOnce(source, game, input, watch) {
  try {
    const program = await withIo(source, game);
    const { io } = program;
    const prepared = await prepare(program, watch);
    if (prepared.kind !== "ready") return { outcome: prepared, edits: await allEdits(source, game, []), io };
    const ran = await prepared.run(input, RUN_LIMIT_MS).finally(prepared.close);
    const edits = await allEdits(source, game, prepared.edits);
    if (ran.ending === "unsupported") return { outcome: { kind: "unsupported", what: ran.errors }, edits, io };
    return { outcome: { kind: "ran", ran }, edits, io };
  } catch (error) {
    if (watch.signal.aborted) return null;
    throw error;
  }
}

let warmed = { language: "", problem: "", at: 0, stop: new AbortController() };

/**
 * Starts the engine and a language's runtime, by compiling a typical program. Call it on every edit.
 *
 * For someone who goes on typing, it later prepares what only a pass needs: the usual solution, and the second core.
 * Someone who pastes a program and presses a button would have to wait behind those.
 * @param {Language} language
 * @param {Problem} problem Its judge decides the standard of C++, and each standard has its own precompiled headers.
 */
export async function warmUp(language, problem) {
  const isAgain = warmed.language === language && warmed.problem === problem.id;
  if (isAgain && Date.now() < warmed.at + WARM_AGAIN_MS) return;
  if (warmed.language !== language) warmed.stop.abort();
  const stop = warmed.stop.signal.aborted ? new AbortController() : warmed.stop;
  warmed = { language, problem: problem.id, at: Date.now(), stop };
  try {
    const program = await withIo(typicalProgram(language), problem.judge);
    if (savesData() && (await runtimeStatus(language)).state === "toDownload") return;
    const watch = { signal: stop.signal, onProgress() {} };
    const typical = await prepare(program, watch);
    const usual = isAgain && problem.isTrusted ? await problem.prepare("reference", language, watch) : null;
    if (isAgain && typical.kind === "ready") await typical.startSpare();
    for (const prepared of [typical, usual]) if (prepared?.kind === "ready") prepared.close();
  } catch {
    // Run will meet the same failure, and report it.
  }
}

export const savesData = () => /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData;
