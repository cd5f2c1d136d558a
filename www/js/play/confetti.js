// A burst of tiles over the board, for a win.

import { h } from "../app/dom.js";
import { RAINBOW } from "../board/palette.js";

const PIECES = 70;

export function throwConfetti() {
  const well = document.querySelector(".well");
  if (!well) return;
  const sky = well.appendChild(h("div", { class: "confetti" }));
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = sky.appendChild(h("i", { style: `background: ${RAINBOW[index % RAINBOW.length]}` }));
    const across = (Math.random() - 0.5) * sky.clientWidth;
    const up = (0.3 + Math.random() * 0.65) * sky.clientHeight;
    const frames = [
      { translate: "0 0", rotate: "0turn", easing: "cubic-bezier(.1,.7,.4,1)" },
      { translate: `${across * 0.7}px ${-up}px`, offset: 0.35, opacity: 1, easing: "ease-in" },
      { translate: `${across}px 0`, rotate: `${Math.random() * 6 - 3}turn`, opacity: 0 },
    ];
    return piece.animate(frames, { duration: 1300 + Math.random() * 700, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
