// The words of the Share dialog. The Korean is model-written.

import { fileSize } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  more: "More: challenge, pictures, embed",
  holdsAll: (count) => `All ${count} boards are included.`,
  viewMeans: "The link opens exactly what you see now.",
  gifOfCodeSteps: "GIF of these code steps",
  scope: "What to share",
  allBoards: (count) => `All ${count} boards`,
  thisBoard: "This board",
  titles: "Title, note and more boards",
  setTitle: "Title of the set",
  /** @type {(number: number | null) => string} */
  titleOf: (number) => (number ? `Title ${number}` : "Title"),
  /** @type {(number: number | null) => string} */
  noteOf: (number) => (number ? `Note ${number}` : "Note"),
  moveUp: (number) => `Move board ${number} up`,
  leaveOut: (number) => `Leave out board ${number}`,
  addBoard: (number) => `Add your board ${number}`,
  addBoards: "Add a board that you have built:",
  howToAdd: "To send several boards, paste their inputs or links together. Boards that you build can be added here.",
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
  estimate: (bytes, seconds) => `About ${fileSize(bytes)}, and ${seconds} s to make.`,
  large: "Many sites refuse a file that large; fewer steps make a smaller one.",
  element: "Player element",
  link: "Link",
  replay: "Replay",
  challenge: "Challenge",
  replayMeans: (step) =>
    `The link opens this replay ${step ? `at step ${step}` : "from the start"}. Nothing is uploaded.`,
  challengeMeans: "The link opens this as a challenge, with the solution hidden. Nothing is uploaded.",
  copyLink: "Copy link",
  local: "Others cannot open this local address, but they can paste the link into any Chainfall page.",
  tooLong: (length, most) =>
    `This link has ${length} characters, and some chat apps cut at ${most}. Send it in a file instead.`,
  tooLarge: "This board is too large for a link. Send its input as a file, which opens when it is dropped on the page.",
  refused: {
    damaged: "The report in this link cannot be read, so only its board is open. Ask for the link again.",
    newer: "This link was made by a newer version of Chainfall. Reload the page.",
  },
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

/** @type {typeof en} */
const ko = {
  more: "더 보기: 도전 문제, 이미지, 블로그 삽입",
  holdsAll: (count) => `보드 ${count}개가 모두 담깁니다.`,
  viewMeans: "지금 보는 화면 그대로 열리는 링크입니다.",
  gifOfCodeSteps: "코드 실행 과정 GIF",
  scope: "공유 범위",
  allBoards: (count) => `보드 ${count}개 모두`,
  thisBoard: "이 보드만",
  titles: "제목, 메모, 보드 추가",
  setTitle: "문제집 제목",
  titleOf: (number) => (number ? `제목 ${number}` : "제목"),
  noteOf: (number) => (number ? `메모 ${number}` : "메모"),
  moveUp: (number) => `${number}번 보드 위로 이동`,
  leaveOut: (number) => `${number}번 보드 빼기`,
  addBoard: (number) => `내 보드 ${number} 추가`,
  addBoards: "직접 만든 보드 추가:",
  howToAdd: "여러 보드를 보내려면 입력이나 링크를 한꺼번에 붙여넣으세요. 직접 만든 보드는 여기서 추가할 수 있습니다.",
  limits: (title, note, boards) => `제목은 ${title}자, 메모는 ${note}자, 보드는 ${boards}개까지 담을 수 있습니다.`,
  barePng: "보드만(투명 배경)",
  roundPng: "전후 비교",
  before: "전",
  whatGoes: "사라지는 칸",
  after: "후",
  animation: "움직이는 GIF",
  first: "시작 단계",
  last: "끝 단계",
  estimate: (bytes, seconds) => `크기는 약 ${fileSize(bytes)}, 만드는 데 약 ${seconds}초 걸립니다.`,
  large: "용량이 커서 올릴 수 없는 사이트가 많습니다. 단계를 줄이면 용량도 줄어듭니다.",
  element: "플레이어 태그",
  link: "링크",
  replay: "리플레이",
  challenge: "도전 문제",
  replayMeans: (step) =>
    `리플레이가 ${step ? `${step}단계` : "처음"}부터 열리는 링크입니다. 서버에는 아무것도 올라가지 않습니다.`,
  challengeMeans: "정답을 가린 채 열리는 링크입니다. 서버에는 아무것도 올라가지 않습니다.",
  copyLink: "링크 복사",
  local: "로컬 주소라서 다른 사람은 바로 열 수 없습니다. 대신 아무 Chainfall 페이지에나 붙여넣으면 열립니다.",
  tooLong: (length, most) =>
    `링크가 ${length}자입니다. 일부 메신저에서는 ${most}자를 넘으면 잘리니 파일에 담아 보내세요.`,
  tooLarge:
    "보드가 너무 커서 링크에 담을 수 없습니다. 입력을 파일로 보내세요. 받은 파일을 페이지에 끌어다 놓으면 열립니다.",
  refused: {
    damaged: "링크에 담긴 결과를 읽을 수 없어 보드만 열었습니다. 링크를 다시 받으세요.",
    newer: "더 최신 버전의 Chainfall에서 만든 링크입니다. 새로고침하세요.",
  },
  pictures: "이미지",
  puzzlePng: "문제 PNG",
  noStepsInChallenge: "풀이 과정을 PNG나 GIF로 만들려면 ‘리플레이’를 고르세요.",
  stepPng: "현재 단계 PNG",
  gif: "리플레이 GIF",
  gifOfSolution: "풀이 GIF",
  copyAs: "다른 형식으로 복사",
  embed: "블로그 삽입 코드",
  puzzleText: "보드 텍스트",
  stepText: "현재 단계 텍스트",
  judgeInput: "입력 형식",
  siteLink: (site) => `${site} 링크`,
  noSiteLink: (sites, reason) => `이 퍼즐은 ${sites.join(", ")} 링크로 만들 수 없습니다. ${reason}`,
};

export const say = wordTable({ en, ko });
