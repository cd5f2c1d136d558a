// The engine's errors, notes and known mistakes in Korean, by their codes. Model-written.

/** @import { Cause, DebugError, Game, ImportError, ImportRemark, LinkError, Mistake, RecipeError, Remark } from "../engine/engine.js" */
/**
 * @template {{ code: string }} Coded
 * @typedef {{ [Code in Coded["code"]]: (fields: Extract<Coded, { code: Code }>) => string }} Table
 */
/** @typedef {Cause | LinkError | ImportError | RecipeError | DebugError} AnyCause */

/** @type {Record<Game, string>} */
export const GAMES = { bricks: "벽돌 깨기", mooyo: "무요무요", puyo: "뿌요뿌요" };
const QUANTITIES = { columns: "열의 수", rows: "행의 수", shots: "구슬의 수", pop: "K(터지는 최소 개수)" };
const SITES = { ishikawa: "ishikawapuyo", puyop: "puyop", nexus: "Puyo Nexus" };
const PARTS = { field: "필드", queue: "뿌요 순서", goal: "목표" };
const SPECIAL_CELLS = {
  hard: "단단한 뿌요(hard)",
  iron: "철 뿌요(iron)",
  wall: "벽(wall)",
  point: "점수 뿌요(point)",
  sun: "태양 뿌요(sun)",
};
const CHOOSE_GAME = "이대로 읽으려면 아래에서 게임과 숫자를 고르세요.";

/** @type {(name: string, found: number | string, most: number) => string} */
const outOfRange = (name, found, most) => `${name}: ${found}. 1부터 ${most}까지만 됩니다.`;
const span = (/** @type {number} */ lines) => (lines > 1 ? ` (${lines}줄)` : "");

/** @type {(line: number | string | null, text: string) => string} */
export const placed = (line, text) => (line === null ? text : `${line}번째 줄: ${text}`);

/** @type {(cause: AnyCause) => string} */
export const causeText = (cause) => CAUSES[cause.code](/** @type {never} */ (cause));

/** @type {(remark: Remark | ImportRemark) => string} */
export const remarkText = (remark) => REMARKS[remark.code](/** @type {never} */ (remark));

