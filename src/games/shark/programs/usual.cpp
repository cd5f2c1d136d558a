#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Cells = vector<pair<int, int>>;
using Marks = vector<vector<bool>>;

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
const int EMPTY = -2, BLACK = -1, RAINBOW = 0;
int n, m;
Board board;

Cells groupAt(int row, int col, Marks &visited) {
    int colour = board[row][col];
    Cells group;
    queue<pair<int, int>> queue;
    visited[row][col] = true;
    queue.push({row, col}); // @seed
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop(); // @take
        group.push_back({r, c});
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue; // @outside
            if (board[nr][nc] != colour && board[nr][nc] != RAINBOW) continue; // @other
            if (visited[nr][nc]) continue; // @seen
            visited[nr][nc] = true;
            queue.push({nr, nc}); // @join
        }
    }
    return group;
}

Cells bestGroup() {
    Marks visited(n, vector<bool>(n)); // @unmark
    Cells best;
    int bestSize = 0, bestRainbows = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (board[row][col] <= 0 || visited[row][col]) continue; // @pass
            Cells group = groupAt(row, col, visited);
            int size = group.size(), rainbows = 0;
            for (auto [r, c] : group) {
                if (board[r][c] == RAINBOW) {
                    rainbows++;
                    visited[r][c] = false; // @release
                }
            }
            if (size < 2) continue; // @small
            // A later anchor wins a tie: its row or column is larger.
            if (size < bestSize || (size == bestSize && rainbows < bestRainbows)) continue; // @worse
            best = group; // @better
            bestSize = size;
            bestRainbows = rainbows;
        }
    }
    return best; // @found
}

void fall() {
    for (int c = 0; c < n; c++) {
        int write = n - 1; // @column
        for (int read = n - 1; read >= 0; read--) {
            if (board[read][c] == EMPTY) continue; // @gap
            if (board[read][c] == BLACK) {
                write = read - 1; // @shelf
                continue;
            }
            if (read != write) {
                board[write][c] = board[read][c]; // @drop
                board[read][c] = EMPTY; // @vacate
            }
            write--; // @raise
        }
    }
}

void turn() {
    Board before = board; // @before
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            board[n - 1 - c][r] = before[r][c]; // @turn
        }
    }
}

int main() {
    cin >> n >> m;
    board.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> board[r][c]; // @read
    }
    int score = 0;
    while (true) {
        Cells going = bestGroup();
        if (going.empty()) break; // @end
        for (auto [r, c] : going) {
            board[r][c] = EMPTY; // @erase
        }
        score += going.size() * going.size(); // @total
        fall();
        turn();
        fall();
    }
    cout << score << "\n"; // @print
}
