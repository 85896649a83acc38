import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.api.catalogue import open_set
from judge.grading.results import Growth
from judge.practice.interview.big_o import written_bounds
from judge.practice.interview.complexity import against_growth, against_lesson, part_about

SPELLINGS = {
    "O(n log n), for sorting n cars.": r"""O(n log n); nlogn; NlogN; n*log(n); O(N lg N); n ln n
        O(n log2 n); n log_2(n); linearithmic; Θ(n·log n); $O(n \log n)$; O(nlog(n); O(log n * n)
        big O of n log n; O(n + n log n); It's n log n because of the sort; O(m log m); 0(nlgn)""",
    "O(n), for n numbers.": """linear; Linear time; n; O(2n); O(n + n); O(len(nums)); O(N) time
        O(n/2); O(n - 1); o(n) amortized; O(26 * n); O(V); order n; O[n]""",
    "O(n²), for n numbers.": """n^2; n**2; O(n2); quadratic; n squared; O(n*n); n x n; N²
        O(n(n-1)/2); O(n^2 + n log n); O(n^{2})""",
    "O(m × n), for m rows and n columns.": """O(m*n); mn; O(nm); O(rows * cols); m x n; O(MxN)
        O(r·c); m times n; O(m.n); O(R C); O(n1 * n2)""",
    "O(V + E), for V nodes.": "O(n + m); v+e; O(|V| + |E|); O(max(V, E)); nodes plus edges",
    "O(1).": "constant; 1; O(26); O(1) extra space; constant time; O(10^4)",
    "O(log(m × n)).": "O(log m + log n); log mn; logmn; O(log(m*n))",
    "O(log min(m, n)).": "O(log(min(n, m)))",
    "O(n · 2^n), to copy.": "n*2^n; O(2ⁿ n); O(n 2**n)",
    "O(n · n!), to copy.": "n * n!; n times n factorial",
    "O(√n).": "sqrt(n); n^0.5; root n; O(n^(1/2))",
    "O(k × amount), for k kinds of coin.": "O(n * amount); O(amount * len(coins)); O(nt)",
}


@pytest.mark.parametrize("lesson", SPELLINGS)
def test_a_bound_is_recognised_however_it_is_typed(lesson):
    typed = [each.strip() for each in re.split(r"[;\n]", SPELLINGS[lesson])]
    outcomes = {each: against_lesson(each, lesson, ["nums", "amount"]).outcome for each in typed}
    assert outcomes == dict.fromkeys(typed, "same")


@pytest.mark.parametrize(
    ("stated", "lesson", "outcome"),
    [
        ("O(n)", "O(n log n), for sorting.", "lower"),
        ("O(n log log n)", "O(n).", "higher"),
        ("O(log^2 n)", "O(log n).", "higher"),
        ("O(m^2)", "O(n).", "higher"),
        ("O(1)", "O(V + E).", "lower"),
        ("O(m + n)", "O(mn).", "lower"),
        ("O(2^n)", "O(n · 2^n).", "lower"),
        ("O(3^n)", "O(n · 2^n).", "higher"),
        ("O(2^(2n))", "O(2^n).", "higher"),
        ("O(2^n)", "O(mn).", "higher"),
        ("O(n^2), not O(n)", "O(n).", "higher"),
        ("O(n), not O(n^2)", "O(n).", "same"),
        ("O(n) to scan and O(n log n) to sort", "O(n).", "higher"),
        ("O(n) * O(log n)", "O(n log n).", "same"),
        ("linear in the number of nodes", "O(n).", "same"),
        ("O(4^n / sqrt(n))", "O(n × C), for C answers. C grows nearly as fast as 4^n.", "unknown"),
        ("exponential", "O(n²).", "higher"),
        ("exponential", "O(n · 2^n).", "close"),
        ("O(n^2)", "O(m × n).", "close"),
        ("O(n log n)", "O(n log k).", "close"),
        ("O(k log n)", "O(n log k).", "close"),
        ("O(h)", "O(n).", "close"),
        ("O(n)", "O(n log k), for n numbers. Quickselect takes O(n) on average.", "close"),
        ("O(log n)", "O(1) for `set`, and O(log n) for `get`.", "close"),
        ("set O(1), get O(log n)", "O(1) for `set`, and O(log n) for `get`.", "same"),
        ("linear", "O(m × n), for m rows and n columns.", "unknown"),
        ("O(log n)", "O(h), for a tree of height h.", "unknown"),
        ("O(a b c d e f g)", "O(n).", "unknown"),
        ("O(n)", "Fast enough.", "unknown"),
        *((each, "O(n).", "unknown") for each in ("no", "idk", "dunno", "fast", "O()", "n +", "")),
    ],
)
def test_a_different_bound_is_placed_or_said_to_be_incomparable(stated, lesson, outcome):
    assert against_lesson(stated, lesson, ["k"]).outcome == outcome


def test_other_letters_are_said_to_be_an_assumption():
    assert against_lesson("n+e", "O(V + E)").message == "It matches the lesson, if your n is its v."


def test_time_and_space_in_one_answer_are_told_apart():
    both = "O(min(m, n)) space, O(mn) time"
    assert (part_about(both, "time"), part_about(both, "space")) == ("O(mn) time", both[:18])
    assert part_about("O(1) for set and O(n) for get", "space") == ""


def test_every_lessons_bounds_are_read_and_told_from_a_wrong_one():
    problems, unread = open_set(None), []
    for listing in problems.catalogue.listings:
        lesson = problems.get(listing.id).spec.lesson
        for text in (lesson.time, lesson.space):
            if not written_bounds(text):
                unread.append(text)
                continue
            assert len(written_bounds(text)) == text.count("O("), text
            assert against_lesson(text, text).outcome == "same", text
            assert against_lesson("O(n^7)", text).outcome not in ("same", "close"), text
    assert unread == ["The same, for the squares seen."]


@given(st.lists(st.sampled_from([*"nm019()^!/-,.²é ", "log", "min(", "O(", "999"])).map("".join))
def test_any_text_gets_an_answer(stated):
    assert against_lesson(stated, "O(n log m).").message
    assert against_growth(stated, "O(n).", growth(1, 1), False).message


def growth(exponent, reference):
    return Growth(exponent, reference, exponent, False, "", "numbers", (), (), None)


@pytest.mark.parametrize(
    ("stated", "lesson", "measured", "per_call", "outcome"),
    [
        ("O(n)", "O(n).", growth(1.1, 1.0), False, "same"),
        ("O(n)", "O(n).", growth(2.0, 1.0), False, "lower"),
        ("O(n^2)", "O(n).", growth(2.0, 1.0), False, "same"),
        ("O(n^2)", "O(n).", growth(1.0, 1.0), False, "higher"),
        ("O(log n)", "O(log n).", growth(1.0, 0.1), False, "lower"),
        ("O(1)", "O(1) for each call.", growth(1.0, 1.0), True, "same"),
        ("O(n)", "O(1) for each call.", growth(2.0, 1.0), True, "same"),
        # Measured by cells, so the lesson's square is a first power.
        ("O(n^2)", "O(n²), for a side of n.", growth(1.0, 1.0), False, "same"),
        ("O(n)", "O(n²), for a side of n.", growth(1.0, 1.0), False, "unknown"),
        ("O(n)", "O(n).", None, False, "unknown"),
    ],
)
def test_a_bound_is_checked_against_the_growth(stated, lesson, measured, per_call, outcome):
    assert against_growth(stated, lesson, measured, per_call).outcome == outcome
