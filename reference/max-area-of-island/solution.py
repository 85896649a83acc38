def max_area_of_island(grid: list[list[int]]) -> int:
    unvisited = {(r, c) for r, row in enumerate(grid) for c, is_land in enumerate(row) if is_land}
    largest = 0
    while unvisited:
        stack = [unvisited.pop()]
        area = 0
        while stack:
            r, c = stack.pop()
            area += 1
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in unvisited:
                    unvisited.remove(near)
                    stack.append(near)
        largest = max(largest, area)
    return largest
