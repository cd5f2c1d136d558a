// The engine's errors and notes. It gives their English itself. The Korean is by their codes, and is model-written.

import { descriptionOf } from "../engine/puzzle.js";
import { isAboutLink } from "../engine/text.js";
import { translate } from "./games.js";
import { fill, sentence } from "./helpers/format.js";
import { titleOf } from "./titles.js";
import { wordTable } from "./words.js";

/** @import { Cause, CheckError, ExportError, Game, ImportError, ImportRemark, LinkError } from "../engine/engine.js" */
/** @import { Note, Problem, RecipeError, Remark } from "../engine/engine.js" */
/**
 * @template {{ code: string }} Coded
 * @typedef {{ [Code in Coded["code"]]: (fields: Extract<Coded, { code: Code }>) => string }} Table
 */
/** @typedef {Cause | LinkError | ImportError | ExportError | RecipeError | CheckError} AnyCause */

const QUANTITIES = {
  columns: "열 개수",
  rows: "행 개수",
  shots: "구슬 개수",
  pop: "K(터지는 개수)",
  colours: "M(색상 수)",
  turns: "K(턴 수)",
  wall: "M(벽면 숫자 개수)",
};
const SITES = {
  ishikawa: "ishikawapuyo",
  puyop: "puyop",
  nexus: "Puyo Nexus",
  pon2: "pon2",
  pndsng: "pndsng",
  rensim: "rens.im",
};
const PARTS = { field: "필드", queue: "뿌요 순서", goal: "목표" };
const SPECIAL_CELLS = {
  hard: "단단한 뿌요(hard)",
  iron: "철 뿌요(iron)",
  wall: "벽(wall)",
  point: "점수 뿌요(point)",
  sun: "태양 뿌요(sun)",
};
const CHOOSE_GAME = "이대로 열려면 아래에서 문제와 값을 직접 고르세요.";

/** @type {(name: string, found: number | string, most: number) => string} */
const outOfRange = (name, found, most) => `${name}: ${found}. 1 이상 ${most} 이하여야 합니다.`;
/** The cells that an input of the game may hold. */
function cellsOf(/** @type {Game} */ game) {
  const { info, startsFull } = descriptionOf(game);
  const texts = info.alphabet
    .filter(({ isPlain, paint }) => isPlain || paint === "rainbow" || paint === "black")
    .map(({ text }) => text);
  if (!startsFull) texts.unshift(info.empty);
  if (info.scale) texts.push(`1~${info.scale.most}`);
  return [...new Set(texts)].join(" ");
}

/** The promises that every simulation has. Each problem's own are among its words. @type {Record<string, string | undefined>} */
const PROMISES = {
  boardSize: "{rows}행 {columns}열 보드는 문제의 제한을 벗어납니다.",
  cellValue: "입력에 올 수 없는 값({found})이 있습니다.",
  listLength: "목록의 길이가 문제의 제한을 벗어납니다.",
  outsideLimits: "{least} 이상 {most} 이하여야 하는데 값이 {found}입니다.",
  placeTwice: "{row}행 {column}열이 두 번 나옵니다.",
};
const span = (/** @type {number} */ lines) => (lines > 1 ? ` (${lines}줄)` : "");

/** @type {(line: number | string | null, text: string) => string} */
const placed = (line, text) => (line === null ? text : `${line}번째 줄: ${text}`);

/** @type {(cause: AnyCause) => string} */
const causeText = (cause) => CAUSES[cause.code](/** @type {never} */ (cause));

/** @type {(remark: Remark | ImportRemark) => string} */
const remarkText = (remark) => REMARKS[remark.code](/** @type {never} */ (remark));

