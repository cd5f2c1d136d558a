// One flood fill in each language, and what the debugger must make of its recording.

import { expect } from "@playwright/test";
import { drawnGrids, pointerAt } from "../../../www/js/judge/debugger/cells.js";
import { cellLists } from "../../../www/js/judge/debugger/lists.js";
import { Trace, rowsAt, variablesAt, writerOf } from "../../../www/js/judge/debugger/trace.js";

export const RECORDER = { size: [2, 5], mostLines: 1000 };

/** The queue's items have the column first. `flat` and `keyed` hold the board in other ways. */
export const FLOODS = {
  python: `from collections import deque
v = [[0] * 5 for _ in range(2)]
flat = [0] * 10
keyed = {}
def fill(grid, row):
    queue = deque()
    for col in range(3):
        grid[row][col] = 7
        queue.append((col, row))
        flat[row * 5 + col] = keyed[row, col] = 7
    return len(queue)
count = fill(v, 1)
print(count)`,
  javascript: `const v = [Array(5).fill(0), Array(5).fill(0)]
const flat = new Int32Array(10), keyed = new Map()
function fill(grid, row) {
  const queue = []
  for (let col = 0; col < 3; col++) {
    grid[row][col] = 7
    queue.push({ x: col, y: row })
    keyed.set(row + "," + col, flat[row * 5 + col] = 7)
  }
  return queue.length
}
const count = fill(v, 1)
console.log(count)`,
  java: `import java.util.*;
public class Main {
  static int[][] v = new int[2][5];
  static int[] flat = new int[10];
  static Map<String, Integer> keyed = new HashMap<>();
  static int fill(int[][] grid, int row) {
    Queue<int[]> queue = new ArrayDeque<>();
    for (int col = 0; col < 3; col++) {
      grid[row][col] = 7;
      queue.add(new int[] {col, row});
      keyed.put(row + "," + col, flat[row * 5 + col] = 7);
    }
    return queue.size();
  }
  public static void main(String[] args) {
    int count = fill(v, 1);
    System.out.println(count);
  }
}`,
  cpp: `#include <iostream>
#include <map>
#include <queue>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;
class Cell { int x, y; public: Cell(int a, int b) : x(a), y(b) {} };
int flat[10]{}, *spare = new int[2]{};
map<pair<int, int>, int> keyed;
int fill(vector<vector<int>> &grid, int row) {
  std::queue<Cell> queue;
  FOR(col, 3) FOR(once, 1) if (row) {
    grid[row][col] = 7;
    queue.emplace(col, row);
    flat[row * 5 + col] = keyed[{row, col}] = 7;
  }
  return queue.size();
}
int main() {
  vector<vector<int>> v(2, vector<int>(5));
  auto start = [&]() { return fill(v, 1); };
  int count = start();
  cout << count << endl;
}`,
  c: `#include <stdio.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
int v[2][5], flat[10];
int fill(int grid[][5], int row) {
  struct { int x, y; } queue[2] = {0};
  FOR(col, 3) if (row) {
    grid[row][col] = 7;
    queue[col % 2].x = col, queue[col % 2].y = row;
    flat[row * 5 + col] = 7;
  }
  return 3;
}
int main(void) {
  int count = fill(v, 1);
  printf("%d\\n", count);
}`,
};

/** Looks at the second turn of the loop, just after its cell is queued. */
export function expectFlood(language, { output, recording }) {
  expect(output).toBe("3\n");
  const trace = new Trace(recording, FLOODS[language]);
  const lineOf = (text) => trace.sourceLines.findIndex((line) => line.includes(text)) + 1;
  const writeLine = lineOf("grid[row][col] = 7");
  const turns = [...trace.lines.keys()].filter((step) => trace.lines[step] === writeLine + 2);
  expect(turns).toHaveLength(3);
  const step = turns[1] - 1;
  const values = (call, at) =>
    Object.fromEntries(variablesAt(call, at).map(({ name, json }) => [name, JSON.parse(json)]));

  const [caller, running] = trace.stackAt(step).slice(-2);
  expect([caller.line, running.call.name, running.line]).toEqual([lineOf("fill(v, 1)"), "fill", writeLine + 1]);
  expect(values(running.call, step)).toMatchObject({ row: 1, col: 1 });
  expect(values(trace.calls[trace.last], trace.last).count).toBe(3);

  const { grid, cell } = pointerAt(trace, step, drawnGrids(trace, step));
  expect([grid.name, cell]).toEqual(["v", [1, 1]]);
  expect(rowsAt(grid, step).join(" ")).toBe("0,0,0,0,0 7,7,0,0,0");
  expect(trace.lines[writerOf(grid, [1, 0], step)]).toBe(writeLine);
  expect(cellLists(trace, running.call, step).map(({ name, cells }) => `${name} ${cells.join(" ")}`)).toEqual([
    "queue 1,0 1,1",
  ]);

  const rowsOf = (name) =>
    rowsAt(
      trace.gridsAt(turns[2]).find((other) => other.name === name),
      turns[2],
    );
  expect(rowsOf("flat")).toEqual([[0, 0, 0, 0, 0, 7, 7, 7, 0, 0]]);
  if (language !== "c") expect(rowsOf("keyed")[1].slice(0, 4)).toEqual([7, 7, 7, -998]);
}
