def largest_rectangle_area(heights: list[int]) -> int:
    def reaches(bars: list[int]) -> list[int]:
        widths: list[int] = []
        for at, height in enumerate(bars):
            edge = at - 1
            while edge >= 0 and bars[edge] >= height:
                edge -= widths[edge]
            widths.append(at - edge)
        return widths

    left, right = reaches(heights), reaches(heights[::-1])[::-1]
    return max(height * (left[at] + right[at] - 1) for at, height in enumerate(heights))
