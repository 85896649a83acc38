"""Lists of words that mislead a search guided by how many letters still differ from the end.

In each, a route that looks close meets a shorter one. Random lists seldom have that shape, so these
were found by search, and between them they fool every tie-break in tests/course/test_searches.py.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

# From the first word to the last.
TRAPS = [
    "aaaa aaba aaca abaa acba acca bcca bccb bcbb",
    "aaa aab aac bab abc bbb cbb bbc",
    "aaaa aaba abaa aabb abca aacb abcb bacb bccb",
    "aaa aab abb bbb bba bbc cba dba bcc bcd",
    "aaa aba baa caa abb cab bbb cbb ccb bcb acb",
    "aaa baa bab bbb abb cbb ccb ccc acc",
    "aaaa aaba aaca abba abca bbca bbcb bbaa cbcb bbbb",
    "aaa aab abb abc bbb bba bbc cba",
    "aaa baa bab cab bbb ccb cbb dbb dbc abc",
    "aabb aaac aacb aacc abab abac abbb caac ccac",
    "aaaa aaab abab bbab bbaa bbac cbaa cbac cbbc ccbc ccba caba",
    "aaaaa aaaab abaaa baaab abbaa baabb abbca baaba bbbca bbaba bbaca bbcba",
    "aaaa aaba aabb babb bbbb babc bbcb bacc bccc bbcc cbcb dccc dccb",
    "aaaa aaab aaba abaa aabc acab aacc acac acbc bcbc ccac bccc bccb",
    "aaaa aaab abab baab babb bcbb bcbc acbc ccbc acba acbd ccbd",
    # In these, it is one of several shortest chains that gets lost.
    "cbaa bbba abaa aaba abba aabb bbaa babb",
    "bcab bbcc bccb bccc abcc bcbb bcbc abbc",
    "cbca abac cacb caca baab cbcc abab bacb cbac aaab",
]
LETTERS = "abcd"


def traps(rng: Random, alphabet: str, most_words: int) -> Iterator[tuple[str, str, list[str]]]:
    """Endless ladders: each trap from both ends, respelt so that its ties break differently."""
    fitting = [words for words in map(str.split, TRAPS) if len(words) - 1 <= most_words]
    for words in cycle(words[::way] for way in (1, -1) for words in fitting):
        positions = rng.sample(range(len(words[0])), len(words[0]))
        respelt = [dict(zip(LETTERS, rng.sample(alphabet, 4), strict=True)) for _ in positions]
        start, *rest = ("".join(respelt[at][word[at]] for at in positions) for word in words)
        yield start, rest[-1], rng.sample(rest, len(rest))
