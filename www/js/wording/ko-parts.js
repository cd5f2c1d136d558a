// The words of the parts that load on demand, in Korean. Model-written.

import { isAboutLink } from "../engine/text.js";
import { koDebug } from "./ko-debug.js";
import { causeText, placed, remarkText } from "./ko-engine.js";

/** @type {typeof import("./en-parts.js").enParts} */
export const koParts = {
  problem: ({ line, cause }) => placed(isAboutLink(cause) ? null : line, causeText(cause)),
  note: ({ remark }, lines) => placed(lines.join(", ") || null, remarkText(remark)),

  build: {
    prompt: "브러시를 골라 칠하세요. 키보드로도 됩니다.",
    brush: "브러시",
    eraser: "지우개",
    game: "게임",
    width: "열",
    height: "행",
    side: "행과 열",
    wallInOrder: "벽면의 숫자(순서대로)",
    settle: "떨어뜨리기",
    mirror: "좌우 반전",
    clear: "비우기",
    copyInput: "문제 입력으로 복사",
    beyondJudge: "문제의 입력 형식에는 쌍, 목표, 방해 뿌요, 숨은 행이 없습니다. 링크로 공유하세요.",
    saved: "고친 보드는 이 브라우저에 저장되며 열기에서 찾을 수 있습니다.",
    converted: (game) => `${game} 보드를 바꾼 것입니다. 그 게임을 다시 고르면 원래 보드로 돌아갑니다.`,
    pairsAndGoal: "쌍과 목표",
    addPair: "쌍 추가",
    addGarbage: "방해 뿌요 추가",
    half: (piece, half) => `${piece}번째 쌍의 ${half === 0 ? "축" : "자식"} 뿌요`,
    garbageCounts: (piece) => `${piece}번째 조각: 열마다 방해 뿌요 개수 한 자리`,
    removePiece: (piece) => `${piece}번째 조각 빼기`,
    goal: "달성할 목표",
    none: "없음",
    measures: {
      chain: "연쇄 길이",
      colours: "동시에 터지는 색",
      cells: "동시에 지우는 칸",
      groups: "동시에 터지는 덩어리",
      groupSize: "덩어리 크기",
      totalColours: "터뜨린 색 합계",
      totalCells: "지운 칸 합계",
    },
    comparison: "조건",
    atLeast: "최소",
    exactly: "정확히",
    count: "개수",
    target: "대상",
    clearTarget: "모두 지울 칸",
    hiddenRows: "맨 위의 숨은 행",
    scoring: "뿌요뿌요 통 방식으로 점수 계산",
    fallFirst: "떠 있는 칸을 처음 터지기 전에 떨어뜨리기",
  },

  open: {
    title: "보드 열기",
    paste: "문제의 입력, 또는 Chainfall · ishikawapuyo · puyop · Puyo Nexus 링크",
    placeholder: "붙여 넣기 또는 파일 놓기",
    detect: "자동 인식",
    file: "파일 선택",
    submit: "불러오기",
    tooLongToShow: "입력이 너무 길어 여기에 표시하지 않지만 그대로 가지고 있습니다.",
    examples: "예제와 새 퍼즐",
    pairs: "쌍 퍼즐",
    difficulty: "난이도",
    difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
    chain: "연쇄",
    seed: "시드",
    any: "무작위",
    make: "새 퍼즐",
    drafts: "내 보드",
    removeDraft: (date) => `${date} 보드 삭제`,
    restoreDraft: "삭제 취소",
  },

  problemPage: { rules: "규칙", input: "입력과 출력", cost: "일반적인 풀이의 비용", mistakes: "흔한 실수" },

  share: {
    viewMeans: "지금 보고 있는 이 순간으로 열립니다.",
    gifOfFilm: (most) => `${most ? `다음 ${most}개` : "이"} 작은 단계의 GIF`,
    title: "공유",
    link: "링크",
    replay: "리플레이",
    challenge: "도전",
    replayMeans: (step) =>
      `이 리플레이의 ${step}단계에서 열립니다. 보드는 링크 안에 있고 아무것도 업로드하지 않습니다.`,
    challengeMeans: "수순과 해답을 보여 주지 않고, 직접 풀 수 있게 열립니다.",
    copyLink: "링크 복사",
    local: "이 링크는 로컬 주소라서 다른 사람이 열 수 없습니다. 다른 Chainfall 페이지에 붙여 넣으면 열립니다.",
    tooLong: (length, most) => `링크가 ${length}자입니다. 일부 메신저는 ${most}자에서 자르니 파일에 담아 보내세요.`,
    pictures: "그림",
    png: "이 단계를 PNG로",
    gif: "리플레이를 GIF로",
    gifOfSolution: "해답을 GIF로",
    copyAs: "다른 형식으로 복사",
    embed: "블로그 삽입 코드",
    boardText: "이 단계를 텍스트로",
    judgeInput: "문제 입력",
    ishikawa: "ishikawapuyo 링크",
    noIshikawa: (reason) => `이 퍼즐은 ishikawapuyo 링크로 만들 수 없습니다. ${reason}`,
  },

  settings: {
    title: "설정과 단축키",
    language: "언어",
    theme: "테마",
    automatic: "브라우저 설정",
    light: "밝게",
    dark: "어둡게",
    keys: [
      {
        title: "보기와 디버그",
        list: [
          ["← →", "이전 단계, 다음 단계"],
          ["Home End", "처음 단계, 마지막 단계"],
          ["Space", "재생, 일시 정지"],
          ["↓ ↑", "들여다보기, 나가기. 안에서는 ↓로 넘기기"],
          ["↑ ↓ Z X", "탐색 트리에서 위, 아래, 왼쪽, 오른쪽"],
        ],
      },
      {
        title: "플레이",
        list: [
          ["← → ↑ ↓", "조준"],
          ["↑ X Z", "쌍 돌리기. X와 Z는 구역의 각도 바꾸기"],
          ["↓ Enter Space", "수 두기. ↓는 쏘기, 놓기"],
          ["U Y", "되돌리기, 다시 실행"],
          ["H R", "힌트, 처음부터"],
        ],
      },
      {
        title: "만들기",
        list: [
          ["← ↑ ↓ →", "커서 이동"],
          ["0–9 A–Z", "그 칸 칠하기. X는 방해 뿌요, -는 검은 칸"],
          ["Space Enter", "고른 브러시로 칠하기"],
          ["0 Delete", "지우기"],
          ["Ctrl+Z Ctrl+Y", "되돌리기, 다시 실행"],
        ],
      },
      {
        title: "어디서나",
        list: [
          ["Shift ← ↑ ↓ →", "칸 살펴보기(Esc로 끝내기)"],
          ["Ctrl+V", "복사한 내용 열기"],
          ["O S ?", "열기, 공유, 이 목록"],
        ],
      },
    ],
  },

  debug: koDebug,
};
