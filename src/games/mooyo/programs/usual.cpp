#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;
using Marks = vector<vector<bool>>;

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int n, k;
string board[100];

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
            if (nr < 0 || nr >= n || nc < 0 || nc >= 10) continue; // @outside
            if (board[nr][nc] != colour) continue; // @other
            if (visited[nr][nc]) continue; // @seen
            visited[nr][nc] = true;
            queue.push({nr, nc}); // @join
        }
    }
    return group;
}

Cells findGroups() {
    Marks visited(n, vector<bool>(10)); // @unmark
    Cells going;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < 10; col++) {
            if (board[row][col] == '0' || visited[row][col]) continue; // @pass
            Cells group = groupAt(row, col, visited);
            int size = group.size();
            if (size < k) continue; // @small
            going.insert(going.end(), group.begin(), group.end()); // @big
        }
    }
    return going; // @found
}

void fall() {
    for (int c = 0; c < 10; c++) {
        int write = n - 1; // @column
        for (int read = n - 1; read >= 0; read--) {
            if (board[read][c] == '0') continue; // @gap
            if (read != write) {
                board[write][c] = board[read][c]; // @drop
                board[read][c] = '0'; // @vacate
            }
            write--; // @raise
        }
    }
}

int main() {
    cin >> n >> k;
    for (int r = 0; r < n; r++) cin >> board[r]; // @read
    while (true) {
        Cells going = findGroups();
        if (going.empty()) break; // @end
        for (auto [r, c] : going) {
            board[r][c] = '0'; // @erase
        }
        fall();
    }
    for (int r = 0; r < n; r++) cout << board[r] << "\n"; // @print
}
