// A worker's jobs for the Code tab.

import { unwrap } from "../engine/failures.js";
import { engineModule } from "../engine/modules.js";

/** @import { Contrast, Game, NeededEdit, Next, ProgramIo, Puzzle, Ran, Recorded } from "../../pkg/engine.js" */
/** @import { SourceLanguage, StressPlan, StressTest } from "../../pkg/engine.js" */
/** @import { Failure } from "./problem.js" */

/** @type {(source: string, game: Game) => Promise<Game | null>} */
export const likelierGame = async (source, game) => unwrap((await engineModule()).likelierGame(source, game));

export const knownMistakes = async (/** @type {Game} */ game) => unwrap((await engineModule()).knownMistakes(game));

/** @type {(game: Game, mistake: string) => Promise<Contrast | null>} */
export const demonstrate = async (game, mistake) => unwrap((await engineModule()).demonstrate(game, mistake));

/** @type {(puzzle: Puzzle, mistake: string, variant: number) => Promise<Contrast | null>} */
export const contrast = async (puzzle, mistake, variant) =>
  unwrap((await engineModule()).contrast(puzzle, mistake, variant));

export const analyse = async (/** @type {Recorded} */ recorded) => unwrap((await engineModule()).analyse(recorded));

/** @type {(game: Game | null, language: SourceLanguage, source: string) => Promise<NeededEdit[]>} */
export const neededEdits = async (game, language, source) =>
  unwrap((await engineModule()).neededEdits(game, language, source));

/** @type {(game: Game | null, language: SourceLanguage, source: string) => Promise<ProgramIo>} */
export const programIo = async (game, language, source) =>
  unwrap((await engineModule()).programIo(game, language, source));

/** @type {(game: Game, extension: string) => Promise<string | null>} */
export const usualProgram = async (game, extension) => unwrap((await engineModule()).usualProgram(game, extension));

/** @typedef {Pick<StressTest, "absorb" | "stop" | "free"> & { wants(): Next<Failure> }} AnyStressTest */

/** Those under way, by id. A class's files may be judged while the user's own code is. @type {Record<number, AnyStressTest>} */
const stressTests = {};
let lastId = 0;

/** Gives its id. @param {AnyStressTest} test */
export function addStressTest(test) {
  stressTests[++lastId] = test;
  return lastId;
}

/** A given input that is refused, such as a damaged one from storage, is left out. @param {StressPlan} plan */
export async function startStressTest(plan) {
  const { StressTest } = await engineModule();
  const started = StressTest.start(plan);
  return addStressTest(unwrap(started.ok ? started : StressTest.start({ ...plan, given: undefined })));
}

/** @type {(id: number) => Next<Failure>} */
export const nextRun = (id) => stressTests[id].wants();

/** @type {(id: number, ran: Ran, elapsedMs: number) => Next<Failure>} */
export function absorbRun(id, ran, elapsedMs) {
  unwrap(stressTests[id].absorb(ran, elapsedMs));
  return nextRun(id);
}

/** @param {number} id */
export function stopStressTest(id) {
  stressTests[id].stop();
  return nextRun(id);
}

/** It is gone already if its worker has crashed. @param {number} id */
export function dropStressTest(id) {
  stressTests[id]?.free();
  delete stressTests[id];
}
