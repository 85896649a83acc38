def max_area(height):
    i, j = 0, len(height) - 1
    best = 0
    while i < j:
        area = j - i * min(height[i], height[j])
        if area > best:
            best = area
        if height[i] < height[j]:
            i += 1
        else:
            j -= 1
    return best
