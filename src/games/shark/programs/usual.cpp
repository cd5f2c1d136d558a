#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Group = vector<pair<int, int>>;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int EMPTY = -2, BLACK = -1, RAINBOW = 0;
int n, m;
vector<vector<int>> board;

Group groupAt(int row, int col, vector<vector<bool>> &visited) {
    Group group = {{row, col}};
    visited[row][col] = true;
    for (size_t i = 0; i < group.size(); i++) {
        auto [r, c] = group[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
            if (board[nr][nc] == board[row][col] || board[nr][nc] == RAINBOW) {
                visited[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

Group bestGroup() {
    vector<vector<bool>> visited(n, vector<bool>(n, false));
    Group best;
    int bestRainbows = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (board[row][col] <= 0 || visited[row][col]) continue;
            Group group = groupAt(row, col, visited);
            int rainbows = 0;
            for (auto [r, c] : group) {
                if (board[r][c] == RAINBOW) {
                    // A rainbow can belong to groups of other colours too.
                    visited[r][c] = false;
                    rainbows++;
                }
            }
            // Anchors come in reading order, so the later group wins a tie.
            if (group.size() > best.size() || (group.size() == best.size() && rainbows >= bestRainbows)) {
                best = group;
                bestRainbows = rainbows;
            }
        }
    }
    return best;
}

void fall() {
    for (int c = 0; c < n; c++) {
        int floor = n - 1;
        for (int r = n - 1; r >= 0; r--) {
            if (board[r][c] == BLACK) {
                floor = r - 1;
            } else if (board[r][c] != EMPTY) {
                swap(board[r][c], board[floor][c]);
                floor--;
            }
        }
    }
}

void turn() {
    vector<vector<int>> before = board;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) board[r][c] = before[c][n - 1 - r];
    }
}

int main() {
    cin >> n >> m;
    board.assign(n, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> board[r][c];
    }
    int score = 0;
    while (true) {
        Group chosen = bestGroup();
        int size = chosen.size();
        if (size < 2) break;
        for (auto [r, c] : chosen) board[r][c] = EMPTY;
        score += size * size;
        fall();
        turn();
        fall();
    }
    cout << score << "\n";
    return 0;
}
