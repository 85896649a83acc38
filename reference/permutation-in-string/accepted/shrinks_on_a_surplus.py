from collections import Counter


def check_inclusion(s1: str, s2: str) -> bool:
    unused = Counter(s1)
    start = 0
    for end, letter in enumerate(s2):
        unused[letter] -= 1
        while unused[letter] < 0:
            unused[s2[start]] += 1
            start += 1
        if end - start + 1 == len(s1):
            return True
    return False
