def count_bits(n: int) -> list[int]:
    counts = []
    for number in range(n + 1):
        ones = 0
        while number:
            ones += number % 2
            number //= 2
        counts.append(ones)
    return counts
