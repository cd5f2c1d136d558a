// The Problem pane of the user's own problem: its title, samples, right program and generator.

import { changing, field, iconButton, row, section, smallButton, soft, stack } from "../app/controls.js";
import { effect, follow, h } from "../app/dom.js";
import { UndoDeletes } from "../app/undo-deletes.js";
import { changeVisit, visit } from "../app/visit.js";
import { sideBySide } from "../judge/cases/views.js";
import { currentProgram, hasSource } from "../judge/programs/current.js";
import { notSavedNote } from "../judge/programs/notes.js";
import { say as statementWords } from "../judge/statement/words.js";
import { say as judgeWords } from "../judge/words.js";
import { codeBox, textBox } from "./boxes.js";
import { LONGEST_TITLE, MOST_SAMPLES, NO_SAMPLE } from "./format.js";
import { generatorSection } from "./generator.js";
import { asInput } from "./given.js";
import { changeProblem, contentOf, isUnsaved, keptProblem } from "./store.js";
import { say } from "./words.js";

/** @import { Child } from "../app/dom.js" */
/** @import { Problem } from "../judge/problem.js" */
/** @import { Sample } from "./format.js" */

/** @type {(problem: Problem, runSample: (input: string) => void) => HTMLElement} */
export function setupView(problem, runSample) {
  const { id } = problem;
  // The frame shows the title.
  effect(() => {
    const isBehind = visit.problem?.id === id && visit.problem.title !== problem.title();
    if (isBehind) changeVisit({ problem: { id, title: problem.title() } });
  });
  // A problem is kept from its first text on, and that may be the code in the editor.
  follow(
    () => currentProgram(id),
    (program) => hasSource(program) && !keptProblem(id) && changeProblem(id, {}),
  );
  /** @type {HTMLInputElement} */
  const title = h("input", {
    maxlength: LONGEST_TITLE,
    placeholder: say.titleExample,
    value: () => contentOf(id).title,
    oninput: () => changeProblem(id, { title: title.value }),
  });
  return h(
    "div",
    { class: "stack statement own-problem" },
    h("div", { hidden: () => !isUnsaved(id) }, notSavedNote(say.notSaved)),
    h("p", {}, say.introduction),
    field(say.title, title),
    samplesSection(id, runSample),
    section(h("h2", {}, say.right.name), soft(say.right.gives), codeBox(id, "right")),
    generatorSection(problem),
  );
}

/** @type {(id: string, runSample: (input: string) => void) => Child} */
function samplesSection(id, runSample) {
  const samples = () => contentOf(id).samples;
  /** @type {(index: number, count: number, ...added: Sample[]) => void} */
  function splice(index, count, ...added) {
    changeProblem(id, { samples: samples().toSpliced(index, count, ...added) });
  }
  const undoDeletes = new UndoDeletes();

  /** @param {number} index */
  function sampleView(index) {
    const sample = () => samples()[index] ?? NO_SAMPLE;
    /** @type {(name: keyof Sample, label: string) => HTMLElement} */
    function box(name, label) {
      const change = (/** @type {string} */ text) => splice(index, 1, { ...sample(), [name]: text });
      const text = textBox(() => sample()[name], change, { rows: 4, "data-sample-box": name });
      return field(label, text);
    }
    function remove() {
      const removed = sample();
      undoDeletes.add(() => splice(index, 0, removed));
      splice(index, 1);
    }
    const run = smallButton(judgeWords.run, () => runSample(asInput(sample().input)), {
      "aria-label": statementWords.runSample(index + 1),
    });
    return h(
      "section",
      { class: "sample" },
      row(h("h2", {}, statementWords.sample(index + 1)), run, iconButton("close", say.removeSample(index + 1), remove)),
      sideBySide(box("input", judgeWords.input), box("output", say.expected)),
    );
  }

  const hasRoom = () => samples().length < MOST_SAMPLES;
  return stack(
    changing(
      () => [samples().length],
      () => samples().map((_, index) => sampleView(index)),
    ),
    row(
      smallButton(say.addSample, () => splice(samples().length, 0, NO_SAMPLE), { usable: hasRoom }),
      undoDeletes.button(hasRoom),
    ),
  );
}
