from collections import deque

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def group_at(board, row, col, visited):
    colour = board[row][col]
    group = []
    visited[row][col] = True
    queue = deque([(row, col)])  # @seed
    while queue:
        r, c = queue.popleft()  # @take
        group.append((r, c))
        for dr, dc in DIRECTIONS:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < 5 and 0 <= nc < 5):
                continue  # @outside
            if board[nr][nc] != colour:
                continue  # @other
            if visited[nr][nc]:
                continue  # @seen
            visited[nr][nc] = True
            queue.append((nr, nc))  # @join
    return group


def find_relics(board):
    visited = [[False] * 5 for _ in range(5)]  # @unmark
    going = []
    for row in range(5):
        for col in range(5):
            if visited[row][col]:
                continue  # @pass
            group = group_at(board, row, col, visited)
            size = len(group)
            if size < 3:
                continue  # @small
            going += group  # @big
    return going  # @found


def turn(board, row, col, quarters):
    top, left = row - 1, col - 1
    for _ in range(quarters):
        before = [line[:] for line in board]  # @before
        for r in range(3):
            for c in range(3):
                board[top + c][left + 2 - r] = before[top + r][left + c]  # @turn


def best_turn(board):
    best, most = None, 0
    # The loops follow the tie-breaks, so the first of equals wins.
    for quarters in range(1, 4):
        for col in range(1, 4):
            for row in range(1, 4):
                after = [line[:] for line in board]
                turn(after, row, col, quarters)
                worth = len(find_relics(after))
                if worth <= most:
                    continue  # @worse
                best, most = (row, col, quarters), worth  # @better
    return best  # @chosen


def refill(board):
    for c in range(5):
        for r in range(4, -1, -1):
            if board[r][c] != 0:
                continue  # @filled
            board[r][c] = wall.popleft()  # @refill


def collect(board):
    total = 0
    while True:
        going = find_relics(board)
        if not going:
            return total  # @collected
        for r, c in going:
            board[r][c] = 0  # @erase
        total += len(going)  # @total
        refill(board)


k, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(5)]  # @read
wall = deque(map(int, input().split()))
totals = []
for _ in range(k):
    choice = best_turn(board)
    if choice is None:
        break  # @end
    turn(board, *choice)
    totals.append(collect(board))
print(*totals)  # @print