/** @type {Table<AnyCause>} */
const CAUSES = {
  argument: ({ name }) => (name === "moves" ? "열 번호를 0부터 세어 적으세요." : `값(${name})의 형식이 맞지 않습니다.`),

  width: ({ found, most }) => outOfRange(QUANTITIES.columns, found, most),
  height: ({ found, most }) => outOfRange(QUANTITIES.rows, found, most),
  cellCount: ({ found, expected }) => `칸이 ${expected}개여야 하는데 ${found}개입니다.`,
  cellValue: ({ row, col, found }) => `[${row}][${col}] 칸의 값(${found})은 이 문제에서 쓸 수 없습니다.`,
  hiddenRows: ({ found, most }) => `숨겨진 행이 ${found}개입니다. 이 보드에서는 ${most}개 이하여야 합니다.`,
  queueLength: ({ found, most }) => `뿌요 순서가 ${found}개입니다. ${most}개 이하여야 합니다.`,
  pairColour: ({ piece }) => `${piece}번째 뿌요 쌍에 쓸 수 없는 색이 있습니다.`,
  garbageDrop: ({ piece, most }) => `${piece}번째 방해 뿌요의 개수를 열마다 ${most} 이하로 적어야 합니다.`,
  goalEmpty: () => "목표에 조건이 없습니다.",
  goalColour: () => "목표에 쓸 수 없는 색이 있습니다.",
  goalGarbageGroups: () => "방해 뿌요는 그룹을 이루지 않으므로 그룹 목표에 쓸 수 없습니다.",
  goalCount: ({ found, most }) => `목표 개수가 ${found}개입니다. ${most}개 이하여야 합니다.`,
  boardShape: ({ width, height, columns, rows }) => `${rows}행 ${columns}열이어야 하는데 ${height}행 ${width}열입니다.`,
  numberLimit: ({ quantity, found, most }) => outOfRange(QUANTITIES[quantity], found, most),
  wallValue: ({ place, found, most }) => outOfRange(`벽면의 ${place}번째 숫자`, found, most),

  promise: ({ game, promise }) => fill(PROMISES[promise.code] ?? translate(game, promise), promise.values),
  notLoaded: ({ game }) => `${titleOf(game)} 문제를 아직 불러오지 못했습니다.`,
  badNumber: ({ letter, found, least, most }) =>
    `${letter} 값이 “${found}”입니다. ${least} 이상 ${most} 이하의 정수여야 합니다.`,
  badLetter: ({ letter, found, letters }) =>
    `${letter} 값이 “${found}”입니다. ${[...letters].join(", ")} 중 하나여야 합니다.`,
  missingNumber: ({ letter }) => `${letter} 값이 나오기 전에 입력이 끝납니다.`,
  listLength: ({ letter, start, found, expected }) =>
    `${start}번째 줄의 ${letter} 값은 ${expected}인데 그 뒤의 항목은 ${found}개입니다.`,

  moveSpelling: ({ found }) => `“${found}”: 열 번호(0부터)나 4L, r2c3, r2c3+90 같은 형식이어야 합니다.`,
  moveAfterEnd: ({ number }) => `이미 끝난 뒤라 ${number}턴은 진행할 수 없습니다.`,
  moveImpossible: ({ number, found }) => `이 보드에서는 ${number}턴(${found})을 진행할 수 없습니다.`,

  inputEmpty: () => "입력이 비어 있습니다.",
  inputTooLong: ({ mebibytes }) => `입력이 너무 큽니다. ${mebibytes} MiB 이하여야 합니다.`,
  noBoard: () => "보드를 찾지 못했습니다. 문제 목록에 있는 문제의 입력이나 링크를 넣으세요.",
  noHeader: () => `첫 줄에 크기가 없어서 어느 문제의 입력인지 알 수 없습니다. ${CHOOSE_GAME}`,
  badHeader: ({ game, found }) => `“${found}”: ${titleOf(game)} 입력의 첫 줄은 정수로만 이루어져야 합니다.`,
  outOfRange: ({ quantity, found, most }) => outOfRange(QUANTITIES[quantity], found, most),
  badCell: ({ game, cell, found }) => `${cell}번째 칸이 “${found}”입니다. ${cellsOf(game)} 중 하나여야 합니다.`,
  rowLength: ({ found, expected }) => `칸이 ${expected}개여야 하는데 ${found}개입니다.`,
  missingRows: ({ start, found, expected }) =>
    `${start}번째 줄에서 시작한 케이스가 ${expected}행이어야 하는데 ${found}행에서 끝납니다.`,
  extraRow: ({ start, expected }) =>
    `행이 너무 많습니다. ${start}번째 줄에서 시작한 케이스는 ${expected}행이어야 합니다.`,
  judgeWidth: ({ game, found, expected }) =>
    `${titleOf(game)}의 한 행은 ${expected}칸인데 ${found}칸입니다. ${CHOOSE_GAME}`,
  judgeHeight: ({ game, start, found, expected }) =>
    `${titleOf(game)}의 보드는 ${expected}행인데 ${start}번째 줄에서 시작한 보드는 ${found}행입니다. ${CHOOSE_GAME}`,
  severalGames: ({ games }) =>
    `입력 형식이 맞는 문제가 여러 개입니다(${games.map((game) => titleOf(game)).join(", ")}). 어느 문제인지 고르세요.`,
  otherGame: ({ found, expected }) => `${titleOf(expected)} 입력이어야 하는데 ${titleOf(found)} 입력입니다.`,
  badLink: ({ error }) => causeText(error),
  badImport: ({ error }) => causeText(error),
  colourAboveHeader: ({ start, found, most }) => `${found}번 색이 있는데 ${start}번째 줄의 M은 ${most}입니다.`,
  wallLength: ({ start, found, expected }) =>
    `${start}번째 줄에서 시작한 케이스의 벽면은 숫자가 ${expected}개여야 하는데 ${found}개입니다.`,
  wallRunsOut: ({ turn }) =>
    `${turn}턴에 벽면의 숫자가 모자라 정답을 구할 수 없습니다. 벽면의 숫자를 늘리거나 턴 수를 줄이세요.`,

  linkUnknown: () => "이 링크에는 보드가 없습니다. Chainfall 링크가 아니거나 # 뒷부분이 빠졌습니다.",
  linkCut: () => "링크가 잘렸습니다. 끝까지 복사하세요.",
  linkAltered: () => "링크가 손상되었습니다. 다시 복사하세요.",
  linkNewer: () => "더 최신 버전의 Chainfall에서 만든 링크입니다.",
  linkTooLarge: ({ cells, most }) =>
    `링크에는 ${most}칸까지 담을 수 있는데 이 보드는 ${cells}칸입니다. 입력을 파일로 보내세요.`,
  linkPuzzle: ({ error }) => `링크의 퍼즐을 열 수 없습니다. ${causeText(error)}`,
  linkMoves: ({ error }) => `링크에 담긴 풀이를 재생할 수 없습니다. ${causeText(error)}`,
  linkStep: () => "링크가 가리키는 단계가 리플레이에 없습니다.",

  importPage: ({ site }) => `이 ${SITES[site]} 링크는 시뮬레이터 페이지가 아니어서 보드가 없습니다.`,
  importStored: () =>
    "Puyo Nexus의 /chain/ID 링크에는 저장 번호만 있고 보드는 담겨 있지 않습니다. ?w=6&h=12&chain= 형태의 긴 링크를 쓰세요.",
  importCharacter: ({ part, position, found }) =>
    `링크의 ${PARTS[part]} 부분 ${position}번째 글자(“${found}”)를 해석할 수 없습니다.`,
  importFieldSize: ({ found, most }) => `링크의 필드가 ${found}칸인데 보드는 ${most}칸입니다.`,
  importCell: ({ kind, column, row }) =>
    `${column}열, 아래에서 ${row}번째 칸: Chainfall은 ${SPECIAL_CELLS[kind]} 칸을 지원하지 않습니다.`,
  importPieceCut: ({ piece }) => `${piece}번째 뿌요의 두 글자 중 하나가 없습니다. 링크가 잘린 것 같습니다.`,
  importPiece: ({ piece, found }) => `${piece}번째 뿌요(“${found}”)는 지원하지 않는 형식입니다.`,
  importPlacement: ({ piece, found }) => `${piece}번째 뿌요(“${found}”)가 필드 밖에 놓여 있습니다.`,
  importGoal: ({ found }) => `링크의 목표(“${found}”)는 알 수 없는 형식입니다.`,
  importPuzzle: ({ cause }) => causeText(cause),
  importRule: ({ rule }) => `이 pon2 링크는 ${rule} 규칙을 씁니다. Chainfall은 Tsu 규칙만 지원합니다.`,

  exportSize: ({ width, visible, hidden }) =>
    `시뮬레이터는 12행 6열에 숨겨진 행 1개인데, 이 보드는 ${visible}행 ${width}열에 숨겨진 행 ${hidden}개입니다.`,
  exportPop: ({ found }) => `시뮬레이터에서는 ${found}개가 아니라 4개부터 터집니다.`,
  exportColour: ({ found }) => `시뮬레이터에는 색이 1부터 5까지만 있고 ${found}번은 없습니다.`,
  exportFloating: ({ row, col }) =>
    `[${row}][${col}] 칸은 처음 터질 때까지 떠 있지만 시뮬레이터에서는 바로 떨어집니다.`,
  exportGarbage: ({ piece }) =>
    `${piece}번째 방해 뿌요: ishikawapuyo에서는 일반 방해 뿌요만 떨어지며, 열마다 5개 이하이고 열 사이의 차이가 1 이하여야 합니다.`,
  exportGoal: () => "ishikawapuyo에서는 연쇄 목표에만 모두 지우기 조건을 붙일 수 있습니다.",
  exportGoalCount: ({ found, most }) => `목표 개수가 ${found}개입니다. ishikawapuyo에서는 ${most}개 이하여야 합니다.`,
  exportMove: ({ cause }) => causeText(cause),
  exportGame: ({ game }) => `뿌요 시뮬레이터는 ${titleOf(game)} 문제를 지원하지 않습니다.`,

  recipeChain: ({ found, most }) => outOfRange("연쇄 수", found, most),
  recipeNoChain: ({ game }) => `${titleOf(game)} 문제에서는 연쇄 수를 정할 수 없습니다.`,
  recipeGame: ({ game }) => `${titleOf(game)} 퍼즐은 새로 만들 수 없습니다.`,
  recipePairs: () => "뿌요 쌍을 놓는 퍼즐은 뿌요뿌요에서만 만들 수 있습니다.",

  checkInput: ({ cause }) => `입력을 읽을 수 없습니다. ${placed(cause.line, causeText(cause.cause))}`,
  checkEmpty: () => "확인할 출력이 없습니다.",
  checkMixedGames: () => "입력에 서로 다른 문제가 섞여 있습니다.",
  checkQueue: () => "뿌요 쌍을 놓는 퍼즐에는 채점할 정답이 없습니다.",
  checkTooHard: (fields) => `${fields.case}번 케이스는 정답을 구하는 데 너무 오래 걸립니다. 구슬 수를 줄여 보세요.`,
  printsNoBoard: ({ rows, columns }) => `출력에서 ${rows}행 ${columns}열 보드를 찾지 못했습니다.`,
  printsTooManySteps: () => "이 보드는 단계가 너무 많아 출력과 비교할 수 없습니다.",
  printsMoves: ({ cause }) => causeText(cause),
};

