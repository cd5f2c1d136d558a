def fill(y, x, colour, cells):
    seen[y][x] = True
    cells.append((y, x))
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if ny < 0 or ny >= n or nx < 0 or nx >= n or seen[ny][nx]:
            continue
        if field[ny][nx] == colour or field[ny][nx] == 0:
            fill(ny, nx, colour, cells)


def drop():
    for y in range(n - 2, -1, -1):
        for x in range(n):
            if field[y][x] < 0:
                continue
            ny = y
            while ny + 1 < n and field[ny + 1][x] == -9:
                field[ny + 1][x] = field[ny][x]
                field[ny][x] = -9
                ny += 1


def rotated():
    result = [[0] * 20 for _ in range(20)]
    for y in range(n):
        for x in range(n):
            result[n - 1 - x][y] = field[y][x]
    return result


n, m = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
answer = 0
while True:
    groups = []
    for colour in range(1, m + 1):
        seen = [[False] * n for _ in range(n)]
        for i in range(n):
            for j in range(n):
                if field[i][j] == colour and not seen[i][j]:
                    cells = []
                    fill(i, j, colour, cells)
                    rainbows = sum(field[y][x] == 0 for y, x in cells)
                    if len(cells) >= 2:
                        groups.append((len(cells), rainbows, i, j, cells))
    if not groups:
        break
    best = max(groups)
    answer += best[0] * best[0]
    for y, x in best[4]:
        field[y][x] = -9
    drop()
    field = rotated()
    drop()
print(answer)
