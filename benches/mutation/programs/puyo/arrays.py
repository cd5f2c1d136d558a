def fill(y, x, colour):
    seen[y][x] = True
    cells.append((y, x))
    if y > 0 and not seen[y - 1][x] and field[y - 1][x] == colour:
        fill(y - 1, x, colour)
    if y < 11 and not seen[y + 1][x] and field[y + 1][x] == colour:
        fill(y + 1, x, colour)
    if x > 0 and not seen[y][x - 1] and field[y][x - 1] == colour:
        fill(y, x - 1, colour)
    if x < 5 and not seen[y][x + 1] and field[y][x + 1] == colour:
        fill(y, x + 1, colour)


def drop():
    for x in range(6):
        for y in range(10, -1, -1):
            ny = y
            while ny < 11 and field[ny + 1][x] == ".":
                field[ny + 1][x] = field[ny][x]
                field[ny][x] = "."
                ny += 1


field = [list(input()) for _ in range(12)]
chain = 0
for _ in range(18):
    seen = [[False] * 6 for _ in range(12)]
    groups = 0
    for j in range(6):
        for i in range(11, -1, -1):
            if field[i][j] == "." or seen[i][j]:
                continue
            cells = []
            fill(i, j, field[i][j])
            if len(cells) > 3:
                groups += 1
                for y, x in cells:
                    field[y][x] = "."
    if groups == 0:
        break
    chain += 1
    drop()
print(chain)
