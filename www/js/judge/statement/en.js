// The words around a statement, in English.

/** @import { OfNumber, OfText } from "../../locales/helpers/format.js" */

export const en = {
  time: /** @type {OfNumber} */ ((seconds) => `Time limit ${seconds} s`),
  memory: /** @type {OfNumber} */ ((megabytes) => `Memory ${megabytes} MB`),
  noLimits: "We do not know this judge's time and memory limits.",
  atJudge: /** @type {OfText} */ ((source) => `Open at ${source}`),
  rules: "Rules",
  input: "Input",
  output: "Output",
  limits: "Limits",
  sample: /** @type {OfNumber} */ ((number) => `Sample ${number}`),
  moreSamples: "More samples",
  run: "Run",
  runSample: /** @type {OfNumber} */ ((number) => `Run sample ${number}`),
  replay: "Replay",
  replaySample: /** @type {OfNumber} */ ((number) => `Replay sample ${number}`),
  approach: "Approach",
  solution: "The usual solution",
  onlyInPython: "We have this one in Python only.",
  copy: "Copy",
  mistakes: "Common mistakes",
  ownPage: "Open as a separate page",
  all: "All problems",
  solve: "Solve it here",
  open: "Watch it step by step",
};
