from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def blast(board, row, col):
    queue = deque([(row, col, board[row][col])])
    board[row][col] = 0
    while queue:
        r, c, power = queue.popleft()
        for dr, dc in DIRECTIONS:
            for distance in range(1, power):
                nr, nc = r + dr * distance, c + dc * distance
                if 0 <= nr < h and 0 <= nc < w and board[nr][nc] != 0:
                    queue.append((nr, nc, board[nr][nc]))
                    board[nr][nc] = 0


def fall(board):
    for c in range(w):
        floor = h - 1
        for r in range(h - 1, -1, -1):
            if board[r][c] != 0:
                brick = board[r][c]
                board[r][c] = 0
                board[floor][c] = brick
                floor -= 1


def fewest_left(board, shots):
    best = sum(w - line.count(0) for line in board)
    if shots == 0:
        return best
    for col in range(w):
        row = 0
        while row < h and board[row][col] == 0:
            row += 1
        if row == h:
            continue
        after = [line[:] for line in board]
        blast(after, row, col)
        fall(after)
        best = min(best, fewest_left(after, shots - 1))
        if best == 0:
            break
    return best


for case in range(1, int(input()) + 1):
    n, w, h = map(int, input().split())
    start = [list(map(int, input().split())) for _ in range(h)]
    print(f"#{case} {fewest_left(start, n)}")