/** @type {Table<AnyCause>} */
const CAUSES = {
  argument: ({ name }) =>
    name === "moves" ? "수는 0부터 세는 열 번호로 적어 주세요." : `값(${name})의 형식이 맞지 않습니다.`,

  width: ({ found, most }) => outOfRange(QUANTITIES.columns, found, most),
  height: ({ found, most }) => outOfRange(QUANTITIES.rows, found, most),
  shots: ({ found, most }) => outOfRange(QUANTITIES.shots, found, most),
  pop: ({ found, most }) => outOfRange(QUANTITIES.pop, found, most),
  cellCount: ({ found, expected }) => `칸이 ${expected}개여야 하는데 ${found}개입니다.`,
  cellValue: ({ row, col, found }) => `[${row}][${col}] 칸의 값(${found})은 이 게임에 없습니다.`,
  hiddenRows: ({ found, most }) => `숨은 행이 ${found}개입니다. 이 보드에서는 ${most}개까지 됩니다.`,
  queueLength: ({ found, most }) => `내려올 조각이 ${found}개입니다. ${most}개까지 됩니다.`,
  pairColour: ({ piece }) => `${piece}번째 조각에 이 게임에 없는 색이 있습니다.`,
  garbageDrop: ({ piece, most }) => `${piece}번째 조각에는 열마다 ${most} 이하의 개수가 하나씩 필요합니다.`,
  goalEmpty: () => "목표에 조건이 없습니다.",
  goalColour: () => "목표에 이 게임에 없는 색이 있습니다.",
  goalGarbageGroups: () => "방해 뿌요는 덩어리를 이루지 않으므로 덩어리 목표에 쓸 수 없습니다.",
  goalCount: ({ found, most }) => `목표의 수가 ${found}입니다. ${most}까지 됩니다.`,

  moveSpelling: ({ found }) => `“${found}”: 0부터 세는 열 번호나 4L 같은 배치여야 합니다.`,
  moveAfterEnd: ({ number }) => `${number}번째 수는 게임이 끝난 뒤에 있습니다.`,
  moveImpossible: ({ number, found }) => `${number}번째 수(${found})는 이 보드에서 둘 수 없습니다.`,

  inputEmpty: () => "입력이 비어 있습니다.",
  inputTooLong: ({ mebibytes }) => `입력이 한도인 ${mebibytes} MiB를 넘습니다.`,
  noBoard: () => "보드를 찾지 못했습니다. 벽돌 깨기, 무요무요, 뿌요뿌요의 입력이나 링크를 넣어 주세요.",
  noHeader: () => `크기를 적은 첫 줄이 없는 격자라서 어느 게임인지 알 수 없습니다. ${CHOOSE_GAME}`,
  badHeader: ({ found }) => `“${found}”: 정수로 된 N W H 또는 N K가 와야 합니다.`,
  outOfRange: ({ quantity, found, most }) => outOfRange(QUANTITIES[quantity], found, most),
  badCell: ({ game, cell, found }) =>
    `${cell}번째 칸이 “${found}”입니다. ${game === "puyo" ? ". R G B P Y 중 하나" : "0부터 9까지의 숫자 하나"}여야 합니다.`,
  rowLength: ({ found, expected }) => `칸이 ${expected}개여야 하는데 ${found}개입니다.`,
  missingRows: ({ start, found, expected }) =>
    `${start}번째 줄에서 시작한 케이스가 ${expected}행이어야 하는데 ${found}행에서 끝납니다.`,
  extraRow: ({ start, expected }) =>
    `행이 더 있습니다. ${start}번째 줄에서 시작한 케이스는 ${expected}행으로 끝납니다.`,
  judgeWidth: ({ game, found, expected }) =>
    `${GAMES[game]}는 한 행이 ${expected}칸인데 ${found}칸입니다. ${CHOOSE_GAME}`,
  judgeHeight: ({ start, found, expected }) =>
    `뿌요뿌요는 ${expected}행인데 ${start}번째 줄에서 시작한 보드는 ${found}행입니다. ${CHOOSE_GAME}`,
  otherGame: ({ found, expected }) => `${GAMES[expected]}여야 하는데 ${GAMES[found]}입니다.`,
  badLink: ({ error }) => causeText(error),
  badImport: ({ error }) => causeText(error),

  linkUnknown: () => "이 링크에는 보드가 없습니다. Chainfall 링크가 아니거나 # 뒷부분이 빠졌습니다.",
  linkCut: () => "링크가 잘렸습니다. 끝까지 복사해 주세요.",
  linkAltered: () => "링크의 내용이 바뀌어 검사 값이 맞지 않습니다. 다시 복사해 주세요.",
  linkNewer: () => "더 새로운 버전의 Chainfall에서 만든 링크입니다.",
  linkPuzzle: ({ error }) => `링크의 퍼즐을 열 수 없습니다. ${causeText(error)}`,
  linkMoves: ({ error }) => `링크의 수순을 둘 수 없습니다. ${causeText(error)}`,
  linkStep: () => "링크가 가리키는 단계가 그 수순에 없습니다.",

  importPage: ({ site }) => `이 ${SITES[site]} 링크는 시뮬레이터 페이지가 아니어서 보드가 없습니다.`,
  importStored: () =>
    "Puyo Nexus의 /chain/ID 링크는 그 사이트 데이터베이스의 키일 뿐 보드를 담고 있지 않습니다. ?w=6&h=12&chain= 형태의 긴 링크를 써 주세요.",
  importCharacter: ({ part, position, found }) =>
    `링크의 ${PARTS[part]} 부분 ${position}번째 글자(“${found}”)를 해석할 수 없습니다.`,
  importFieldSize: ({ found, most }) => `링크의 필드가 ${found}칸인데 보드는 ${most}칸입니다.`,
  importCell: ({ kind, column, row }) =>
    `${column}열, 아래에서 ${row}번째 칸: Chainfall은 ${SPECIAL_CELLS[kind]} 칸을 지원하지 않습니다.`,
  importPieceCut: ({ piece }) => `${piece}번째 조각의 두 글자 중 하나만 있습니다. 링크가 잘린 것 같습니다.`,
  importPiece: ({ piece, found }) => `${piece}번째 조각(“${found}”)은 형식을 알 수 없는 방해 뿌요나 다른 조각입니다.`,
  importPlacement: ({ piece, found }) => `${piece}번째 조각(“${found}”)이 필드 밖에 놓여 있습니다.`,
  importGoal: ({ found }) => `링크의 목표(“${found}”)는 알 수 없는 형식입니다.`,
  importPuzzle: ({ cause }) => causeText(cause),

  exportBricks: () => "ishikawapuyo에는 벽돌이 없습니다.",
  exportSize: ({ width, visible, hidden }) =>
    `ishikawapuyo는 6열 12행에 숨은 행 1개인데, 이 보드는 ${width}열 ${visible}행에 숨은 행 ${hidden}개입니다.`,
  exportPop: ({ found }) => `ishikawapuyo에서는 ${found}개가 아니라 4개부터 터집니다.`,
  exportColour: ({ found }) => `ishikawapuyo에는 색이 1부터 5까지만 있고 ${found}번은 없습니다.`,
  exportFloating: ({ row, col }) =>
    `[${row}][${col}] 칸은 처음 터질 때까지 떠 있지만 ishikawapuyo에서는 바로 떨어집니다.`,
  exportGarbage: ({ piece }) =>
    `${piece}번째 조각: ishikawapuyo의 방해 뿌요는 열마다 5개 이하이고 열 사이의 차이가 1 이하여야 합니다.`,
  exportGoal: () => "ishikawapuyo에서는 연쇄 목표에만 모두 지우기 조건을 붙일 수 있습니다.",
  exportGoalCount: ({ found, most }) => `목표의 수가 ${found}입니다. ishikawapuyo에서는 ${most}까지 됩니다.`,
  exportMove: ({ cause }) => causeText(cause),

  recipeChain: ({ found, most }) => outOfRange("연쇄 길이", found, most),
  recipeBrickChain: () => "벽돌 보드에는 연쇄 길이가 없습니다.",
  recipePairs: () => "쌍을 놓는 퍼즐은 뿌요뿌요로만 만들 수 있습니다.",

  checkInput: ({ cause }) => `입력을 읽을 수 없습니다. ${placed(cause.line, causeText(cause.cause))}`,
  checkMixedGames: () => "입력에 서로 다른 게임이 섞여 있습니다.",
  checkQueue: () => "쌍을 놓는 퍼즐에는 채점할 정답이 없습니다.",
  checkTooHard: (fields) => `${fields.case}번 케이스는 여기서 풀기에 너무 오래 걸립니다. 구슬 수를 줄여 보세요.`,
  printsNoBoard: ({ rows, columns }) => `출력에서 ${rows}행 ${columns}열 보드를 찾지 못했습니다.`,
  printsTooManySteps: () => "이 보드는 단계가 너무 많아 출력과 비교할 수 없습니다.",
  printsMoves: ({ cause }) => causeText(cause),
};

