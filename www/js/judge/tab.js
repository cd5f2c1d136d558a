// The Code tab, where a problem is read, solved and judged. code-screen.js lays it out.
//
// Judge my code starts in judging.js. stress-test.js runs the program on the inputs that the engine asks for, and
// verdict.js shows the result. Run starts in console.js.

import { aboutCard } from "../app/about.js";
import { provided } from "../app/controls.js";
import { loadAllGames } from "../app/load-games.js";
import { togglePresenting } from "../app/presenting.js";
import { switchTab } from "../app/session.js";
import { state } from "../app/state.js";
import { visit } from "../app/visit.js";
import { sealed } from "../board/mode.js";
import { progressRow, replayStatus } from "../board/status.js";
import { transport, transportKeys } from "../board/transport.js";
import { infoOf } from "../engine/puzzle.js";
import { leave } from "../lesson/route.js";
import { codeScreen, isBoardInSight } from "./code-screen.js";
import { debuggerKeys, debuggerMode } from "./debugger/mode.js";
import { isWatching } from "./debugger/session.js";
import { notePaste } from "./editor/other-problem.js";
import { checkPasted } from "./manual/check.js";
import { closeManual } from "./manual/state.js";
import { problemOf } from "./problems.js";
import { startProgram } from "./programs/current.js";
import { warmUp } from "./run.js";
import { showPane } from "./screen/panes.js";

/** @import { Keys, Mode } from "../board/mode.js" */

// The offline copy leaves the judge out until it is used. With no service worker, `ready` never settles.
navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the judge"));

/** Pasted code may turn out to be for any problem. */
export const ready = loadAllGames;

/** The board's card shows only if it has controls: for other cases, or for floating cells. */
function panel() {
  const hasControls = () => (visit.source?.count ?? 0) > 1 || infoOf(visit.puzzle).waitsToFall;
  return provided(hasControls, () => aboutCard());
}

/** While the board is out of sight, its keys are left to the browser, which scrolls by them. @param {Keys} keys */
const ofBoard = (keys) => (isBoardInSight() ? keys : {});

/** @type {Mode} */
export const mode = {
  screen: codeScreen,
  status: replayStatus,
  under: () => progressRow(),
  dock: () => transport(),
  keys: () => ofBoard(transportKeys()),
  panel,
  // Code can be judged on our own inputs without giving the open challenge away.
  whileSealed: { ...sealed, screen: codeScreen, panel },
};

/** The recording of the user's program on the board, with the editor beside it. @type {Mode} */
const watching = {
  ...debuggerMode,
  screen: codeScreen,
  keys: () => ({ ...debuggerKeys, ...ofBoard(debuggerMode.keys()) }),
};

/** A recording stays in the tab that made it. */
export const modeOfView = () => (isWatching() ? watching : null);

/** Leaves presenting and any recording, which would hide the editor. */
function showEditorSide() {
  if (state.isPresenting) togglePresenting();
  switchTab("code");
  if (visit.view) leave();
  showPane("editor");
}

/** Puts a pasted or dropped program in the editor. */
export function showProgram(/** @type {string} */ source, name = "") {
  const { language } = startProgram(source, name);
  notePaste();
  warmUp(language, problemOf());
  closeManual();
  showEditorSide();
}

/** Checks a pasted or dropped output under "I'll run it myself". @param {string} text */
export async function showOutput(text) {
  showEditorSide();
  await checkPasted(text);
}
