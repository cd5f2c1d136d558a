def find_squares():
    marked = [[False] * n for _ in range(m)]  # @unmark
    for r in range(m - 1):
        for c in range(n - 1):
            letter = board[r][c]
            if letter == ".":
                continue  # @blank
            others = board[r][c + 1], board[r + 1][c], board[r + 1][c + 1]
            if others != (letter, letter, letter):
                continue  # @mixed
            marked[r][c] = marked[r][c + 1] = True
            marked[r + 1][c] = marked[r + 1][c + 1] = True  # @square
    return marked  # @found


def erase(marked):
    count = 0
    for r in range(m):
        for c in range(n):
            if marked[r][c]:
                count += 1
                board[r][c] = "."  # @erase
    return count


def fall():
    for c in range(n):
        write = m - 1  # @column
        for read in range(m - 1, -1, -1):
            if board[read][c] == ".":
                continue  # @gap
            if read != write:
                board[write][c] = board[read][c]  # @drop
                board[read][c] = "."  # @vacate
            write -= 1  # @raise


m, n = map(int, input().split())
board = [list(input().strip()) for _ in range(m)]  # @read
gone = 0
while True:
    count = erase(find_squares())
    if count == 0:
        break  # @end
    gone += count  # @total
    fall()
print(gone)  # @print