/** @type {Table<Remark | ImportRemark>} */
const REMARKS = {
  skippedText: ({ lines }) => `보드가 아닌 글을 건너뛰었습니다${span(lines)}.`,
  skippedAnswer: ({ lines }) => `정답으로 보이는 부분을 건너뛰었습니다${span(lines)}.`,
  skippedComment: () => "줄 끝의 주석을 건너뛰었습니다.",
  noCount: () => "케이스 수가 없어서 이 줄을 N W H로 읽었습니다.",
  countDiffers: ({ stated, found }) => `케이스 수는 ${stated}개라고 적혀 있지만 ${found}개를 찾았습니다.`,
  assumedSize: ({ width, height }) => `크기를 적은 첫 줄이 없는 보드를 ${width}열 ${height}행으로 읽었습니다.`,
  floating: (fields) => `${fields.case}번 케이스에 떠 있는 칸이 있습니다. 처음 떨어질 때까지 그 자리에 있습니다.`,
  shotsUnused: () => "벽돌 깨기 케이스가 없어 구슬 수는 쓰지 않았습니다.",
  popUnused: () => "모두 벽돌 깨기 케이스여서 K는 쓰지 않았습니다.",
  movesDropped: () => "링크의 수순은 다른 규칙으로 둔 것이어서 뺐습니다.",
  imported: ({ remark }) => remarkText(remark),
  moreNotes: ({ count }) => `이 줄부터 비슷한 알림이 ${count}개 더 있습니다.`,

  placementMissing: ({ piece }) => `${piece}번째 조각이 놓이지 않아 그 뒤의 배치는 뺐습니다.`,
  placementAfterEnd: ({ piece }) => `${piece}번째 조각 전에 게임이 끝나 그 뒤의 배치는 뺐습니다.`,
  placementImpossible: ({ piece, found }) =>
    `${piece}번째 조각을 ${found}에 놓을 수 없어 거기서부터의 배치는 뺐습니다.`,
  fieldRowShort: () => "필드의 마지막 행이 짧아 오른쪽을 빈칸으로 채웠습니다. 원본과 비교해 보세요.",
  unknownLinkPart: ({ found }) => `링크의 순서와 목표 사이에 있는 알 수 없는 부분(“${found}”)은 뺐습니다.`,
};

