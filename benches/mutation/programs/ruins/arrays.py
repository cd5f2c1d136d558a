def rotated(top, left, angle):
    result = [line[:] for line in field]
    for y in range(3):
        for x in range(3):
            piece = field[top + y][left + x]
            if angle == 0:
                result[top + x][left + 2 - y] = piece
            elif angle == 1:
                result[top + 2 - y][left + 2 - x] = piece
            else:
                result[top + 2 - x][left + y] = piece
    return result


def fill(grid, y, x, cells):
    cells.append((y, x))
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if ny < 0 or ny > 4 or nx < 0 or nx > 4:
            continue
        if grid[ny][nx] == grid[y][x] and (ny, nx) not in cells:
            fill(grid, ny, nx, cells)


def take(grid):
    worth = 0
    for i in range(5):
        for j in range(5):
            if grid[i][j] > 0:
                cells = []
                fill(grid, i, j, cells)
                if len(cells) > 2:
                    worth += len(cells)
                    for y, x in cells:
                        grid[y][x] = 0
    return worth


k, m = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(5)]
wall = list(map(int, input().split()))
used = 0
while k > 0:
    k -= 1
    choices = []
    for top in range(3):
        for left in range(3):
            for angle in range(3):
                grid = rotated(top, left, angle)
                choices.append((-take(grid), angle, left, top, grid))
    best = min(choices)
    total = -best[0]
    field = best[4]
    if total == 0:
        break
    while True:
        for x in range(5):
            for y in range(5):
                if field[4 - y][x] == 0:
                    field[4 - y][x] = wall[used]
                    used += 1
        more = take(field)
        if more == 0:
            break
        total += more
    print(total, end=" ")
