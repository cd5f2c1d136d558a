// What a picture can show: the steps of a line, or a lesson's small ones. A PNG is one frame of a clip, and a GIF a range.

import { state } from "../app/state.js";
import { MOTION_MS, momentOf } from "../app/timeline.js";
import { lineOnShow, visit } from "../app/visit.js";
import { currentMode } from "../board/mode.js";
import { endSentence, stepSentence } from "../board/sentences.js";
import { bare } from "../board/step.js";
import { replay, unwrap } from "../engine/engine.js";
import { hasMoves } from "../engine/puzzle.js";

/** @import { Frame, FrameSequence } from "../board/mode.js" */
/** @import { Move } from "../engine/engine.js" */
/** @typedef {{ first: number, last: number }} Range */
/**
 * @typedef {object} Clip
 * @property {number} shown The step that is on the screen.
 * @property {number} last
 * @property {Range} usual What a GIF has unless the user chooses otherwise.
 * @property {(step: number) => (Frame & { motionMs: number, restMs: number })[]} framesOf Each moves, and then rests.
 */

const REST_MS = { first: 1000, between: 600, small: 1100 };
/** A lesson can have thousands of small steps, and a simulation half a million steps. */
const USUAL_LENGTH = { smallSteps: 300, steps: 2000 };

/** @type {(line?: Move[]) => Clip} */
export function clipOnShow(line = lineOnShow()) {
  const sequence = currentMode().sequence?.();
  return sequence ? clipOfSequence(sequence) : clipOfLine(line);
}

/** @type {(sequence: FrameSequence) => Clip} */
function clipOfSequence({ index, length, frame }) {
  const first = Math.max(0, Math.min(index, length - USUAL_LENGTH.smallSteps));
  return {
    shown: index,
    last: length - 1,
    usual: { first, last: Math.min(length, first + USUAL_LENGTH.smallSteps) - 1 },
    framesOf: (step) => [{ ...frame(step), motionMs: 0, restMs: REST_MS.small }],
  };
}

/** The last step has a second frame, of the bare final board. @type {(moves: Move[]) => Clip} */
function clipOfLine(moves) {
  const { puzzle } = visit;
  const notes = currentMode().notes?.() ?? [];
  // A board with no moves has only the replay on show, which may be too large to hold twice.
  const played = hasMoves(puzzle) ? unwrap(replay(puzzle, moves)) : state.replay;
  const last = played.length - 1;
  /** @param {number} step */
  function framesOf(step) {
    const picture = momentOf(played, step, puzzle.board);
    const frame = {
      picture,
      sentence: stepSentence(puzzle, moves, picture.step),
      notes,
      motionMs: MOTION_MS[picture.step.id.phase],
      restMs: step > 0 ? REST_MS.between : REST_MS.first,
    };
    if (step < last) return [frame];
    const sentence = endSentence(puzzle, picture.tally, played.outcome);
    return [frame, { ...frame, picture: bare(picture.board, picture.marks), sentence, motionMs: 0 }];
  }
  return { shown: state.cursor, last, usual: { first: 0, last: Math.min(last, USUAL_LENGTH.steps) }, framesOf };
}
