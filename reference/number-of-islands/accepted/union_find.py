"""Count the land cells, less one for each pair of neighbours that joins two sets."""


def number_of_islands(grid: list[list[str]]) -> int:
    parent: dict[tuple[int, int], tuple[int, int]] = {}

    def root(cell: tuple[int, int]) -> tuple[int, int]:
        while parent[cell] != cell:
            parent[cell] = parent[parent[cell]]
            cell = parent[cell]
        return cell

    islands = 0
    for row, values in enumerate(grid):
        for column, value in enumerate(values):
            if value == "0":
                continue
            cell = parent[row, column] = row, column
            islands += 1
            for earlier in (row - 1, column), (row, column - 1):
                if earlier in parent and root(earlier) != root(cell):
                    parent[root(cell)] = root(earlier)
                    islands -= 1
    return islands
