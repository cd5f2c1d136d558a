// The view of the user's own program: its recording on the board, with the editor beside it.

import { codeScreen, forBoardPane } from "./code-screen.js";
import { debuggerKeys, debuggerMode } from "./debugger/mode.js";
import { isWatching } from "./debugger/session.js";

/** @type {import("../board/mode.js").Mode} */
const watching = {
  ...debuggerMode,
  screen: codeScreen,
  keys: () => ({ ...debuggerKeys, ...forBoardPane(debuggerMode.keys)() }),
};

/** A recording stays in the tab that made it. */
export const modeOfView = () => (isWatching() ? watching : null);
