#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
int n, k;
string board[100];

vector<pair<int, int>> groupAt(int row, int col, vector<vector<bool>> &visited) {
    vector<pair<int, int>> group = {{row, col}};
    visited[row][col] = true;
    for (size_t i = 0; i < group.size(); i++) {
        auto [r, c] = group[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= 10) continue;
            if (!visited[nr][nc] && board[nr][nc] == board[row][col]) {
                visited[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

bool popGroups() {
    vector<vector<bool>> visited(n, vector<bool>(10, false));
    bool popped = false;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < 10; col++) {
            if (board[row][col] == '0' || visited[row][col]) continue;
            vector<pair<int, int>> group = groupAt(row, col, visited);
            if ((int)group.size() >= k) {
                for (auto [r, c] : group) board[r][c] = '0';
                popped = true;
            }
        }
    }
    return popped;
}

void fall() {
    for (int c = 0; c < 10; c++) {
        int floor = n - 1;
        for (int r = n - 1; r >= 0; r--) {
            if (board[r][c] != '0') {
                swap(board[r][c], board[floor][c]);
                floor--;
            }
        }
    }
}

int main() {
    cin >> n >> k;
    for (int r = 0; r < n; r++) cin >> board[r];
    while (popGroups()) fall();
    for (int r = 0; r < n; r++) cout << board[r] << "\n";
    return 0;
}
