const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let position = 0;
const next = () => numbers[position++];

const k = next();
const m = next();
let site = Array.from({ length: 5 }, () => Array.from({ length: 5 }, next));
const wall = Array.from({ length: m }, next);

const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function turned(board, row, col, quarters) {
  for (let q = 0; q < quarters; q++) {
    const before = board;
    board = before.map((line) => line.slice());
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) board[row + dc][col - dr] = before[row + dr][col + dc];
    }
  }
  return board;
}

function groupAt(board, row, col, visited) {
  const group = [[row, col]];
  visited[row][col] = true;
  for (const [r, c] of group) {
    for (let d = 0; d < 4; d++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
      if (!visited[nr][nc] && board[nr][nc] === board[row][col]) {
        visited[nr][nc] = true;
        group.push([nr, nc]);
      }
    }
  }
  return group;
}

function relicCells(board) {
  const visited = board.map((line) => line.map(() => false));
  const cells = [];
  for (let row = 0; row < 5; row++) {
    for (let col = 0; col < 5; col++) {
      if (visited[row][col]) continue;
      const group = groupAt(board, row, col, visited);
      if (group.length >= 3) cells.push(...group);
    }
  }
  return cells;
}

function bestTurn(board) {
  let best = null;
  let bestWorth = 0;
  // The loops follow the order of the tie-breaks, so the first of equals wins.
  for (let quarters = 1; quarters <= 3; quarters++) {
    for (let col = 1; col <= 3; col++) {
      for (let row = 1; row <= 3; row++) {
        const after = turned(board, row, col, quarters);
        const worth = relicCells(after).length;
        if (worth > bestWorth) {
          best = after;
          bestWorth = worth;
        }
      }
    }
  }
  return best;
}

function collect(board) {
  let total = 0;
  while (true) {
    const cells = relicCells(board);
    if (cells.length === 0) return total;
    total += cells.length;
    for (const [r, c] of cells) board[r][c] = 0;
    for (let c = 0; c < 5; c++) {
      for (let r = 4; r >= 0; r--) {
        if (board[r][c] === 0) board[r][c] = wall.shift();
      }
    }
  }
}

const worths = [];
for (let turn = 0; turn < k; turn++) {
  site = bestTurn(site);
  if (site === null) break;
  worths.push(collect(site));
}
console.log(worths.join(" "));
