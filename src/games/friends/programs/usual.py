m, n = map(int, input().split())
board = [list(input().strip()) for _ in range(m)]


def cells_in_squares():
    cells = set()
    for r in range(m - 1):
        for c in range(n - 1):
            letter = board[r][c]
            if letter != "." and letter == board[r][c + 1] == board[r + 1][c] == board[r + 1][c + 1]:
                cells.update([(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)])
    return cells


def fall():
    for c in range(n):
        floor = m - 1
        for r in range(m - 1, -1, -1):
            if board[r][c] != ".":
                letter = board[r][c]
                board[r][c] = "."
                board[floor][c] = letter
                floor -= 1


gone = 0
while True:
    cells = cells_in_squares()
    if not cells:
        break
    for row, col in cells:
        board[row][col] = "."
    gone += len(cells)
    fall()
print(gone)
