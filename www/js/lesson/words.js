// The words of the lessons. The Korean is model-written.

import { abridged, counted } from "../locales/helpers/format.js";
import { wordTable } from "../locales/words.js";

/** @import { Answer, NodeStatus, Section, Move, Role } from "../../pkg/engine.js" */

const columns = (/** @type {number[]} */ line) => `column${line.length > 1 ? "s" : ""} ${line.join(", ")}`;

/** @satisfies {import("../locales/words.js").Table} */
const en = {
  stepInside: "Step inside",
  leave: "Step out",
  insideStep: (step, last) => `Inside step ${step} of ${last}`,
  program: "A typical solution",
  language: "Language",
  copy: "Copy",
  variables: "Variables",
  queue: "Queue",
  wall: "Wall",
  worths: "Scores",
  beyondJudge:
    "This program solves the original problem, which has no pairs, garbage or hidden rows. So no line is highlighted for those.",
  /** @type {Record<Section, string>} */
  stepOver: {
    step: "Finish step",
    group: "Finish group",
    column: "Finish column",
    row: "Finish row",
    blast: "Finish blast",
    angle: "Finish angle",
    turn: "Finish turn",
    branch: "Finish branch",
  },
  /** For the Korean sentences only: the engine writes the English ones whole. */
  sides: { up: "above", right: "right", down: "below", left: "left" },
  legend: "What the marks mean",
  /** @type {Record<Role, string>} */
  roles: {
    swept: "skipped",
    arm: "reached by the blast",
    visited: "visited",
    stale: "not yet written",
    going: "to be removed",
    best: "best so far",
    group: "this group",
    window: "being checked",
    queued: "position in the queue",
    current: "current cell",
    taken: "accepted",
    refused: "rejected",
    read: "read position",
    write: "write position",
    carry: "a value is copied",
  },

  tree: "The search tree",
  treeKey: "The number under a board is the fewest bricks that can be left from there. The best shots are green.",
  root: "start",
  shot: (number) => `Shot ${number}`,
  /** @type {(line: number[], left: number) => string} */
  node: (line, left) => (line.length ? `After ${columns(line)}: ${left} left.` : `At the start: ${left} left.`),
  duringShot: (shot, left) => `During shot ${shot}: ${left} left.`,
  /** @type {(line: number[], left: number) => string} */
  lineLeaves: (line, left) => `Shooting ${line.length ? columns(line) : "nothing"} leaves ${counted(left, "brick")}.`,
  /** @type {(best: number, isStarred: boolean) => string} */
  bestBelow: (best, isStarred) =>
    `The best from here is ${best} left.${isStarred ? " The best shots pass through here." : ""}`,
  /** @type {Record<NodeStatus, string>} */
  statuses: {
    waiting: "Not reached yet.",
    open: "Being searched.",
    done: "Searched.",
    skipped: "A shortcut skips it.",
  },
  runSearch: "Run the search",
  stopSearch: "Browse the tree",
  tried: (tried, width, depth) =>
    `${counted(tried, "final board")} tried, of ${width}^${depth} = ${(width ** depth).toLocaleString("en")}`,
  shortcuts: {
    clear: "Stop once a board is cleared",
    empty: "Skip empty columns",
    remember: "Skip boards seen before",
  },
  saves: (count) => (count > 0 ? `${count.toLocaleString("en")} fewer to try` : "no effect here"),
  cut: (depth, shots, nodes) =>
    `This tree is cut off after shot ${depth} of ${shots}, at ${counted(nodes, "node")}. Its numbers are the best within ${counted(depth, "shot")}, not the puzzle's answer.`,

  contrast: {
    right: "The correct rule",
    wrong: "With the mistake",
    /** @type {(output: string) => string} */
    prints: (output) => `prints ${output}`,
    /** @type {Partial<Record<Answer["kind"], string>>} */
    ends: {
      initial: "prints the starting value of its minimum",
      crash: "crashes",
      hang: "never ends",
      missing: "prints nothing",
    },
    /** @type {(moves: Move[]) => string} */
    moves: (moves) =>
      `${typeof moves[0] === "number" ? "Column" : "Move"}${moves.length > 1 ? "s" : ""} ${abridged(moves, ", ")}`,
    rightBoard: "The correct board",
    /** @type {(places: string[]) => string} */
    wrongBoard: (places) => (places.length ? `The board differs at ${places.join(" ")}` : "The board is the same"),
    followsACase: "This happens after a case whose answer was 0.",
  },
};

