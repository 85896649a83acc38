def pacific_atlantic(heights: list[list[int]]) -> list[list[int]]:
    land = {(y, x): height for y, line in enumerate(heights) for x, height in enumerate(line)}
    answer = []
    for start in land:
        wet, front = {start}, {start}
        while front:
            front = {
                (y + dy, x + dx)
                for y, x in front
                for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))
                if land.get((y + dy, x + dx), 10**6) <= land[y, x]
            } - wet
            wet |= front
        ys, xs = zip(*wet, strict=True)
        if 0 in ys + xs and (len(heights) - 1 in ys or len(heights[0]) - 1 in xs):
            answer.append(list(start))
    return answer
