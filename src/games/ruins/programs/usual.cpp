#include <array>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Board = array<array<int, 5>, 5>;
using Cells = vector<pair<int, int>>;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int wall[300], used;

Board turned(Board board, int row, int col, int quarters) {
    for (int q = 0; q < quarters; q++) {
        Board before = board;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) board[row + dc][col - dr] = before[row + dr][col + dc];
        }
    }
    return board;
}

Cells groupAt(const Board &board, int row, int col, bool visited[5][5]) {
    Cells group = {{row, col}};
    visited[row][col] = true;
    for (size_t i = 0; i < group.size(); i++) {
        auto [r, c] = group[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
            if (!visited[nr][nc] && board[nr][nc] == board[row][col]) {
                visited[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

Cells relicCells(const Board &board) {
    bool visited[5][5] = {};
    Cells cells;
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 5; col++) {
            if (visited[row][col]) continue;
            Cells group = groupAt(board, row, col, visited);
            if (group.size() >= 3) cells.insert(cells.end(), group.begin(), group.end());
        }
    }
    return cells;
}

// Returns false if no turn makes a relic.
bool makeBestTurn(Board &board) {
    Board best = board;
    size_t bestWorth = 0;
    // The loops follow the order of the tie-breaks, so the first of equals wins.
    for (int quarters = 1; quarters <= 3; quarters++) {
        for (int col = 1; col <= 3; col++) {
            for (int row = 1; row <= 3; row++) {
                Board after = turned(board, row, col, quarters);
                size_t worth = relicCells(after).size();
                if (worth > bestWorth) {
                    best = after;
                    bestWorth = worth;
                }
            }
        }
    }
    board = best;
    return bestWorth > 0;
}

int collect(Board &board) {
    int total = 0;
    while (true) {
        Cells cells = relicCells(board);
        if (cells.empty()) return total;
        total += cells.size();
        for (auto [r, c] : cells) board[r][c] = 0;
        for (int c = 0; c < 5; c++) {
            for (int r = 4; r >= 0; r--) {
                if (board[r][c] == 0) board[r][c] = wall[used++];
            }
        }
    }
}

int main() {
    int k, m;
    cin >> k >> m;
    Board site;
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) cin >> site[r][c];
    }
    for (int i = 0; i < m; i++) cin >> wall[i];
    for (int turn = 0; turn < k; turn++) {
        if (!makeBestTurn(site)) break;
        cout << (turn > 0 ? " " : "") << collect(site);
    }
    cout << "\n";
    return 0;
}
