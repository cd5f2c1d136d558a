#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;
using Marks = vector<vector<bool>>;

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
string board[12];

Cells groupAt(int row, int col, Marks &visited) {
    char colour = board[row][col];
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
            if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue; // @outside
            if (board[nr][nc] != colour) continue; // @other
            if (visited[nr][nc]) continue; // @seen
            visited[nr][nc] = true;
            queue.push({nr, nc}); // @join
        }
    }
    return group;
}

Cells findGroups() {
    Marks visited(12, vector<bool>(6)); // @unmark
    Cells going;
    for (int row = 0; row < 12; row++) {
        for (int col = 0; col < 6; col++) {
            if (board[row][col] == '.' || visited[row][col]) continue; // @pass
            Cells group = groupAt(row, col, visited);
            int size = group.size();
            if (size < 4) continue; // @small
            going.insert(going.end(), group.begin(), group.end()); // @big
        }
    }
    return going; // @found
}

void fall() {
    for (int c = 0; c < 6; c++) {
        int write = 11; // @column
        for (int read = 11; read >= 0; read--) {
            if (board[read][c] == '.') continue; // @gap
            if (read != write) {
                board[write][c] = board[read][c]; // @drop
                board[read][c] = '.'; // @vacate
            }
            write--; // @raise
        }
    }
}

int main() {
    for (int r = 0; r < 12; r++) cin >> board[r]; // @read
    int rounds = 0;
    while (true) {
        Cells going = findGroups();
        if (going.empty()) break; // @end
        for (auto [r, c] : going) {
            board[r][c] = '.'; // @erase
        }
        rounds++; // @total
        fall();
    }
    cout << rounds << "\n"; // @print
}
