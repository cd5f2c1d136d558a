// The words of the user's own problems. The Korean is model-written.

import { abridged, counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @typedef {(yours: string, right: string) => string} OfNames */
/** @typedef {(what: string, field: string) => string} Refusing */

/** @satisfies {import("../locales/words.js").Table} */
export const en = {
  another: "Another problem",
  anotherMeans: "Bring any grid problem",
  untitled: "Untitled",
  remove: (/** @type {string} */ title) => `Delete ${title}, with its code`,

  introduction:
    "Put your program in the editor. Run it on any input, and watch its grids change. Everything below is optional.",
  title: "Title",
  titleExample: "For example, BOJ 14499",
  notSaved: "This problem is not saved: the browser's storage is full or blocked.",
  removeSample: (number) => `Delete sample ${number}`,
  addSample: "Add a sample",
  useSample: "Use the sample",
  expected: "Expected output",
  chooseFile: "Choose a file",
  fileTooLarge: (/** @type {string} */ name) => `${name} is too large, or is no text file.`,

  right: {
    name: "Right program",
    gives:
      "An accepted solution, in any of our languages. Where its output and yours differ, you see where the boards first differ.",
    placeholder: "Paste it here, or drop its file",
    language: "Language of the right program",
    output: "Right program",
    failed: "The right program failed",
  },
  generator: {
    name: "Generator",
    gives:
      "A program that gets a seed as its first argument and prints an input. Both programs are then compared on many inputs.",
    placeholder: "Paste one here, or let the page draft one",
    language: "Language of the generator",
    failed: "The generator failed",
    draft: "Draft from the samples",
    draftAgain: "Draft again",
    tryOnce: "Show an input",
    isDraft:
      "This is a draft, from the samples alone. Check it against the problem's limits, and then delete its DRAFT comment.",
    needsRight: "The generator is used once there is a right program.",
    noSample: "A draft needs the input of a sample. More samples give a better one.",
    noShape:
      "We cannot tell the shape of these samples, so there is no draft. Check that each is whole, or write a generator.",
  },
  /** In a drafted generator. */
  comments: {
    draft:
      "guessed from the samples. Check the sizes and values\nagainst the problem's limits, and then delete this comment.",
    equal: "They are equal in every sample.",
    border: "Every sample has this border.",
    once: "Every sample has each of these exactly once.",
    distinct: "No sample repeats these.",
    ascending: "In every sample they ascend.",
  },

  rightFailedOnRun: "The right program failed on this input, so there is nothing to compare with.",
  findParting: "Find where they differ",

  headings: {
    differ: "The two programs differ",
    notAsSample: (number) => `Differs on sample ${number}`,
    noDifference: "No difference found",
    nothingToCompare: "Nothing to compare with",
  },
  marks: { passed: "No difference", WA: "Differs", untested: "Few inputs or none" },
  checks: {
    agrees: (number) => `Sample ${number}: same output`,
    differs: (number) => `Sample ${number}: different output`,
    unchecked: (number) => `Sample ${number}: not checked`,
  },
  agreed: (inputs) => `Your output was the same on ${counted(inputs, "input")}.`,
  noProof: "That does not prove it right, and its speed was not tested.",
  draftIsNarrow:
    "The drafted generator keeps close to the samples. Widen its sizes and values to the problem's limits.",
  nothingToCompare: "Add a sample with its expected output, or a sample and a right program.",
  addRight: "With a right program, you also see where its boards and yours first differ.",
  addGenerator: "With a generator, the two are compared on many more inputs. The page can draft one.",
  searchLonger: "Search for 45 s more",
  toProblem: "Edit the problem",

  origins: {
    sample: (number) => `The input is sample ${number}.`,
    given: "The input is the one that you ran, or the last counterexample.",
    seed: (seed) => `The generator made this input, with seed ${seed}.`,
    noSeed: "The generator made this input, and does not use its seed.",
  },
  eitherMayBeWrong: "We have not checked that the right program is correct.",
  checkDraftedInput: "This input comes from a drafted generator. Check that the problem allows it.",
  checkInput: "We do not know this problem's limits. Check that it allows this input.",
  onlySpacing: "Only the spaces or line breaks differ.",

  seed: (seed) => `Seed ${seed}`,
  errorAt: (line) => `Error at line ${line}:`,
  notYourFault: "This says nothing about your program.",
  defects: {
    crashed: "It did not compile, or it crashed.",
    timedOut: "It did not end in time.",
    flooded: "It printed too much, and was stopped.",
    printsNothing: "It prints nothing.",
    printsTheSame: "It prints the same input for every seed. The seed is its first argument.",
    contradicts: (/** @type {number | null} */ number) =>
      `It does not print the expected output of ${number ? `sample ${number}` : "a sample"}, so one of the two is wrong.`,
  },

  parting: {
    comparing: "Recording both programs…",
    title: "Where the two programs first differ",
    mayPart: "Where the two programs may first differ",
    unconfirmed: "We never saw the two share a board of this kind, so they may only keep their boards differently.",
    /** In place of the games' sentences, since the right program may itself be wrong. */
    seen: /** @type {Record<string, (facts: { cells: string }) => string>} */ ({
      differs: ({ cells }) => `Your board differs from the right program's board at ${cells}.`,
      unchanged: ({ cells }) => `Next, the right program's board changes at ${cells}, but yours stays the same there.`,
      excess: ({ cells }) =>
        `The boards were equal, but then yours changed. It differs from the right program's board at ${cells}.`,
    }),
    boards: "The boards",
    yours: (/** @type {string} */ name) => `Yours: ${name}`,
    rights: (/** @type {string} */ name) => `Right program: ${name}`,
    lastShared: "Last equal board",
    rightLines: (/** @type {number[]} */ lines) =>
      `The right program makes its board at line${lines.length > 1 ? "s" : ""} ${abridged(lines, ", ")}`,
    notRecorded: "The boards were not compared, since one of the two programs could not be recorded.",
    noGrid: "The two programs keep no grid that we can compare.",
    sameBoards: /** @type {OfNames} */ (
      (yours, right) =>
        `We compared your “${yours}” with the right program's “${right}”, and cannot tell where they first differ.`
    ),
    cut: "One run was too long to record whole.",
  },

  share: {
    title: "Share this problem",
    holds:
      "The link holds the title, the samples and the generator, but not your program. Nothing in it runs until its receiver presses a button.",
    includeRight: "Include the right program",
    saveFile: "Save as a file",
    tooLarge: "This problem is too large for a link. Send it as a file.",
  },
  received: "This problem came with someone's programs. They run only when you press a button, in a sandbox.",
  notHere:
    "This address names a problem that is not kept in this browser. Ask its sender for the link that Share gives.",
  from: { link: "link", file: "file" },
  refused: /** @type {Record<import("./format.js").Refused["code"], Refusing>} */ ({
    cut: (what) => `This problem's ${what} is cut short or altered. Ask for it again.`,
    damaged: (what, field) => `This problem's ${what} is damaged at “${field}”.`,
    newer: (what) => `This problem's ${what} is from a newer Chainfall. Reload the page.`,
    tooLarge: (what) => `This ${what} is too large to be a problem.`,
  }),
};

/** @type {typeof en} */
export const ko = {
  another: "다른 문제",
  anotherMeans: "목록에 없는 격자 문제 가져오기",
  untitled: "제목 없음",
  remove: (title) => `${title} 문제와 코드 삭제`,

  introduction:
    "에디터에 내 코드를 넣으면 어떤 입력으로든 실행하고 배열이 바뀌는 과정을 볼 수 있습니다. 아래는 모두 선택 사항입니다.",
  title: "제목",
  titleExample: "예: 백준 14499",
  notSaved: "브라우저 저장 공간이 가득 찼거나 차단되어 이 문제를 저장하지 못했습니다.",
  removeSample: (number) => `예제 ${number} 삭제`,
  addSample: "예제 추가",
  useSample: "예제 입력 넣기",
  expected: "예제 출력",
  chooseFile: "파일 선택",
  fileTooLarge: (name) => `너무 크거나 텍스트 파일이 아닙니다: ${name}`,

  right: {
    name: "정답 코드",
    gives:
      "채점을 통과한 코드를 넣으세요. 언어는 달라도 됩니다. 출력이 다르면 보드가 어디서부터 달라지는지 보여 줍니다.",
    placeholder: "여기에 붙여넣거나 파일을 끌어다 놓으세요",
    language: "정답 코드의 언어",
    output: "정답 코드",
    failed: "정답 코드 오류",
  },
  generator: {
    name: "입력 생성기",
    gives:
      "첫 번째 인자로 시드를 받아 입력 하나를 출력하는 프로그램입니다. 생성기가 있으면 많은 입력으로 반례를 찾습니다.",
    placeholder: "여기에 붙여넣거나 초안을 만들어 보세요",
    language: "입력 생성기의 언어",
    failed: "입력 생성기 오류",
    draft: "예제로 초안 만들기",
    draftAgain: "초안 다시 만들기",
    tryOnce: "입력 미리 보기",
    isDraft: "예제만 보고 만든 초안입니다. 문제의 제한에 맞는지 확인한 뒤 DRAFT 주석을 지우세요.",
    needsRight: "입력 생성기는 정답 코드가 있어야 쓸 수 있습니다.",
    noSample: "초안을 만들려면 예제 입력이 필요합니다. 예제가 많을수록 정확해집니다.",
    noShape: "예제의 입력 형식을 알아내지 못했습니다. 예제가 잘리지 않았는지 확인하거나 생성기를 직접 작성하세요.",
  },
  comments: {
    draft: "예제만 보고 추측한 초안입니다. 크기와 값의 범위가\n문제의 제한에 맞는지 확인한 뒤 이 주석을 지우세요.",
    equal: "모든 예제에서 두 값이 같습니다.",
    border: "모든 예제의 테두리가 이 값입니다.",
    once: "모든 예제에 정확히 한 번씩 나오는 값입니다.",
    distinct: "예제에서는 이 값이 겹치지 않습니다.",
    ascending: "모든 예제에서 오름차순입니다.",
  },

  rightFailedOnRun: "이 입력에서는 정답 코드가 실패해서 비교할 출력이 없습니다.",
  findParting: "달라지는 곳 찾기",

  headings: {
    differ: "두 코드의 출력이 다릅니다",
    notAsSample: (number) => `예제 ${number}의 출력과 다릅니다`,
    noDifference: "반례를 찾지 못했습니다",
    nothingToCompare: "비교할 대상이 없습니다",
  },
  marks: { passed: "차이 없음", WA: "출력 다름", untested: "입력 부족" },
  checks: {
    agrees: (number) => `예제 ${number}: 같음`,
    differs: (number) => `예제 ${number}: 다름`,
    unchecked: (number) => `예제 ${number}: 확인 안 함`,
  },
  agreed: (inputs) => `입력 ${inputs}개에서 출력이 같았습니다.`,
  noProof: "맞는 코드라는 보장은 아닙니다. 실행 시간도 확인하지 않았습니다.",
  draftIsNarrow: "생성기 초안은 예제와 비슷한 입력만 만듭니다. 크기와 값의 범위를 문제의 제한까지 넓혀 보세요.",
  nothingToCompare: "예제 입력과 출력을 넣거나, 예제 입력과 정답 코드를 넣으세요.",
  addRight: "정답 코드를 넣으면 보드가 어디서부터 달라지는지도 볼 수 있습니다.",
  addGenerator: "입력 생성기를 넣으면 훨씬 많은 입력으로 비교합니다. 예제로 초안을 만들 수 있습니다.",
  searchLonger: "45초 더 찾기",
  toProblem: "문제 편집",

  origins: {
    sample: (number) => `예제 ${number}의 입력입니다.`,
    given: "직접 실행한 입력이거나 지난번 반례입니다.",
    seed: (seed) => `생성기가 만든 입력입니다(시드 ${seed}).`,
    noSeed: "생성기가 만든 입력입니다. 이 생성기는 시드를 쓰지 않습니다.",
  },
  eitherMayBeWrong: "정답 코드가 정말 맞는지는 확인하지 않았습니다.",
  checkDraftedInput: "생성기 초안이 만든 입력입니다. 문제의 제한에 맞는지 확인하세요.",
  checkInput: "이 문제의 제한은 알지 못합니다. 제한에 맞는 입력인지 직접 확인하세요.",
  onlySpacing: "공백이나 줄바꿈만 다릅니다.",

  seed: (seed) => `시드 ${seed}`,
  errorAt: (line) => `${line}번째 줄에서 오류:`,
  notYourFault: "내 코드가 맞는지와는 상관없는 오류입니다.",
  defects: {
    crashed: "컴파일 에러나 런타임 에러가 났습니다.",
    timedOut: "시간 안에 끝나지 않았습니다.",
    flooded: "출력이 끝없이 이어집니다.",
    printsNothing: "아무것도 출력하지 않습니다.",
    printsTheSame: "시드가 달라도 같은 입력만 출력합니다. 시드는 첫 번째 인자로 들어옵니다.",
    contradicts: (number) =>
      `${number ? `예제 ${number}의 출력` : "예제 출력"}과 다른 답을 냅니다. 정답 코드와 예제 중 하나는 틀렸습니다.`,
  },

  parting: {
    comparing: "두 코드의 실행을 기록하는 중…",
    title: "두 코드가 달라지는 곳",
    mayPart: "두 코드가 달라지는 것으로 보이는 곳",
    unconfirmed: "이런 보드가 두 코드에서 같았던 적이 없습니다. 보드를 저장하는 방식만 다를 수도 있습니다.",
    seen: {
      differs: ({ cells }) => `내 보드와 정답 코드의 보드는 ${cells} 칸이 다릅니다.`,
      unchanged: ({ cells }) => `다음 단계에서 정답 코드의 보드는 ${cells} 칸이 바뀌는데, 내 보드는 그대로입니다.`,
      excess: ({ cells }) =>
        `여기까지는 두 보드가 같았는데, 내 보드가 바뀌어 정답 코드의 보드와 ${cells} 칸이 달라졌습니다.`,
    },
    boards: "보드 비교",
    yours: (name) => `내 코드: ${name}`,
    rights: (name) => `정답 코드: ${name}`,
    lastShared: "마지막으로 같았던 보드",
    rightLines: (lines) => `정답 코드는 ${abridged(lines, ", ")}번째 줄에서 이 보드를 만듭니다`,
    notRecorded: "한쪽 코드의 실행을 기록하지 못해 보드는 비교하지 않았습니다.",
    noGrid: "두 코드에 서로 비교할 수 있는 2차원 배열이 없습니다.",
    sameBoards: (yours, right) =>
      `내 코드의 ${yours} 배열과 정답 코드의 ${right} 배열을 비교했지만 달라지는 곳을 찾지 못했습니다.`,
    cut: "실행 기록이 한도를 넘어 뒷부분이 잘렸습니다.",
  },

  share: {
    title: "이 문제 공유",
    holds:
      "링크에는 제목, 예제, 입력 생성기가 들어가고 내 코드는 들어가지 않습니다. 받는 사람이 버튼을 누르기 전에는 아무것도 실행되지 않습니다.",
    includeRight: "정답 코드 포함",
    saveFile: "파일로 저장",
    tooLarge: "링크로 보내기에는 너무 큰 문제입니다. 파일로 보내세요.",
  },
  received: "다른 사람의 코드가 들어 있는 문제입니다. 버튼을 누를 때만 격리된 환경에서 실행됩니다.",
  notHere: "이 브라우저에 저장되어 있지 않은 문제입니다. 보낸 사람에게 공유 버튼으로 만든 링크를 요청하세요.",
  from: { link: "링크", file: "파일" },
  refused: {
    cut: (what) => `문제 ${what}의 내용이 잘렸거나 바뀌었습니다. 다시 받아 보세요.`,
    damaged: (what, field) => `문제 ${what}의 “${field}” 항목이 손상되었습니다.`,
    newer: (what) => `더 최신 버전의 Chainfall에서 만든 ${what}입니다. 새로고침하세요.`,
    tooLarge: (what) => `문제로 열기에는 너무 큰 ${what}입니다.`,
  },
};

export const say = wordTable({ en, ko });
