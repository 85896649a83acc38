from random import Random

from reference.search import shortest_path
from reference.words import (
    changes_from,
    has_no_junction,
    is_chain,
    lone_chain,
    neighbours_among,
    shortest_by_enumeration,
    smaller_ladders,
    tiny_ladders,
    words_are_equally_long,
)


def test_a_lone_chain_has_no_shortcut():
    start, *rest = chain = lone_chain(Random(0), "abcdef", 6, 60)
    assert list(changes_from(start, rest).items()) == [(word, n) for n, word in enumerate(chain)]
    assert has_no_junction(chain)
    assert not has_no_junction(["aa", "ab", "ac", "ba"])


def test_a_chain_takes_single_changes_through_listed_words():
    words = ["ab", "bb"]
    assert is_chain(["aa", "ab", "bb"], "aa", "bb", words)
    for broken in [], ["aa", "bb"], ["aa", "ba", "bb"], ["ab", "bb"], ["aa", "ab", "ab", "bb"]:
        assert not is_chain(broken, "aa", "bb", words)


def test_enumeration_keeps_every_shortest_chain_and_no_other():
    chains = shortest_by_enumeration("aa", "bb", ["ab", "ba", "bb", "ac", "cc", "cb"])
    assert chains == [["aa", "ab", "bb"], ["aa", "ba", "bb"]]


def test_enumeration_agrees_with_search_on_tiny_ladders():
    for case in tiny_ladders(Random(0), 200, max_length=5):
        start, end, words = case.values()
        assert len(start) <= 5 and words_are_equally_long(start, end, words)
        found = shortest_path(start, end, neighbours_among(words))
        chains = shortest_by_enumeration(start, end, words)
        assert found in chains if found else not chains


def test_dropping_a_column_merges_the_words_that_become_equal():
    first = next(smaller_ladders("aa", "bb", ["ab", "bb"]))
    assert first == {"start": "a", "end": "b", "word_list": ["b"]}
