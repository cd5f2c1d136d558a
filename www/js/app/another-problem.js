// The way to the user's own problems. Their feature is built on the Code screen, so it loads on demand and nothing imports it.

import { loadFeature } from "./load-feature.js";

/** @import { Entry } from "./entry.js" */
/**
 * @typedef {object} AnotherProblem
 * @property {(fragment: string, entry?: Entry | null, isWanted?: () => boolean) => Promise<void>} openAddress
 * @property {(given?: { input?: string, takesCode?: boolean }) => Promise<void>} startProblem With a first sample, or
 *   with the program that is in the editor.
 * @property {(id: string) => Promise<void>} openKept
 * @property {(file: File) => Promise<void>} openFile
 * @property {(input: string) => void} takeInput For the one that is open.
 * @property {(id: string) => () => void} deleteProblem Gives the way to undo it.
 */

/** @type {() => Promise<AnotherProblem>} */
let importFeature;

/** @param {typeof importFeature} importer */
export function useAnotherProblem(importer) {
  importFeature = importer;
}

export const anotherProblem = () => loadFeature(importFeature());
