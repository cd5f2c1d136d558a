// The sentence of a small step. The engine writes the English, and gives the event's id and values for the Korean.

import { koreanTraceTemplate } from "../locales/game-details.js";
import { fill } from "../locales/helpers/format.js";
import { words } from "../locales/words.js";
import { say } from "./words.js";

/** @import { View } from "../../pkg/engine.js" */

/** @param {View} view */
export function sentenceOf({ beat, event, params }) {
  if (words.language === "en") return beat.sentence;
  const values = { ...beat.variables, ...params, times: beat.times, side: say.sides[sideOf(beat.variables)] };
  const [once, repeated] = [koreanTraceTemplate(event)].flat();
  return fill(beat.times > 1 ? repeated : once, values);
}

/** Where the neighbour `[nr][nc]` lies from the cell `[r][c]`. @param {View["beat"]["variables"]} variables */
function sideOf({ r, c, nr, nc }) {
  if (nr !== r) return nr < r ? "up" : "down";
  return nc < c ? "left" : "right";
}
