const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[0]);
const k = Number(words[1]);
const board = words.slice(2).map((line) => line.split(""));

const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function groupAt(row, col, visited) {
  const group = [[row, col]];
  visited[row][col] = true;
  for (const [r, c] of group) {
    for (let d = 0; d < 4; d++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= 10) continue;
      if (!visited[nr][nc] && board[nr][nc] === board[row][col]) {
        visited[nr][nc] = true;
        group.push([nr, nc]);
      }
    }
  }
  return group;
}

function popGroups() {
  const visited = Array.from({ length: n }, () => Array(10).fill(false));
  let popped = false;
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < 10; col++) {
      if (board[row][col] === "0" || visited[row][col]) continue;
      const group = groupAt(row, col, visited);
      if (group.length >= k) {
        for (const [r, c] of group) board[r][c] = "0";
        popped = true;
      }
    }
  }
  return popped;
}

function fall() {
  for (let c = 0; c < 10; c++) {
    let floor = n - 1;
    for (let r = n - 1; r >= 0; r--) {
      if (board[r][c] !== "0") {
        const colour = board[r][c];
        board[r][c] = "0";
        board[floor][c] = colour;
        floor--;
      }
    }
  }
}

while (popGroups()) fall();
console.log(board.map((line) => line.join("")).join("\n"));
