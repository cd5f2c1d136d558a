def solution(m, n, board):
    columns = [[row[col] for row in reversed(board)] for col in range(n)]
    while True:
        gone = set()
        for x, (left, right) in enumerate(zip(columns, columns[1:])):
            for y in range(min(len(left), len(right)) - 1):
                if left[y] == left[y + 1] == right[y] == right[y + 1]:
                    gone |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
        print("gone:", len(gone))
        if not gone:
            return m * n - sum(map(len, columns))
        columns = [[it for y, it in enumerate(column) if (x, y) not in gone] for x, column in enumerate(columns)]


print(solution(2, 2, ["AA", "AA"]))
