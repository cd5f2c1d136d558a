// What a problem's content gives to run: its samples as a judge would set them, and its programs.

import { plainText } from "../engine/text.js";
import { withIo } from "../judge/run.js";
import { prepare } from "../judge/runners/runner.js";

/** @import { Prepared, Program, Watch } from "../judge/runners/runner.js" */
/** @import { Code, Content } from "./format.js" */

export const isGiven = (/** @type {Code} */ { source }) => source.trim() !== "";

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

/** @type {(code: Code, watch: Watch, recorder?: Program["recorder"]) => Promise<Prepared>} */
export async function prepareCode(code, watch, recorder) {
  return prepare({ ...(await withIo(code, null)), recorder }, watch);
}
