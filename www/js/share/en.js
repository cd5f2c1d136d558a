// The words of the Share dialog, in English.

import { fileSize } from "../locales/helpers/format.js";

/** @import { OfNumber, OfNumbers } from "../locales/helpers/format.js" */

export const en = {
  more: "More: challenge, pictures, embed",
  holdsAll: /** @type {OfNumber} */ ((count) => `All ${count} boards are included.`),
  viewMeans: "The link opens exactly what you see now.",
  gifOfFilm: "GIF of these code steps",
  scope: "What to share",
  allBoards: /** @type {OfNumber} */ ((count) => `All ${count} boards`),
  thisBoard: "This board",
  titles: "Title, note and more boards",
  setTitle: "Title of the set",
  /** @type {(number: number | null) => string} */
  titleOf: (number) => (number ? `Title ${number}` : "Title"),
  /** @type {(number: number | null) => string} */
  noteOf: (number) => (number ? `Note ${number}` : "Note"),
  moveUp: /** @type {OfNumber} */ ((number) => `Move board ${number} up`),
  leaveOut: /** @type {OfNumber} */ ((number) => `Leave out board ${number}`),
  addBoard: /** @type {OfNumber} */ ((number) => `Add your board ${number}`),
  addBoards: "Add a board that you have built:",
  howToAdd: "To send several boards, paste their inputs or links together. Boards that you build can be added here.",
  /** @type {(title: number, note: number, boards: number) => string} */
  limits: (title, note, boards) =>
    `A title can have ${title} characters and a note ${note}. A link holds up to ${boards} boards.`,
  barePng: "Board only, transparent",
  roundPng: "Before and after",
  before: "Before",
  whatGoes: "Removed",
  after: "After",
  animation: "Animated GIF",
  first: "From step",
  last: "To step",
  estimate: /** @type {OfNumbers} */ ((bytes, seconds) => `About ${fileSize(bytes)}, and ${seconds} s to make.`),
  large: "Many sites refuse a file that large; fewer steps make a smaller one.",
  element: "Player element",
  title: "Share",
  link: "Link",
  replay: "Replay",
  challenge: "Challenge",
  replayMeans: /** @type {OfNumber} */ (
    (step) => `The link opens this replay ${step ? `at step ${step}` : "from the start"}. Nothing is uploaded.`
  ),
  challengeMeans: "The link opens this as a challenge, with the solution hidden. Nothing is uploaded.",
  copyLink: "Copy link",
  local: "Others cannot open this local address, but they can paste the link into any Chainfall page.",
  tooLong: /** @type {OfNumbers} */ (
    (length, most) =>
      `This link has ${length} characters, and some chat apps cut at ${most}. Send it in a file instead.`
  ),
  tooLarge: "This board is too large for a link. Send its input as a file, which opens when it is dropped on the page.",
  pictures: "Pictures",
  puzzlePng: "PNG of the puzzle",
  noStepsInChallenge: "For a picture or a GIF of the steps, choose Replay.",
  stepPng: "PNG of this step",
  gif: "GIF of the replay",
  gifOfSolution: "GIF of the solution",
  copyAs: "Copy as",
  embed: "Embed for a blog",
  puzzleText: "The board as text",
  stepText: "This step as text",
  judgeInput: "Judge input",
  /** @type {(site: string) => string} */
  siteLink: (site) => `${site} link`,
  /** @type {(sites: string[], reason: string) => string} */
  noSiteLink: (sites, reason) => `There is no ${sites.join(" or ")} link for this puzzle. ${reason}`,
};