const grouped = (/** @type {number} */ count) => count.toLocaleString("ko");

/** @type {typeof en} */
const ko = {
  stepInside: "코드로 보기",
  leave: "돌아가기",
  insideStep: (step, last) => `${step}/${last}단계의 코드`,
  program: "일반적인 풀이",
  language: "언어",
  copy: "복사",
  variables: "변수",
  queue: "큐",
  wall: "벽면",
  worths: "가치",
  beyondJudge:
    "원래 문제를 푸는 코드입니다. 뿌요 쌍, 방해 뿌요, 숨겨진 행은 원래 문제에 없으므로 그 부분에서는 줄이 강조되지 않습니다.",
  stepOver: {
    step: "이 단계 끝까지",
    group: "이 그룹 끝까지",
    column: "이 열 끝까지",
    row: "이 행 끝까지",
    blast: "이 폭발 끝까지",
    angle: "이 각도 끝까지",
    turn: "이 회전 끝까지",
    branch: "이 가지 끝까지",
  },
  sides: { up: "위쪽", right: "오른쪽", down: "아래쪽", left: "왼쪽" },
  legend: "범례",
  roles: {
    swept: "건너뛴 칸",
    arm: "폭발이 닿은 칸",
    visited: "방문한 칸",
    stale: "아직 값을 쓰지 않은 칸",
    going: "사라질 칸",
    best: "현재까지 최선",
    group: "현재 그룹",
    window: "검사 중인 범위",
    queued: "큐에서의 순서",
    current: "현재 칸",
    taken: "조건에 맞는 칸",
    refused: "조건에 안 맞는 칸",
    read: "읽는 위치",
    write: "쓰는 위치",
    carry: "값 복사",
  },

  tree: "탐색 트리",
  treeKey: "보드 아래의 숫자는 그 상태에서 남길 수 있는 벽돌의 최소 개수입니다. 초록색이 최적 경로입니다.",
  root: "시작",
  shot: (number) => `${number}번째 구슬`,
  node: (line, left) => `${line.length ? `${line.join(" → ")}열에 쏜 뒤` : "처음 상태"}: ${left}개 남음.`,
  duringShot: (shot, left) => `${shot}번째 구슬 진행 중: ${left}개 남음.`,
  lineLeaves: (line, left) =>
    `${line.length ? `${line.join(" → ")}열에 쏘면` : "쏘기 전에는"} 벽돌이 ${left}개 남습니다.`,
  bestBelow: (best, isStarred) =>
    `여기서부터 탐색한 최솟값은 ${best}개입니다.${isStarred ? " 최적 경로가 이 노드를 지납니다." : ""}`,
  statuses: {
    waiting: "아직 방문하지 않았습니다.",
    open: "탐색 중입니다.",
    done: "탐색을 마쳤습니다.",
    skipped: "가지치기로 건너뜁니다.",
  },
  runSearch: "탐색 실행",
  stopSearch: "트리 둘러보기",
  tried: (tried, width, depth) =>
    `전체 ${width}^${depth} = ${grouped(width ** depth)}가지 중 ${grouped(tried)}가지 탐색`,
  shortcuts: { clear: "벽돌을 다 깨면 종료", empty: "빈 열 건너뛰기", remember: "이미 탐색한 보드 건너뛰기" },
  saves: (count) => (count > 0 ? `${grouped(count)}가지 감소` : "이 보드에서는 효과 없음"),
  cut: (depth, shots, nodes) =>
    `구슬 ${shots}개 중 ${depth}개까지만 그린 트리입니다(노드 ${grouped(nodes)}개). 적힌 숫자는 ${depth}개만 쏘았을 때의 최솟값이라 문제의 정답이 아닙니다.`,

  contrast: {
    right: "정답 코드",
    wrong: "실수한 코드",
    prints: (output) => `출력: ${output}`,
    ends: { initial: "최솟값 변수의 초깃값 출력", crash: "런타임 에러", hang: "무한 루프", missing: "출력 없음" },
    moves: (moves) => `${typeof moves[0] === "number" ? "쏜 열" : "진행 순서"}: ${abridged(moves, ", ")}`,
    rightBoard: "정답 보드",
    wrongBoard: (places) => (places.length ? `정답과 다른 칸: ${places.join(" ")}` : "보드는 정답과 같음"),
    followsACase: "앞 케이스의 답이 0일 때 이렇게 됩니다.",
  },
};

export const say = wordTable({ en, ko });
