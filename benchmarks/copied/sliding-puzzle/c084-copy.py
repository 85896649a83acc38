class Solution:

    def slidingPuzzle(self, board):
        # cells that share a side
        beside = {0: (1, 3), 1: (0, 2, 4), 2: (1, 5),
                  3: (0, 4), 4: (1, 3, 5), 5: (2, 4)}

        code = ''.join(str(tile) for line in board for tile in line)
        layer, visited, depth = [(code, code.index('0'))], set(), 0

        while layer:
            upcoming = []

            for k in range(len(layer)):
                code, gap = layer[k]
                if code == '123450':
                    return depth
                visited.add(code)

                for cell in beside[gap]:
                    letters = [ch for ch in code]
                    letters[gap], letters[cell] = letters[cell], letters[gap]
                    moved = ''.join(letters)
                    if moved not in visited:
                        upcoming.append((moved, cell))

            depth += 1
            layer = upcoming

        # never got there
        return -1
