const solution = (m, n, board) => {
  let columns = Array.from({ length: n }, (_, x) => board.map((row) => row[x]).reverse());
  const isCorner = (x, y) =>
    columns[x]?.[y] &&
    [columns[x][y + 1], columns[x + 1]?.[y], columns[x + 1]?.[y + 1]].every((it) => it === columns[x][y]);
  const stays = (x, y) => !(isCorner(x, y) || isCorner(x - 1, y) || isCorner(x, y - 1) || isCorner(x - 1, y - 1));
  for (let round = 0; round < (m * n) / 4; round++) {
    columns = columns.map((column, x) => column.filter((_, y) => stays(x, y)));
  }
  return m * n - columns.flat().length;
};

console.log(solution(2, 2, ["AA", "AA"]));
