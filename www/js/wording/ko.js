// Every word of the page that is no game's own, in Korean. Model-written. Sentences avoid putting a particle straight
// after a number or a name, since its form would depend on how that is read.

import { games } from "../games/ko.js";
import { abridged } from "../state/puzzle.js";
import { isAboutLink } from "../engine/text.js";
import { causeText, placed, remarkText } from "./ko-engine.js";

const SIDES = { U: "위", R: "오른쪽", D: "아래", L: "왼쪽" };

/** @type {(...parts: string[]) => string} */
const spaced = (...parts) => parts.filter(Boolean).join(" ");
const grouped = (/** @type {number} */ number) => number.toLocaleString("ko");

/** @type {typeof import("./en.js").en} */
export const ko = {
  close: "닫기",
  dismiss: "알림 닫기",
  cancel: "취소",
  stop: "중지",
  copied: "복사했습니다",
  language: "ko",
  games,
  tabs: { label: "모드", watch: "보기", play: "플레이", build: "만들기", debug: "디버그" },

  problem: ({ line, cause }) => placed(isAboutLink(cause) ? null : line, causeText(cause)),
  note: ({ remark }, lines) => placed(lines.join(", ") || null, remarkText(remark)),

  breakdown: {
    engineMissing:
      "엔진 파일(viewer_bg.wasm)을 불러오지 못했습니다. 새로 고침해 보세요. 직접 호스팅한다면 dist 폴더 전체를 올려야 합니다. 링크에 담긴 보드는 그대로 있습니다.",
    browserTooOld:
      "이 브라우저는 WebAssembly SIMD를 지원하지 않아 Chainfall을 실행할 수 없습니다. Chrome 108, Firefox 114, Safari 16.4 이상을 써 주세요. 링크에 담긴 보드는 그대로 있습니다.",
    workerCrashed: "백그라운드 작업이 갑자기 멈췄습니다. 보드는 그대로입니다. 다시 시도하거나 새로 고침하세요.",
    partMissing: "페이지의 일부를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요. 보드는 주소에 담겨 있습니다.",
    casesGone: "다른 케이스는 보관하지 못했습니다. 입력을 다시 붙여 넣으세요.",
    clipboardDenied: "브라우저가 클립보드 사용을 막았습니다. 아래에 선택된 글을 Ctrl+C나 길게 눌러 복사하세요.",
    unexpected: (detail) => `문제가 생겼습니다(${detail}). 새로 고침하세요. 보드는 주소에 담겨 있습니다.`,
  },

  warnings: {
    storageBlocked: "이 브라우저에서는 저장할 수 없습니다. 보드는 주소에 담겨 있으니 북마크하거나 공유로 보관하세요.",
    draftCopied: "이 사본을 연 뒤에 저장된 보드가 바뀌어서, 고친 내용을 새 보드로 저장했습니다. 둘 다 열기에 있습니다.",
    debugNotKept: "디버그 작업을 브라우저에 저장하지 못했습니다. 새로 고침하면 사라집니다.",
    notProven: "탐색을 멈출 때까지 찾은 최선의 수순이며, 최적인지는 확인되지 않았습니다.",
  },

  board: { label: "보드. 칸을 담은 표가 조작 버튼 뒤에 있습니다.", table: "이 단계의 보드", row: "행", cells: "칸" },
  cell: {
    empty: "빈칸",
    garbage: "방해 뿌요",
    rainbow: "무지개",
    black: "검은 칸",
  },
  transport: {
    first: "처음 단계",
    back: "이전 단계",
    play: "재생",
    pause: "일시 정지",
    next: "다음 단계",
    last: "마지막 단계",
    step: "단계",
    speed: "속도",
  },
  steps: { title: "단계", earlier: "앞 단계…", later: "뒤 단계…", copyBoard: "보드 복사" },
  lines: {
    title: "수순",
    best: "솔버의 최선",
    labels: { mine: "내 수순", link: "링크의 수순", solver: "솔버", greedy: "그리디", debug: "내 출력" },
    left: (left) => `${left}개 남음`,
    leftSoFar: (left) => `현재 ${left}개`,
    solved: "성공",
    rule: "문제의 규칙",
    ruleFromThere: "이후 규칙대로",
    score: (score, goesOn) => `${goesOn ? "현재 " : ""}${grouped(score)}점`,
    unfinished: "진행 중",
    ended: "끝남",
  },

  step: {
    start: (count) => `채워진 칸 ${grouped(count)}개로 시작합니다.`,
    hit: (shot, col, value, at) => `${shot}번 구슬: ${col}열에 떨어져 ${at}의 ${value}짜리 벽돌을 깹니다.`,
    miss: (shot, col) => `${shot}번 구슬: ${col}열이 비어 있어 아무것도 깨지 못합니다.`,
    blast: (wave, value, at, reached) =>
      `${wave}차 폭발: ${at}의 벽돌이 상하좌우 ${value - 1}칸까지 터져 ${reached ? `${reached}개를 깹니다` : "더 깨는 것은 없습니다"}.`,
    blasts: (wave, blasts, reached) =>
      `${wave}차 폭발: 벽돌 ${blasts}개가 터져 ${reached ? `${reached}개를 더 깹니다` : "더 깨는 것은 없습니다"}.`,
    pair: (move, placement) => `${move}번째 수, ${placement}`,
    placement: (name, column, side, axis, child) =>
      `${name}: ${column}열에 ${axis}, ${child ? `그 ${SIDES[side]}에 ${child}` : "나머지 하나는 보드 위로 사라집니다"}.`,
    garbage: (count) => `방해 뿌요 ${count}개가 떨어집니다.`,
    group: (colour, size) => `${colour} ${size}개`,
    groups: (round, named, count) =>
      `${round}라운드: 터질 덩어리가 ${count}개 있습니다(${named.join(", ")}${count > named.length ? " 등" : ""}).`,
    pop: (cells, garbage, score) =>
      `${cells}칸이 ${garbage ? `방해 뿌요 ${garbage}개와 함께 ` : ""}터집니다${score ? `(${grouped(score)}점)` : ""}.`,
    end: (left) => (left ? `마지막 보드: ${grouped(left)}개 남았습니다.` : "보드가 모두 비었습니다."),
    fall: (count, holders) =>
      `${grouped(count)}칸이 떨어집니다.${holders.length ? ` 검은 칸(${abridged(holders, ", ")})은 위의 칸을 받칩니다.` : ""}`,
  },

  why: {
    went: (cell, reason) => `${cell}: ${reason} 사라졌습니다.`,
    willGo: (cell, reason) => `${cell}: ${reason} 곧 사라집니다.`,
    marble: (shot) => `${shot}번 구슬에 맞아`,
    blast: (wave, value, at) => `${wave}차 폭발에서 ${at}의 ${value}짜리 벽돌에 닿아`,
    group: (round, size, pop) => `${round}라운드에 ${size}개짜리 덩어리(기준 ${pop}개)에 속해`,
    garbage: (round) => `${round}라운드에 터지는 덩어리 옆에 있어`,
  },

  answer: {
    thisLine: () => "개 남음 (이 수순)",
    columns: (moves) => (moves.length ? `쏘는 열: ${abridged(moves, ", ")}` : "쏠 필요가 없습니다"),
    moves: (count) => `${count}수`,
    wallRunsOut: (turn) => `${turn}턴에 벽면의 숫자가 바닥납니다`,
    cellsLeft: (left) => `${grouped(left)}칸 남음`,
    score: (score) => `${grouped(score)}점`,
    proven: "최적 확인",
    soFar: "현재 최선",
    searching: "찾는 중…",
    tried: (count) => `국면 ${grouped(count)}개 탐색`,
    stopped: "해답을 찾기 전에 중지했습니다",
    resume: "다시 찾기",
    solution: (moves) => `해답: ${abridged(moves, " ")}`,
    noSolution: "해답이 없습니다",
    solutionCount: (count, isCut) =>
      isCut
        ? `해답이 ${grouped(count)}개를 넘어 목록을 거기서 잘랐습니다`
        : count === 1
          ? "해답이 하나뿐입니다"
          : `해답 ${count}개: 유일하지 않습니다`,
    solutionsSoFar: (count) => `지금까지 해답 ${count}개`,
  },
  output: {
    title: "정답 출력",
    copy: "출력 복사",
    waiting: "아직 최적인지 확인되지 않았습니다",
    gap: (first, last) => `(케이스 ${first === last ? first : `${first}–${last}`}: 아직 미확정)`,
    progress: (done, total) => `케이스 ${total}개 중 ${done}개 완료`,
  },
  about: {
    size: (width, height) => `${width}열 × ${height}행`,
    seed: (seed) => `시드: ${seed}`,
    chosen: (name, value) => `${name}: ${value}. 입력의 머리글과 상관없이 직접 고른 값으로 읽었습니다.`,
    case: "케이스",
    caseAlone: (number, count) => `케이스 ${count}개 중 ${number}번입니다.`,
    previousCase: "이전 케이스",
    nextCase: "다음 케이스",
    floating: "떠 있는 칸은 첫 낙하 때까지 그대로 있습니다.",
  },

  rules: {
    title: "규칙",
    pairs:
      "쌍을 하나씩 놓아 목표를 이루세요. 두 뿌요는 따로 떨어지고, 꽉 찬 열은 지나갈 수 없습니다. 가운데 열이 차면 집니다.",
    hidden: "점선 위의 칸은 떨어지기만 하고 이어지거나 터지지 않습니다.",
    garbage: "방해 뿌요(×)는 옆 칸이 터질 때 사라집니다.",
  },

  goal: {
    none: "자유 플레이: 목표가 없습니다",
    targets: { all: "전부", coloured: "색 뿌요", garbage: "방해 뿌요" },
    amount: (count, isExact) => `${isExact ? "정확히" : "최소"} ${count}`,
    measures: {
      chain: (amount) => `${amount}연쇄 만들기`,
      colours: (amount) => `${amount}가지 색 동시에 터뜨리기`,
      cells: (amount, _, target) => spaced(target, `${amount}개 동시에 지우기`),
      groups: (amount, _, target) => spaced(target, `덩어리 ${amount}개 동시에 터뜨리기`),
      groupSize: (amount, _, target) => spaced(target, `${amount}개짜리 덩어리 터뜨리기`),
      totalColours: (amount) => `합쳐서 ${amount}가지 색 터뜨리기`,
      totalCells: (amount, _, target) => spaced(target, `합쳐서 ${amount}개 지우기`),
    },
    clear: (target) => `${target || "보드"} 모두 지우기`,
    sentence: (main, clear) => (main && clear ? `${main}와 동시에 ${clear}` : (main ?? clear ?? "")),
  },

  watch: {
    showBest: "최선의 수순 보기",
    showRule: "문제의 규칙대로 보기",
    scores: (score) => `지금 보는 수순은 ${grouped(score)}점입니다.`,
    playYourself: "직접 해 보기",
    playFromHere: "이 수부터 직접 두기",
    leaves: (moves, left) => `지금 보는 수순(${abridged(moves, ", ") || "없음"})은 ${left}개를 남깁니다.`,
    unsolved: (moves) => `지금 보는 수순(${abridged(moves, " ") || "없음"})은 목표를 이루지 못합니다.`,
    solutions: "해답",
    findAll: "모두 찾기",
  },

  play: {
    prompt: "구슬을 떨어뜨릴 열을 고르세요.",
    howShots: "열을 가리키면 깨질 벽돌이 보입니다. 클릭하거나 손가락을 떼면 쏩니다.",
    howPairs: "가리키거나 눌러서 조준하고, 클릭하거나 한 번 더 눌러 놓습니다. 오른쪽 클릭이나 ↑로 돌립니다.",
    aimShot: (col, count) => `${col}열은 벽돌 ${count}개를 깹니다.`,
    hinted: (placement) => `힌트, ${placement}`,
    column: (col) => `${col}열:`,
    columnValue: (left, isProven) =>
      isProven ? `이어서 최선을 다하면 ${left}개가 남습니다.` : `지금까지 찾은 최선은 ${left}개입니다(미확정).`,
    valuesExplained: "각 열에 쏘았을 때 끝에 남는 최소 벽돌 수입니다. ≤는 미확정입니다.",
    excessExplained: (fewest) => `각 열에 쏘면 ${fewest}개보다 몇 개 더 남는지입니다. ≤는 미확정입니다.`,
    cellsLeft: () => "개의 벽돌",
    yourScore: (moves, most) => `점 (${most ? `${most}턴 중 ${moves}턴` : `${moves}수`})`,
    rulesScore: (score) => `문제의 규칙으로는 ${grouped(score)}점`,
    againstRule(score, rule) {
      if (rule === null) return `${score}점을 얻었습니다.`;
      if (score === rule) return `${score}점으로 문제의 규칙과 같습니다.`;
      return score > rule
        ? `${score}점으로 문제의 규칙보다 ${score - rule}점 높습니다!`
        : `${score}점을 얻었습니다. 문제의 규칙으로는 ${rule}점입니다.`;
    },
    beatRule: "규칙을 이겼습니다!",
    byRule: (move) => `${move} 문제의 규칙이 고르는 수입니다.`,
    ruleFromHere: "여기서부터 문제의 규칙대로",
    angle: "각도 바꾸기",
    shotsLeft: (shots) => `구슬 ${shots}개 남음`,
    par: (left, isProven) => (isProven ? `최소 ${left}개까지 가능` : `지금까지의 최선은 ${left}개`),
    chain: (chains) => `${chains}연쇄`,
    queue: "다음 뿌요",
    garbageDrop: (counts) => `열마다 떨어질 방해 뿌요: ${counts.join(", ")}`,
    undo: "되돌리기",
    redo: "다시 실행",
    turn: "쌍 돌리기",
    drop: "놓기",
    hint: "힌트",
    solveFromHere: "여기서부터 풀기",
    restart: "처음부터",
    again: "다시 도전",
    another: "다른 퍼즐",
    solved: "성공!",
    solvedIn: (moves) => `${moves}수 만에 성공했습니다!`,
    cleared: "보드를 모두 비웠습니다!",
    optimal: (left) => `${left}개 남았습니다. 이보다 잘할 수는 없습니다!`,
    couldBe: (left, best) => `${left}개 남았습니다. ${best}개까지 줄일 수 있습니다.`,
    ended: (left) => `${left}개 남았습니다. 더 좋은 수순은 아직 찾지 못했습니다.`,
    dead: "가운데 열이 가득 찼습니다. 되돌리거나 다시 도전하세요.",
    outOfPairs: "남은 쌍이 없습니다.",
    deadEnd: "여기서는 해답이 없습니다. 한 수 되돌려 보세요.",
    unsolvable: "이 퍼즐에는 해답이 없습니다.",
    runsByItself: "이 보드는 저절로 진행되어 둘 수가 없습니다.",
    pickPuzzle: "퍼즐 고르기",
    addPairs: "만들기에서 쌍 추가",
  },

  numbers: {
    columns: "열",
    rows: "행",
    shots: "구슬 수(N)",
    pop: "기준(K)",
    colours: "색의 수(M)",
    turns: "턴 수(K)",
    wall: "벽면(M)",
  },

  build: {
    prompt: "브러시를 골라 칠하세요. 방향키와 숫자 키로도 됩니다.",
    brush: "브러시",
    eraser: "지우개",
    game: "게임",
    width: "열",
    height: "행",
    side: "행과 열",
    wall: "벽면",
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
    button: "열기",
    title: "보드 열기",
    paste: "문제의 입력, 또는 Chainfall · ishikawapuyo · puyop · Puyo Nexus 링크",
    placeholder: "붙여 넣기 또는 파일 놓기",
    detect: "자동 인식",
    file: "파일 선택",
    submit: "불러오기",
    tooLongToShow: "입력이 너무 길어 여기에 표시하지 않지만 그대로 가지고 있습니다.",
    reading: "읽는 중…",
    letFall: "먼저 떨어뜨리기",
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

  share: {
    button: "공유",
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

  debug: {
    title: "반례 찾기",
    flows: { tests: "테스트 보드", loaded: "이 입력", prints: "중간 출력" },
    notForPairs: "쌍, 방해 뿌요, 숨은 행이 없는 문제 형식의 보드에서만 쓸 수 있습니다.",
    preparing: "테스트 보드를 준비하는 중…",
    runOn: (number, count) =>
      count > 1 ? `${number}번 입력으로 실행하세요 (총 ${count}개)` : "이 입력으로 프로그램을 실행하세요",
    previous: "이전 입력",
    next: "다음 입력",
    copyInput: "입력 복사",
    download: "입력 내려받기",
    pasteOutput: "출력을 붙여 넣으세요",
    yourOutput: "내 프로그램의 출력",
    emptyMeans: "에러가 나거나 멈추면 비워 두세요",
    check: "채점",
    startOver: "내 출력 지우기",
    loadedMeans: (cases) => `지금 열려 있는 ${cases > 1 ? `케이스 ${cases}개` : "보드"}에 대한 출력을 채점합니다.`,
    allRight: (total) => (total === 1 ? "정답입니다." : `${total}개 모두 정답입니다.`),
    goOn: "이제 다음 입력을 실행하세요.",
    nothingFound: "이 보드들로는 버그를 찾지 못했습니다. chainfall stress 명령은 훨씬 많은 보드를 시도합니다.",
    tally: (wrong, missing, total) =>
      `${total}개 중 ${[wrong && `오답 ${wrong}개`, missing && `출력 없음 ${missing}개`].filter(Boolean).join(", ")}.`,
    smallestOpen: "가장 작은 반례를 보드에 열었습니다.",
    firstOpen: (number) => `처음 틀린 ${number}번 케이스를 보드에 열었습니다.`,
    hints: {
      spacing: "공백이 정답과 다릅니다. 빠지거나 더 들어간 공백과 줄바꿈을 찾아보세요.",
      labels: "답마다 “#1 12”처럼 1부터 세는 케이스 번호를 앞에 붙여야 합니다.",
      extraText: "답 말고 다른 내용이 있습니다. 디버그 출력을 지우세요.",
    },
    rightAnswer: "정답",
    yourAnswer: "내 답",
    answers: {
      initial: "최솟값의 초깃값",
      crash: "런타임 에러",
      hang: "끝나지 않음",
      missing: "출력 없음",
    },
    oneSuspect: "이 실수가 내 출력과 똑같은 결과를 냅니다",
    suspects: (count) => `알려진 실수 ${count}가지가 내 출력과 똑같은 결과를 냅니다`,
    noSuspect: "알려진 실수로는 설명되지 않습니다.",
    partial: "일부 케이스는 너무 커서 알려진 실수를 대입해 보지 못했습니다.",
    rightEnd: (moves) => `올바른 규칙${moves.length ? ` (수순: ${abridged(moves, " ")})` : ""}`,
    wrongEnd: (moves) => `잘못된 규칙${moves.length ? ` (수순: ${abridged(moves, " ")})` : ""}`,
    tiebreak: "이 보드로 구별할 수 있습니다",
    withMistake: (number) => `${number}번 실수의 답`,
    tryTiebreak: "이 입력으로 이어서 하기",
    printsMeans: "지금 열려 있는 보드로 프로그램을 실행하면서 중간 보드를 출력하고, 그대로 붙여 넣으세요.",
    oneLine: "쏠 열의 순서를 하나로 고정해서 실행하세요. 탐색 도중의 출력은 여러 수순이 섞여 있어 비교할 수 없습니다.",
    copyCase: "이 케이스를 입력으로 복사",
    reopen: "그 케이스 다시 보기",
    yourPrints: "내 디버그 출력",
    shots: "쏜 열(0부터)",
    inferred: "자동 추정",
    compare: "비교",
    firstDifference: (line, step, places, count) =>
      `${line}번째 줄의 보드에서 처음 달라집니다. ${step}단계에 가장 가깝지만 ${places.join(" ")}${count > places.length ? ` 외 ${count - places.length}` : " "}칸이 다릅니다.`,
    allMatch: (count) => `출력한 보드 ${count}개가 모두 단계와 일치합니다.`,
    endsEarly: (count, step) => `출력한 보드 ${count}개는 모두 일치하지만 ${step}단계 전에 끝납니다.`,
    underShots: (moves) => `비교에 쓴 수순: ${abridged(moves, ", ")}`,
    readAs: (quirks) => `읽은 방식: ${quirks.join(", ")}`,
    layouts: {
      transposed: "한 줄이 한 열",
      bottomUp: "아래부터",
      margin: "0행 또는 0열 미사용",
      numbered: "색을 숫자로",
    },
    printed: (line, step) => `${line}번째 줄 → ${step}단계`,
    same: "일치",
    differs: (count) => `${count}칸 다름`,
    ourStep: (step) => `${step}단계`,
    yourPrint: "내 출력",
  },
};
