// The problems' longer texts, which a first picture does without.

import * as bricks from "./game-details/bricks.js";
import * as friends from "./game-details/friends.js";
import * as mooyo from "./game-details/mooyo.js";
import * as puyo from "./game-details/puyo.js";
import * as ruins from "./game-details/ruins.js";
import * as shared from "./game-details/shared.js";
import * as shark from "./game-details/shark.js";
import { gameFiles } from "./games.js";
import { words } from "./words.js";

/** @import { Game } from "../engine/engine.js" */
/** @import { GameDetails, Illustration } from "./helpers/types.js" */

/** @type {Record<string, { en: GameDetails, ko: GameDetails, illustration: Illustration }>} */
const DETAILS = { bricks, friends, mooyo, puyo, ruins, shark };

/** The Korean of the mistakes and of the lessons' sentences. The engine gives their English. */
export const KOREAN = [shared, ...Object.values(DETAILS)].map(({ ko }) => ko);
// These are maps since an id may come from a link, and must not find what every object inherits.
const MISTAKES = new Map(KOREAN.flatMap(({ mistakes = {} }) => Object.entries(mistakes)));
const TRACE = new Map(KOREAN.flatMap(({ trace = {} }) => Object.entries(trace)));

/** A simulation has all its words in one file. @param {Game} game */
export function statementOf(game) {
  const file = DETAILS[game] ?? gameFiles[game];
  return { ...file[words.language].statement, illustration: file.illustration };
}

/** @type {(id: string, english: string) => string} */
export const mistakeSentence = (id, english) => (words.language === "ko" && MISTAKES.get(id)) || english;

export const koreanTraceTemplate = (/** @type {string} */ code) => TRACE.get(code) ?? code;