/** @type {Table<Remark | ImportRemark>} */
const REMARKS = {
  skippedText: ({ lines }) => `보드가 아닌 내용을 건너뛰었습니다${span(lines)}.`,
  skippedAnswer: ({ lines }) => `정답으로 보이는 부분을 건너뛰었습니다${span(lines)}.`,
  skippedComment: () => "줄 끝의 주석을 건너뛰었습니다.",
  skippedNumbering: () => "이 줄부터 앞에 붙은 줄 번호를 건너뛰었습니다.",
  skippedBeside: ({ found }) => `“${found}” 부분을 건너뛰고 줄의 나머지를 읽었습니다.`,
  noCount: () => "테스트 케이스 개수가 없어서 이 줄을 케이스의 첫 줄로 읽었습니다.",
  countDiffers: ({ stated, found }) => `테스트 케이스가 ${stated}개라고 적혀 있지만 실제로는 ${found}개입니다.`,
  assumedSize: ({ width, height }) => `첫 줄에 크기가 없어서 ${height}행 ${width}열 보드로 읽었습니다.`,
  floating: (fields) =>
    `${fields.case}번 케이스에 공중에 뜬 칸이 있습니다. 처음 중력이 적용될 때까지 제자리에 있습니다.`,
  numberUnused: ({ quantity }) => `쓰이는 케이스가 없어서 무시한 값: ${QUANTITIES[quantity]}.`,
  movesDropped: () => "링크에 담긴 풀이는 규칙이 달라서 제외했습니다.",
  imported: ({ remark }) => remarkText(remark),
  moreNotes: ({ count }) => `이 줄부터 비슷한 알림이 ${count}개 더 있습니다.`,

  placementMissing: ({ piece }) => `${piece}번째 뿌요를 놓은 위치가 없어서 그 뒤의 배치는 제외했습니다.`,
  placementAfterEnd: ({ piece }) => `${piece}번째 뿌요를 놓기 전에 끝나서 그 뒤의 배치는 제외했습니다.`,
  placementImpossible: ({ piece, found }) =>
    `${piece}번째 뿌요를 ${found}에 놓을 수 없어서 이후의 배치는 제외했습니다.`,
  fieldEdited: ({ piece }) => `${piece}번째 뿌요 뒤에 필드가 수정되어 있어 거기서부터 재생합니다.`,
  fieldRowShort: () => "필드의 마지막 행이 짧아 오른쪽을 빈칸으로 채웠습니다. 원본과 비교해 보세요.",
  unknownLinkPart: ({ found }) => `링크에서 뿌요 순서와 목표 사이의 알 수 없는 부분(“${found}”)은 제외했습니다.`,
};

/** The errors that go away once the user names the game. */
const NEEDS_GAME = ["noHeader", "judgeWidth", "judgeHeight"];

const en = {
  /** @param {Problem} problem */
  problem({ message, reason = message, cause }) {
    const advice = NEEDS_GAME.includes(cause.code) ? " To read it as it is, choose its game and number below." : "";
    return sentence(isAboutLink(cause) ? reason : message) + advice;
  },
  /**
   * @param {Note & { reason: string }} note
   * @param {number[]} lines Of all the notes that say the same.
   */
  note({ reason }, lines) {
    if (lines.length === 0) return sentence(reason);
    return sentence(`${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}: ${reason}`);
  },
};

/** @type {typeof en} */
const ko = {
  problem: ({ line, cause }) => placed(isAboutLink(cause) ? null : line, causeText(cause)),
  note: ({ remark }, lines) => placed(lines.join(", ") || null, remarkText(remark)),
};

export const errorWords = wordTable({ en, ko });
