// The board and its sentence alone, on the whole screen.

import { loadStyles } from "./load-feature.js";
import { complain } from "./notices.js";
import { state, update } from "./state.js";

/** @param {boolean} isPresenting */
function present(isPresenting) {
  document.documentElement.classList.toggle("presenting", isPresenting);
  update({ isPresenting, isWhole: isPresenting });
}

export function togglePresenting() {
  present(!state.isPresenting);
  loadStyles().catch(complain);
  // Where the browser has no full screen, or refuses it, the view still fills the window.
  if (state.isPresenting) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) present(false);
});
