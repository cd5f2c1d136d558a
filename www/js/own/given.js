// What a problem's content gives to run: its samples as a judge would set them, and its programs.

import { plainText } from "../engine/text.js";
import { RUN_LIMIT_MS, withIo } from "../judge/run.js";
import { prepare } from "../judge/runners/runner.js";
import { say } from "./words.js";

/** @import { Prepared, Watch } from "../judge/runners/runner.js" */
/** @import { Code, Content } from "./format.js" */

/** A judge's input ends with a line break, and some programs count on it. @param {string} text */
export const asInput = (text) => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

/** Those that have an input, each with its number on the screen. @param {Content} content */
export const samplesOf = ({ samples }) =>
  samples
    .map(({ input, output }, index) => ({
      number: index + 1,
      input: asInput(plainText(input)),
      expected: output.trim() ? plainText(output) : null,
    }))
    .filter(({ input }) => input.trim() !== "");

/** @type {(content: Content, input: string) => ReturnType<typeof samplesOf>[number] | undefined} */
export const sampleWith = (content, input) => samplesOf(content).find((sample) => sample.input.trim() === input.trim());

/**
 * The editor does not show this code, and not every compiler's message names the line, so the line is put before it.
 * @type {(code: Code, watch: Watch) => Promise<Prepared>}
 */
export async function prepareCode(code, watch) {
  const prepared = await prepare(await withIo(code, null), watch);
  if (prepared.kind !== "compileError" || prepared.line === null) return prepared;
  return { ...prepared, message: `${say.errorAt(prepared.line)}\n${prepared.message}` };
}

/**
 * Runs it once. `error` says why it did not finish, and is null if it did.
 * @type {(code: Code, input: string, args: string[], watch: Watch) => Promise<{ output: string, error: string | null }>}
 */
export async function runCode(code, input, args, watch) {
  const prepared = await prepareCode(code, watch);
  if (prepared.kind === "compileError") return { output: "", error: prepared.message };
  if (prepared.kind === "unsupported") return { output: "", error: prepared.what };
  const { ending, output, errors } = await prepared.run(input, RUN_LIMIT_MS, undefined, args).finally(prepared.close);
  if (ending === "done") return { output, error: null };
  return { output, error: ending === "timedOut" || ending === "flooded" ? say.defects[ending] : errors };
}
