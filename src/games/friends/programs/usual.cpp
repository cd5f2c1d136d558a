#include <iostream>
#include <string>
#include <utility>
using namespace std;

int m, n;
string board[30];

int eraseSquares() {
    bool marked[30][30] = {};
    for (int r = 0; r < m - 1; r++) {
        for (int c = 0; c < n - 1; c++) {
            char letter = board[r][c];
            if (letter == '.') continue;
            if (letter == board[r][c + 1] && letter == board[r + 1][c] && letter == board[r + 1][c + 1]) {
                marked[r][c] = marked[r][c + 1] = marked[r + 1][c] = marked[r + 1][c + 1] = true;
            }
        }
    }
    int erased = 0;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            if (marked[r][c]) {
                board[r][c] = '.';
                erased++;
            }
        }
    }
    return erased;
}

void fall() {
    for (int c = 0; c < n; c++) {
        int floor = m - 1;
        for (int r = m - 1; r >= 0; r--) {
            if (board[r][c] != '.') {
                swap(board[r][c], board[floor][c]);
                floor--;
            }
        }
    }
}

int main() {
    cin >> m >> n;
    for (int r = 0; r < m; r++) cin >> board[r];
    int gone = 0;
    while (true) {
        int erased = eraseSquares();
        if (erased == 0) break;
        gone += erased;
        fall();
    }
    cout << gone << "\n";
    return 0;
}
