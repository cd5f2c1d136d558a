#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

struct Board {
    int cells[15][12];
};

struct Brick {
    int row, col, power;
};

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int w, h;

void blast(Board &board, int row, int col) {
    queue<Brick> waiting;
    waiting.push({row, col, board.cells[row][col]});
    board.cells[row][col] = 0;
    while (!waiting.empty()) {
        Brick brick = waiting.front();
        waiting.pop();
        for (int d = 0; d < 4; d++) {
            for (int distance = 1; distance < brick.power; distance++) {
                int nr = brick.row + DR[d] * distance;
                int nc = brick.col + DC[d] * distance;
                if (nr >= 0 && nr < h && nc >= 0 && nc < w && board.cells[nr][nc] != 0) {
                    waiting.push({nr, nc, board.cells[nr][nc]});
                    board.cells[nr][nc] = 0;
                }
            }
        }
    }
}

void fall(Board &board) {
    for (int c = 0; c < w; c++) {
        int floor = h - 1;
        for (int r = h - 1; r >= 0; r--) {
            if (board.cells[r][c] != 0) {
                swap(board.cells[r][c], board.cells[floor][c]);
                floor--;
            }
        }
    }
}

int fewestLeft(const Board &board, int shots) {
    int best = 0;
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) {
            if (board.cells[r][c] != 0) best++;
        }
    }
    if (shots == 0) return best;
    for (int col = 0; col < w; col++) {
        int row = 0;
        while (row < h && board.cells[row][col] == 0) row++;
        if (row == h) continue;
        Board after = board;
        blast(after, row, col);
        fall(after);
        best = min(best, fewestLeft(after, shots - 1));
        if (best == 0) break;
    }
    return best;
}

int main() {
    int cases;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n;
        cin >> n >> w >> h;
        Board start = {};
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) cin >> start.cells[r][c];
        }
        cout << "#" << t << " " << fewestLeft(start, n) << "\n";
    }
    return 0;
}
