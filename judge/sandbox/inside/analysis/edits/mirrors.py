"""The mirror image of a piece of code: `right` for `left`, or a column for a row."""

import re
from collections.abc import Iterator

from judge.sandbox.inside.analysis.edits.source import Source

WORD = re.compile(r"\w+")
OPPOSITES = (("left", "right"), ("next", "prev"))


def mirror_images(source: Source, text: str) -> Iterator[str]:
    own = set(WORD.findall(text))
    pairs = [each for each in (*OPPOSITES, *source.pairs) if own.intersection(each)]
    for chosen in (pairs, *([each] for each in pairs if pairs[1:])):
        if chosen:
            other = {one: two for pair in reversed(chosen) for one, two in (pair, pair[::-1])}
            yield WORD.sub(lambda found: other.get(found[0], found[0]), text)  # noqa: B023
