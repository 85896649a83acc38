def longest_increasing_path(matrix: list[list[int]]) -> int:
    value = {complex(r, c): each for r, row in enumerate(matrix) for c, each in enumerate(row)}
    ends, length = set(value), 0
    while ends:
        steps = ((end, end + step) for end in ends for step in (1, -1, 1j, -1j))
        ends = {near for end, near in steps if value.get(near, -1) > value[end]}
        length += 1
    return length
