// Where a paste goes that no box has taken. An output for the open input is checked, and intake.js opens anything else.

import { anotherProblem, loadFeature } from "../app/load-feature.js";
import { dismiss, notify } from "../app/notices.js";
import { whileReading } from "../app/reading.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { fitsLink, hasMoves } from "../engine/puzzle.js";
import { withRemote } from "../engine/remote.js";
import { LONGEST_KEPT_TEXT, ownLinksIn } from "../engine/text.js";
import { canJudgeOpenInput, openInput } from "../judge/cases/boards.js";
import { isProgram } from "../judge/programs/languages.js";
import { fragmentIn } from "../own/format.js";
import { inputOfQuestion, submitAnswer } from "../sets/question.js";
import { takeText } from "./intake.js";
import { say } from "./words.js";

const isQuestion = () => visit.isSealed && !hasMoves(visit.puzzle) && fitsLink(visit.puzzle);

export const canCheckOutput = () => !visit.problem && (isQuestion() || canJudgeOpenInput());

/** Says whether the text was used. @param {import("../engine/cases.js").Data} data */
export async function takePaste(data) {
  if (typeof data !== "string" || data.length > LONGEST_KEPT_TEXT) return takeText(data);
  if (isProgram(data) || ownLinksIn(data).length > 0 || fragmentIn(data)) return takeText(data);
  if (visit.problem && !state.dialog && !data.includes("://")) {
    (await anotherProblem()).takeInput(data);
    return true;
  }
  if (!canCheckOutput()) return takeText(data);

  // As a text box would have it.
  const text = data.replace(/\r\n?/g, "\n");
  const question = { open: isQuestion() ? inputOfQuestion() : openInput(), puzzle: visit.puzzle, text };
  const kind = await whileReading((signal) => withRemote(signal, (remote) => remote.call("kindOfText", question)));
  if (!kind) return false;
  if (kind === "other") return takeText(data);
  await takeOutput(text);
  if (kind === "grids") offerAsInput(data);
  return true;
}

/** Puts a text in the box for the open input's answers, and checks it. @param {string} text */
export async function takeOutput(text) {
  update({ dialog: null });
  if (isQuestion()) return submitAnswer(text);
  const { ready, showOutput } = await loadFeature(import("../judge/tab.js"));
  await ready();
  await showOutput(text);
}

/** @param {string} text */
function offerAsInput(text) {
  function open() {
    dismiss("takenAsOutput");
    takeText(text);
  }
  notify({
    topic: "takenAsOutput",
    about: "puzzle",
    tone: "warn",
    lines: () => [say.takenAsOutput],
    offer: { label: () => say.openAsInput, run: open },
  });
}
