def longest_palindrome(s: str) -> str:
    padded = f"^#{'#'.join(s)}#$"
    radius = [0] * len(padded)
    centre = reach = 0
    for at in range(1, len(padded) - 1):
        if at < reach:
            radius[at] = min(reach - at, radius[2 * centre - at])
        while padded[at - radius[at] - 1] == padded[at + radius[at] + 1]:
            radius[at] += 1
        if at + radius[at] > reach:
            centre, reach = at, at + radius[at]
    length = max(radius)
    start = (radius.index(length) - length) // 2
    return s[start : start + length]
