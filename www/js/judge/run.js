// Compiling and running the user's program, and getting ready for that while they type.

import { savesData } from "../app/settings.js";
import { callEngine } from "../engine/remote.js";
import { prepare, runtimeStatus } from "./runners/runner.js";
import { typicalProgram } from "./runners/typical.js";

/** @import { Game } from "../../pkg/engine.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Rejected } from "./runners/inside/types.js" */
/** @import { Language, Prepared, Program, Ran, Watch } from "./runners/runner.js" */
/** @typedef {{ language: Language, source: string }} Source */
/** @typedef {{ code: keyof typeof import("./words.js").say.edits, line: number, detail: string }} Edit */
/** @typedef {{ edits: Edit[], io: Program["io"] }} Facts `edits` are needed for the real judge, though the page runs without them. */
/** @typedef {Facts & { outcome: Rejected | { kind: "ran", ran: Ran } }} RanOnce */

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
 * Compiles a source, and hands it to `use`, which must close it. Gives null if the signal stops either.
 * @template T
 * @param {Source} source
 * @param {Game | null} game
 * @param {Watch} watch
 * @param {(ready: Extract<Prepared, { kind: "ready" }>) => Promise<T>} use
 * @returns {Promise<Facts & (T | { outcome: Rejected }) | null>}
 */
export async function withProgram(source, game, watch, use) {
  try {
    const program = await withIo(source, game);
    const prepared = await prepare(program, watch);
    const result = prepared.kind === "ready" ? await use(prepared) : { outcome: prepared };
    // Some edits only show while the program runs.
    const found = prepared.kind === "ready" ? prepared.edits : [];
    const edits = [...(await callEngine("neededEdits", game, source.language, source.source)), ...found];
    return { ...result, edits: oneForEachLine(edits), io: program.io };
  } catch (error) {
    if (watch.signal.aborted) return null;
    throw error;
  }
}

/** @param {Edit[]} edits */
function oneForEachLine(edits) {
  const firsts = edits.filter((edit, index) => edits.findIndex(({ line }) => line === edit.line) === index);
  return firsts.sort((one, other) => one.line - other.line);
}

/** @type {(source: Source, game: Game | null, input: string, watch: Watch) => Promise<RanOnce | null>} */
export const runOnce = (source, game, input, watch) =>
  withProgram(source, game, watch, async ({ run, close }) => {
    const ran = await run(input, RUN_LIMIT_MS).finally(close);
    return { outcome: ran.ending === "unsupported" ? { kind: "unsupported", what: ran.errors } : { kind: "ran", ran } };
  });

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