/** @type {Record<Mistake, string>} */
export const MISTAKES = {
  earlyClearLost: "빈 열을 건너뛰고 정확히 N번 맞힌 뒤에만 최솟값을 갱신해서, 일찍 다 깬 경우를 놓칩니다.",
  earlyClearPrintsInitial: "일찍 다 깬 경우를 놓치고, 모든 경우가 일찍 끝나면 최솟값의 초깃값을 그대로 출력합니다.",
  spareShotsSubtracted: "다 깬 뒤에 남은 구슬마다 벽돌 수를 하나씩 더 뺍니다.",
  bestNotReset: "테스트 케이스마다 최솟값을 초기화하지 않습니다.",
  boardNotRestored: "다음 열을 시도하기 전에 보드를 되돌리지 않습니다.",
  greedyColumn: "매번 가장 많이 깨는 열을 그리디하게 골라서 더 좋은 수순을 놓칩니다.",
  columnsNotRepeated: "같은 열에 두 번 쏘지 않습니다. 중복 순열이 아니라 순열을 만들고 있습니다.",
  shotOrderIgnored: "왼쪽에서 오른쪽 순서로만 쏩니다. 순열이 아니라 조합을 만들고 있습니다.",
  lastColumnNotTried: "마지막 열에는 쏘지 않습니다.",
  emptyColumnEndsLoop: "빈 열을 만나면 반복문이 끝나서 그 뒤의 열을 시도하지 않습니다.",
  emptyColumnCrashes: "빈 열에 쏘면 런타임 에러가 납니다.",
  reachTooLong: "폭발이 한 칸 더 멀리 갑니다. 값이 v인 벽돌은 v - 1칸까지 닿습니다.",
  reachTooShort: "폭발이 한 칸 모자랍니다. 값이 v인 벽돌은 v - 1칸까지 닿습니다.",
  blastStopsAtGap: "폭발이 빈칸을 넘어가지 않고 멈춥니다.",
  noChainReaction: "폭발에 맞은 벽돌이 이어서 터지지 않습니다.",
  gravityBetweenWaves: "한 구슬의 폭발이 모두 끝나기 전에 벽돌이 떨어집니다.",
  noGravity: "아무것도 떨어지지 않습니다.",
  oneCellGravity: "중력을 한 번만 적용해서 한 칸씩만 떨어지고 빈틈이 남습니다.",
  topRowStuck: "맨 윗줄의 칸이 떨어지지 않습니다.",
  indexZeroExcluded: "범위 검사에서 0행이나 0열이 빠집니다.",
  negativeIndexWraps: "음수 인덱스를 막지 않아 보드의 반대쪽으로 넘어갑니다.",
  topRowWiped: "중력을 적용할 때 꽉 찬 열에서도 맨 윗줄을 지웁니다.",
  fullColumnCrashes: "꽉 찬 열에 중력을 적용하면 런타임 에러가 납니다.",
  fallAfterEachGroup: "그 라운드의 덩어리가 모두 터진 뒤가 아니라, 하나 터질 때마다 떨어집니다.",
  depthAsSize: "탐색의 깊이를 덩어리의 크기로 씁니다.",
  oneRoundOnly: "한 라운드만 터집니다. 반복을 한 번만 하거나 방문 표시를 초기화하지 않았습니다.",
  thresholdTooHigh: "크기가 기준과 똑같은 덩어리가 남습니다. >= 대신 >를 썼습니다.",
  exactSizeOnly: "기준보다 큰 덩어리가 남습니다. >= 대신 ==를 썼습니다.",
  diagonalsJoin: "대각선으로만 닿은 칸도 연결합니다.",
  emptyCellsGroup: "빈 영역도 덩어리로 세어서 반복이 끝나지 않습니다.",
  clearBoardNeverEnds: "보드가 비면 반복이 끝나지 않습니다.",
  thresholdFixedAtFour: "터지는 기준이 K가 아니라 4로 고정되어 있습니다.",
  recursionLimit: "아주 큰 덩어리를 재귀로 탐색하다 Python의 재귀 한도 1,000을 넘습니다.",
  countsGroups: "라운드가 아니라 덩어리의 수를 셉니다. 동시에 터지는 덩어리는 한 연쇄입니다.",
  countsLastRound: "아무것도 터지지 않는 마지막 라운드까지 셉니다.",
};
