from collections.abc import Iterator

from .cases import OPERATORS


def shrink(tokens: list[str]) -> Iterator[dict[str, object]]:
    """A part of the expression is taken alone, or is replaced by a small number."""
    starts: list[int] = []
    for end, token in enumerate(tokens[:100], 1):
        if token in OPERATORS:
            starts.pop()
            yield {"tokens": tokens[starts[-1] : end]}
        else:
            starts.append(end - 1)
        for number in ("1", "2", "-1"):
            yield {"tokens": [*tokens[: starts[-1]], number, *tokens[end:]]}
