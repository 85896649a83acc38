from functools import cache


def is_interleave(s1: str, s2: str, s3: str) -> bool:
    @cache
    def can_finish(i: int, j: int) -> bool:
        if i + j == len(s3):
            return True
        if i < len(s1) and s1[i] == s3[i + j] and can_finish(i + 1, j):
            return True
        return j < len(s2) and s2[j] == s3[i + j] and can_finish(i, j + 1)

    return len(s1) + len(s2) == len(s3) and can_finish(0, 0)
