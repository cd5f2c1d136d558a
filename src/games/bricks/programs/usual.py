from collections import deque

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shoot(board, col):
    row = 0
    while row < h and board[row][col] == 0:
        row += 1  # @air
    if row == h:
        return  # @miss
    queue = deque()
    if board[row][col] > 1:
        queue.append((row, col, board[row][col]))  # @light
    board[row][col] = 0  # @hit
    while queue:
        r, c, power = queue.popleft()  # @take
        for dr, dc in DIRECTIONS:
            for distance in range(1, power):  # @spent
                nr, nc = r + dr * distance, c + dc * distance
                if not (0 <= nr < h and 0 <= nc < w):
                    break  # @edge
                if board[nr][nc] == 0:
                    continue  # @through
                if board[nr][nc] > 1:
                    queue.append((nr, nc, board[nr][nc]))  # @join
                board[nr][nc] = 0  # @smash


def fall(board):
    for c in range(w):
        write = h - 1  # @column
        for read in range(h - 1, -1, -1):
            if board[read][c] == 0:
                continue  # @gap
            if read != write:
                board[write][c] = board[read][c]  # @drop
                board[read][c] = 0  # @vacate
            write -= 1  # @raise


def search(board, shots):
    global best
    left = sum(w - line.count(0) for line in board)
    best = min(best, left)  # @count
    if shots == 0:
        return  # @leaf
    key = (shots, str(board))  # +remember
    if key in seen:  # +remember
        return  # +remember @known
    seen.add(key)  # +remember
    for col in range(w):  # @tried
        if best == 0:  # +clear
            return  # +clear @cleared
        if not any(line[col] for line in board):  # +empty
            continue  # +empty @skip
        after = [line[:] for line in board]  # @copy
        shoot(after, col)  # @shoot
        fall(after)
        search(after, shots - 1)  # @recurse


for case in range(1, int(input()) + 1):
    n, w, h = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(h)]  # @read
    best = w * h
    seen = set()  # +remember
    search(board, n)
    print(f"#{case} {best}")  # @print
