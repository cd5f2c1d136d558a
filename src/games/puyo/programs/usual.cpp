#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
string board[12];

vector<pair<int, int>> groupAt(int row, int col, vector<vector<bool>> &visited) {
    vector<pair<int, int>> group = {{row, col}};
    visited[row][col] = true;
    for (size_t i = 0; i < group.size(); i++) {
        auto [r, c] = group[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue;
            if (!visited[nr][nc] && board[nr][nc] == board[row][col]) {
                visited[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

bool popGroups() {
    vector<vector<bool>> visited(12, vector<bool>(6, false));
    bool popped = false;
    for (int row = 0; row < 12; row++) {
        for (int col = 0; col < 6; col++) {
            if (board[row][col] == '.' || visited[row][col]) continue;
            vector<pair<int, int>> group = groupAt(row, col, visited);
            if ((int)group.size() >= 4) {
                for (auto [r, c] : group) board[r][c] = '.';
                popped = true;
            }
        }
    }
    return popped;
}

void fall() {
    for (int c = 0; c < 6; c++) {
        int floor = 11;
        for (int r = 11; r >= 0; r--) {
            if (board[r][c] != '.') {
                swap(board[r][c], board[floor][c]);
                floor--;
            }
        }
    }
}

int main() {
    for (int r = 0; r < 12; r++) cin >> board[r];
    int rounds = 0;
    while (popGroups()) {
        fall();
        rounds++;
    }
    cout << rounds << "\n";
    return 0;
}
