def trap(height: list[int]) -> int:
    n = len(height)
    max_left = [0] * n
    max_right = [0] * n

    max_left[0] = height[0]
    for i in range(1, n):
        max_left[i] = max(height[i - 1], height[i])

    max_right[-1] = height[-1]
    for i in range(n - 2, -1, -1):
        max_right[i] = max(height[i + 1], height[i])

    trapped = 0
    for i in range(n):
        trapped += min(max_left[i], max_right[i]) - height[i]
    return trapped


if __name__ == "__main__":
    print(trap([4, 2, 0, 3, 2, 5]))
