// The Share dialog: links, pictures, an embed, and text.

import { boardText, ishikawaLink, judgeInput, unwrap } from "../engine/engine.js";
import { fitsJudge, gameOf, groupsOf, hasMoves, hasQueue } from "../state/puzzle.js";
import { fragmentOfPuzzle, fragmentOfView, linkTo } from "../state/session.js";
import { state, update } from "../state/state.js";
import { momentAt, pause } from "../state/timeline.js";
import { gifOfReplay, pngOfStep } from "../export/pictures.js";
import { button, changing, copyButton, download, message, row, switcher } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { job } from "../ui/job.js";
import { words } from "../wording/words.js";

/** Discord's limit on a message, the tightest among the usual chat apps. */
const LONGEST_CHAT_LINK = 2000;
const LOCAL_HOST =
  /^(localhost|.*\.(localhost|local|lan|internal)|[^.]+|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

let isChallenge = false;

export function content() {
  pause();
  isChallenge = hasMoves(state.puzzle) && (state.tab === "play" || state.tab === "build");
  return [linkSection(), picturesSection(), moreSection()];
}

function linkSection() {
  const say = words.share;
  const links = { replay: linkTo(fragmentOfView("replay")), challenge: linkTo(fragmentOfPuzzle("challenge")) };
  const link = () => (isChallenge ? links.challenge : links.replay);
  /** @type {HTMLInputElement} */
  const box = h("input", {
    readonly: true,
    class: "field",
    "aria-label": say.link,
    value: link,
    onfocus: () => box.select(),
  });
  return h(
    "section",
    { class: "stack" },
    hasMoves(state.puzzle) &&
      switcher(
        say.link,
        [
          [false, say.replay],
          [true, say.challenge],
        ],
        () => isChallenge,
        (value) => (isChallenge = value),
      ),
    h("p", { class: "soft" }, () => (isChallenge ? say.challengeMeans : say.replayMeans(state.cursor))),
    row(box, copyButton(say.copyLink, link, { class: "primary", autofocus: true })),
    LOCAL_HOST.test(location.hostname) && message("warn", say.local),
    changing(
      () => [link()],
      () => [link().length > LONGEST_CHAT_LINK && message("warn", say.tooLong(link().length, LONGEST_CHAT_LINK))],
    ),
  );
}

function picturesSection() {
  const say = words.share;
  // With no move on the timeline there would be nothing to see, so the solver's line stands in.
  const solution = state.moves.length === 0 && state.best?.line?.length ? state.best.line : null;
  let done = 0;
  /** @param {number} fraction */
  function keepGoing(fraction) {
    done = fraction;
    update();
    // Closing the dialog cancels.
    return trigger.isConnected;
  }
  const { trigger, failure, isRunning } = job(
    solution ? say.gifOfSolution : say.gif,
    (remote) => gifOfReplay(remote, solution ?? state.moves, keepGoing),
    (gif) => download("chainfall.gif", gif),
  );
  const savePng = async () => download(`chainfall-step-${state.cursor}.png`, await pngOfStep());
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, say.pictures),
    row(button(say.png, savePng), trigger),
    h("progress", { "aria-label": say.gif, hidden: () => !isRunning(), value: () => done }),
    failure,
  );
}

/** A challenge needs the controls of the whole page, and an embedded replay would give it away. */
function embedSnippet() {
  const frame = h("iframe", {
    src: linkTo(isChallenge ? fragmentOfPuzzle("challenge") : fragmentOfView("embed")),
    title: "Chainfall",
    width: 480,
    height: isChallenge ? 680 : 560,
    loading: "lazy",
    style: "border: 0; max-width: 100%",
  });
  return frame.outerHTML;
}

function moreSection() {
  const say = words.share;
  const { puzzle, moves } = state;
  const isPuyoPuzzle = hasQueue(puzzle) || Boolean(groupsOf(puzzle)?.hiddenRows);
  // The placements would give the solution away, unless they are what is being watched.
  const foreign = isPuyoPuzzle
    ? ishikawaLink({ puzzle, moves: state.tab === "watch" ? moves : [], step: null, mode: "replay" })
    : null;
  const small = { class: "small" };
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, say.copyAs),
    row(
      copyButton(say.embed, embedSnippet, small),
      copyButton(say.boardText, () => unwrap(boardText(gameOf(puzzle), momentAt(state.cursor).board)), small),
      fitsJudge(puzzle) && copyButton(say.judgeInput, () => unwrap(judgeInput(puzzle)), small),
      foreign?.ok && copyButton(say.ishikawa, () => foreign.value, small),
    ),
    foreign && !foreign.ok && h("p", { class: "soft" }, say.noIshikawa(words.problem(foreign.error))),
  );
}
