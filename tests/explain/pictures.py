"""A picture of each kind that a problem can ask for."""

ROADS = {
    "home": [("mill", 7), ("ford", 2), ("inn", 4)],
    "ford": [("mill", 3), ("inn", 1), ("farm", 9)],
    "inn": [("farm", 5), ("quay", 8)],
    "mill": [("town", 9), ("farm", 1)],
    "farm": [("town", 2)],
    "quay": [("town", 1)],
    "town": [],
}
WALLS = ["..#.....", ".###.##.", ".#.#.#..", "##.###.#", "...#..#."]
SEA = ["..##...#", ".###.###", "####..#.", "#..####.", "#..#.##."]


def cells_of(rows, mark):
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == mark]


def beside(height, width):
    def neighbours(cell):
        r, c = cell
        around = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
        return [(y, x) for y, x in around if 0 <= y < height and 0 <= x < width]

    return neighbours


def grid(height, width, **keys):
    return {"layout": "grid", "size": (height, width), "neighbours": beside(height, width), **keys}


def roads():
    return {"starts": ["home"], "edges": ROADS.get, "goal": "town"}


def islands():
    words = {"flood": "island", "floods": "islands", "blocked": "water"}
    land, water = cells_of(SEA, "."), cells_of(SEA, "#")
    return grid(5, 8, search="floods", starts=land, blocked=water, words=words)


def fewest_walls():
    walls = cells_of(WALLS, "#")
    return {
        "search": "zero-one",
        "layout": "grid",
        "starts": [(0, 0)],
        "edges": lambda cell: [(near, int(near in walls)) for near in beside(5, 8)(cell)],
        "goal": (4, 7),
        "shaded": walls,
        "text": lambda cell: "#" * (cell in walls),
    }


def open_field(x=9, y=-6):
    return {
        "layout": "board",
        "starts": [(0, 0)],
        "edges": lambda at: [
            ((at[0] + dx, at[1] + dy), 1) for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]
        ],
        "heuristic": lambda at: abs(at[0] - x) + abs(at[1] - y),
        "goal": (x, y),
    }


def two_ended():
    return {
        "search": "two-ended",
        "starts": [1],
        "neighbours": lambda number: [number + 1, number * 2],
        "backwards": lambda number: [number - 1] + [number // 2] * (number % 2 == 0),
        "goal": 22,
    }


def puzzle(board="412503"):
    def slides(board):
        gap = board.index("0")
        for r, c in beside(2, 3)(divmod(gap, 3)):
            tile = board[r * 3 + c]
            yield board.translate(str.maketrans("0" + tile, tile + "0"))

    return {
        "starts": [board],
        "neighbours": slides,
        "goal": "123450",
        "label": lambda board: f"{' '.join(board[:3])}\n{' '.join(board[3:])}".replace("0", "·"),
    }


def all_paths():
    return {"starts": [(0, 0)], "neighbours": beside(3, 3), "goal": (2, 2), "all_paths": True}


def corridor():
    return {"starts": [0], "neighbours": lambda number: [number + 1], "goal": 5000}


def large_grid():
    walls = [(r, c) for r in range(300) for c in range(300) if (r * r + 3 * c * c + r * c) % 13 < 2]
    return grid(300, 300, starts=[(40, 61), (220, 251), (250, 30)], blocked=walls)
