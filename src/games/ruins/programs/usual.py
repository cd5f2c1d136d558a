from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def turned(board, row, col, quarters):
    for _ in range(quarters):
        before = board
        board = [line[:] for line in before]
        for dr in range(-1, 2):
            for dc in range(-1, 2):
                board[row + dc][col - dr] = before[row + dr][col + dc]
    return board


def group_at(board, row, col, visited):
    group = [(row, col)]
    queue = deque(group)
    visited[row][col] = True
    while queue:
        r, c = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < 5 and 0 <= nc < 5 and not visited[nr][nc] and board[nr][nc] == board[row][col]:
                visited[nr][nc] = True
                group.append((nr, nc))
                queue.append((nr, nc))
    return group


def relic_cells(board):
    visited = [[False] * 5 for _ in range(5)]
    cells = []
    for row in range(5):
        for col in range(5):
            if not visited[row][col]:
                group = group_at(board, row, col, visited)
                if len(group) >= 3:
                    cells += group
    return cells


def best_turn(board):
    best, best_worth = None, 0
    # The loops follow the order of the tie-breaks, so the first of equals wins.
    for quarters in range(1, 4):
        for col in range(1, 4):
            for row in range(1, 4):
                after = turned(board, row, col, quarters)
                worth = len(relic_cells(after))
                if worth > best_worth:
                    best, best_worth = after, worth
    return best


def collect(board):
    total = 0
    while True:
        cells = relic_cells(board)
        if not cells:
            return total
        total += len(cells)
        for r, c in cells:
            board[r][c] = 0
        for c in range(5):
            for r in range(4, -1, -1):
                if board[r][c] == 0:
                    board[r][c] = wall.popleft()


k, m = map(int, input().split())
site = [list(map(int, input().split())) for _ in range(5)]
wall = deque(map(int, input().split()))
worths = []
for _ in range(k):
    site = best_turn(site)
    if site is None:
        break
    worths.append(collect(site))
print(*worths)
