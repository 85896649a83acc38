from collections.abc import Iterator


def is_interleave(s1: str, s2: str, s3: str) -> bool:
    def weaves(first: str, second: str) -> Iterator[str]:
        if first and second:
            yield from (first[0] + rest for rest in weaves(first[1:], second))
            yield from (second[0] + rest for rest in weaves(first, second[1:]))
        else:
            yield first + second

    return sorted(s1 + s2) == sorted(s3) and s3 in weaves(s1, s2)
