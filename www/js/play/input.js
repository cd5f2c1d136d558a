// The keys and the pointer in Play, for each kind of move.

import { press } from "../app/clicks.js";
import { isPlayersTurn } from "../app/results.js";
import { state, update } from "../app/state.js";
import { visit } from "../app/visit.js";
import { transportKeys } from "../board/transport.js";
import { infoOf, isSolvable } from "../engine/puzzle.js";
import { hint, playAim, redo, restart, undo } from "./actions.js";
import { aimAt, aimAtGroup, aimedOption, shiftAim, stepAim, turnAim } from "./aim.js";

/** @import { Keys } from "../board/mode.js" */
/** @import { Cell, Move, MoveKind } from "../engine/engine.js" */

const across = { ArrowLeft: () => shiftAim(0, -1), ArrowRight: () => shiftAim(0, 1) };
const turns = { x: () => turnAim(1), z: () => turnAim(-1) };
const previous = () => stepAim(-1);
const next = () => stepAim(1);

/** @type {Record<MoveKind, Keys>} */
const AIM_KEYS = {
  shot: { ...across, ArrowDown: playAim },
  place: { ...across, ...turns, ArrowUp: turns.x, ArrowDown: playAim },
  pick: { ArrowLeft: previous, ArrowUp: previous, ArrowRight: next, ArrowDown: next },
  turn: { ...across, ...turns, ArrowUp: () => shiftAim(-1, 0), ArrowDown: () => shiftAim(1, 0) },
};

/** @returns {Keys} */
export function playKeys() {
  const kind = infoOf(visit.puzzle).moveKind;
  const { Home, End } = transportKeys();
  return {
    ...(kind && AIM_KEYS[kind]),
    Enter: playAim,
    " ": playAim,
    Escape: () => update({ aim: null, pointed: null }),
    u: undo,
    "Ctrl+z": undo,
    y: redo,
    "Ctrl+y": redo,
    "Ctrl+Shift+z": redo,
    r: restart,
    h: () => isSolvable(visit.puzzle) && isPlayersTurn() && hint(),
    Home,
    End,
  };
}

/** The position in which the last tap aimed. @type {Move[] | null} */
let tappedPath = null;
/** Whether the finger that is down confirms that aim. */
let isConfirming = false;

/** @type {(event: PointerEvent, cell: Cell | null) => void} */
export function aimWithPointer(event, cell) {
  const kind = infoOf(visit.puzzle).moveKind;
  if (!kind) return;
  const aimBefore = state.aim;
  moveAim(kind, cell, event.type === "pointerleave");
  if (state.aim !== aimBefore) isConfirming = false;
  else if (event.type === "pointerdown") isConfirming = tappedPath === visit.path;

  const aimed = aimedOption();
  if (event.type !== "pointerup" || !cell || !aimed) return;
  tappedPath = visit.path;
  const isTouch = event.pointerType !== "mouse";
  // A finger hides what it points at, so its first tap only aims. A marble needs no more than its column.
  const needsTwoTaps = isTouch && kind !== "shot";
  const isConfirmed = isConfirming && (kind !== "place" || Math.abs(aimed.col - cell.col) <= 1);
  if (event.button === 2) turnAim(1);
  else if (event.button === 0 && (needsTwoTaps ? isConfirmed : !press.isRepeat)) playAim();
  if (isTouch) update({ pointed: null, aim: needsTwoTaps ? state.aim : null });
}

/** @type {(kind: MoveKind, cell: Cell | null, hasLeft: boolean) => void} */
function moveAim(kind, cell, hasLeft) {
  if (cell) return kind === "pick" ? aimAtGroup(cell) : aimAt(cell);
  // A pair is always aimed. A turned block hides the board, so it goes when the mouse leaves; other aims stay.
  const keepsAim = kind === "place" || (hasLeft && kind !== "turn");
  if (!keepsAim) update({ aim: null });
}
