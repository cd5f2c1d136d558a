// What a statement says of the problem's judge.

import { descriptionOf } from "../../engine/puzzle.js";
import { sourceName } from "../../locales/titles.js";
import { say } from "./words.js";

/** @param {import("../../engine/engine.js").Game} game */
export function judgeOf(game) {
  const { address, number, seconds, megabytes } = descriptionOf(game).source;
  const limits = [seconds && say.time(seconds), megabytes && say.memory(megabytes)].filter(Boolean);
  return {
    limits: limits.join(" · ") || say.noLimits,
    label: say.atJudge(sourceName(game)),
    href: address.replace("{number}", `${number}`),
  };
}
