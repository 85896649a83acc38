def partition(s: str) -> list[list[str]]:
    ways: list[list[list[str]]] = [[[]]]
    palindromes: set[tuple[int, int]] = set()
    for last in range(len(s)):
        ways.append([])
        for first in range(last + 1):
            if s[first] == s[last] and (last - first < 2 or (first + 1, last - 1) in palindromes):
                palindromes.add((first, last))
                ways[-1] += [[*way, s[first : last + 1]] for way in ways[first]]
    return ways[-1]
