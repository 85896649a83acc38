from collections import deque


def sliding_puzzle(board: list[list[int]]) -> int:
    def serialize(b):
        return "".join(map(str, b[0])) + "".join(map(str, b[1]))

    def neighbours(s):
        result = []
        pos = s.index("0")
        row, col = pos // 3, pos % 3
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if r in range(2) and c in range(3):
                letters = [ch for ch in s]
                letters[pos] = letters[3 * r + c]
                letters[3 * r + c] = "0"
                result.append("".join(letters))
        return result

    explored = set()
    queue = deque()
    queue.append((serialize(board), 0))
    while queue:
        current, depth = queue.popleft()
        if current == "123450":
            return depth
        explored.add(current)
        for nb in neighbours(current):
            if nb not in explored:
                queue.append((nb, depth + 1))
    return -1


if __name__ == "__main__":
    print(sliding_puzzle([[1, 0, 2], [4, 5, 3]]))  # 2
    print(sliding_puzzle([[2, 1, 3], [4, 5, 0]]))  # -1
