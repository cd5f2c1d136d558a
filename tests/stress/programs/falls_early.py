# Mooyo Mooyo with two faults: cells fall after each group, and a huge group passes the recursion limit.

n, k = map(int, input().split())
board = [list(input()) for _ in range(n)]


def group(y, x, colour, seen):
    if 0 <= y < n and 0 <= x < 10 and board[y][x] == colour and (y, x) not in seen:
        seen.add((y, x))
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            group(v, u, colour, seen)
    return seen


def fall():
    for x in range(10):
        left = [board[y][x] for y in range(n) if board[y][x] != "0"]
        for y, c in enumerate(["0"] * (n - len(left)) + left):
            board[y][x] = c


popped = True
while popped:
    popped = False
    for y in range(n):
        for x in range(10):
            cells = group(y, x, board[y][x], set()) if board[y][x] != "0" else ()
            if len(cells) >= k:
                for v, u in cells:
                    board[v][u] = "0"
                popped = True
                fall()
print("\n".join("".join(row) for row in board))
