#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
using Cells = vector<pair<int, int>>;
using Marks = vector<vector<bool>>;

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int wall[300], used;

Cells groupAt(const Board &board, int row, int col, Marks &visited) {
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
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue; // @outside
            if (board[nr][nc] != colour) continue; // @other
            if (visited[nr][nc]) continue; // @seen
            visited[nr][nc] = true;
            queue.push({nr, nc}); // @join
        }
    }
    return group;
}

Cells findRelics(const Board &board) {
    Marks visited(5, vector<bool>(5)); // @unmark
    Cells going;
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 5; col++) {
            if (visited[row][col]) continue; // @pass
            Cells group = groupAt(board, row, col, visited);
            int size = group.size();
            if (size < 3) continue; // @small
            going.insert(going.end(), group.begin(), group.end()); // @big
        }
    }
    return going; // @found
}

void turn(Board &board, int row, int col, int quarters) {
    int top = row - 1, left = col - 1;
    for (int q = 0; q < quarters; q++) {
        Board before = board; // @before
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                board[top + c][left + 2 - r] = before[top + r][left + c]; // @turn
            }
        }
    }
}

vector<int> bestTurn(const Board &board) {
    vector<int> best;
    int most = 0;
    // The loops follow the tie-breaks, so the first of equals wins.
    for (int quarters = 1; quarters <= 3; quarters++) {
        for (int col = 1; col <= 3; col++) {
            for (int row = 1; row <= 3; row++) {
                Board after = board;
                turn(after, row, col, quarters);
                int worth = findRelics(after).size();
                if (worth <= most) continue; // @worse
                best = {row, col, quarters};
                most = worth; // @better
            }
        }
    }
    return best; // @chosen
}

void refill(Board &board) {
    for (int c = 0; c < 5; c++) {
        for (int r = 4; r >= 0; r--) {
            if (board[r][c] != 0) continue; // @filled
            board[r][c] = wall[used++]; // @refill
        }
    }
}

int collect(Board &board) {
    int total = 0;
    while (true) {
        Cells going = findRelics(board);
        if (going.empty()) return total; // @collected
        for (auto [r, c] : going) {
            board[r][c] = 0; // @erase
        }
        total += going.size(); // @total
        refill(board);
    }
}

int main() {
    int k, m;
    cin >> k >> m;
    Board board(5, vector<int>(5));
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) cin >> board[r][c]; // @read
    }
    for (int i = 0; i < m; i++) cin >> wall[i];
    string totals;
    for (int i = 0; i < k; i++) {
        vector<int> choice = bestTurn(board);
        if (choice.empty()) break; // @end
        turn(board, choice[0], choice[1], choice[2]);
        totals += (i > 0 ? " " : "") + to_string(collect(board));
    }
    cout << totals << "\n"; // @print
}
