// The Share dialog: links, pictures, an embed, and text.

import { boardText, ishikawaLink, judgeInput, unwrap } from "../engine/engine.js";
import { MOST_FILM_FRAMES, gifOfFilm, gifOfReplay, pngOfStep } from "../export/pictures.js";
import { currentMode } from "../modes/tabs.js";
import { fitsJudge, gameOf, groupsOf, hasMoves, hasQueue } from "../state/puzzle.js";
import { bestLine } from "../state/results.js";
import { state, update } from "../state/state.js";
import { momentAt, pause } from "../state/timeline.js";
import { fragmentOfPuzzle, fragmentOfView, lineOnShow, linkTo, visit } from "../state/visit.js";
import { button, changing, copyButton, download, message, row, switcher } from "../ui/controls.js";
import { h, region, whenChanged } from "../ui/dom.js";
import { job } from "../ui/job.js";
import { partWords } from "../wording/words.js";

/** Discord's limit on a message, the tightest among the usual chat apps. */
const LONGEST_CHAT_LINK = 2000;
const LOCAL_HOST =
  /^(localhost|.*\.(localhost|local|lan|internal)|[^.]+|(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** Chosen afresh each time that the dialog opens. */
let isChallenge = false;

const shared = () => (currentMode().isPrivate ? { ...visit, view: null } : visit);

export const title = () => partWords.share.title;

export function content() {
  pause();
  isChallenge = hasMoves(visit.puzzle) && (visit.tab === "play" || visit.tab === "build");
  // The solver may put a line on the timeline while the dialog is open.
  const more = region(h("section", { class: "stack" }), () => [state.replay, isChallenge], copyChoices);
  return [linkSection(), picturesSection(), more];
}

function linkSection() {
  const say = partWords.share;
  let current = "";
  whenChanged(
    () => [visit, isChallenge],
    () => (current = linkTo(isChallenge ? fragmentOfPuzzle("challenge") : fragmentOfView("replay", shared()))),
  );
  const link = () => current;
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
    hasMoves(visit.puzzle) &&
      switcher(
        say.link,
        [
          [false, say.replay],
          [true, say.challenge],
        ],
        () => isChallenge,
        (value) => (isChallenge = value),
      ),
    h("p", { class: "soft" }, () =>
      isChallenge ? say.challengeMeans : shared().view ? say.viewMeans : say.replayMeans(state.cursor),
    ),
    row(box, copyButton(say.copyLink, link, { class: "primary", autofocus: true })),
    LOCAL_HOST.test(location.hostname) && message("warn", say.local),
    changing(
      () => [link()],
      () => [link().length > LONGEST_CHAT_LINK && message("warn", say.tooLong(link().length, LONGEST_CHAT_LINK))],
    ),
  );
}

function picturesSection() {
  const say = partWords.share;
  // With no move on the timeline there would be nothing to see, so the solver's line stands in.
  const solution = () => (!visit.view && lineOnShow().length === 0 && bestLine()?.length ? bestLine() : null);
  const film = currentMode().film?.();
  let done = 0;
  /** @param {number} fraction */
  function keepGoing(fraction) {
    done = fraction;
    update();
    // Closing the dialog cancels.
    return trigger.isConnected;
  }
  const { trigger, failure, isRunning } = job(
    () =>
      film
        ? say.gifOfFilm(film.length > MOST_FILM_FRAMES && MOST_FILM_FRAMES)
        : solution()
          ? say.gifOfSolution
          : say.gif,
    (remote) =>
      film ? gifOfFilm(remote, film, keepGoing) : gifOfReplay(remote, solution() ?? lineOnShow(), keepGoing),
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
    src: linkTo(isChallenge ? fragmentOfPuzzle("challenge") : fragmentOfView("embed", shared())),
    title: "Chainfall",
    width: 480,
    height: isChallenge ? 680 : 560,
    loading: "lazy",
    style: "border: 0; max-width: 100%",
  });
  return frame.outerHTML;
}

function copyChoices() {
  const say = partWords.share;
  const { puzzle } = visit;
  const isFromSimulator = hasQueue(puzzle) || Boolean(groupsOf(puzzle)?.hiddenRows);
  const foreign = isFromSimulator
    ? ishikawaLink({ puzzle, moves: isChallenge ? [] : lineOnShow(), step: null, mode: "replay" })
    : null;
  const small = { class: "small" };
  return [
    h("h3", {}, say.copyAs),
    row(
      copyButton(say.embed, embedSnippet, small),
      copyButton(say.boardText, () => unwrap(boardText(gameOf(puzzle), momentAt(state.cursor).board)), small),
      fitsJudge(puzzle) && copyButton(say.judgeInput, () => unwrap(judgeInput(puzzle)), small),
      foreign?.ok && copyButton(say.ishikawa, () => foreign.value, small),
    ),
    foreign && !foreign.ok && h("p", { class: "soft" }, say.noIshikawa(partWords.problem(foreign.error))),
  ];
}
