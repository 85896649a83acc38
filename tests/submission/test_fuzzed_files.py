from hypothesis import given
from hypothesis import strategies as st

from judge.submission.reading import submission_from
from tests.submission.notebooks import notebook

PIECES = st.sampled_from(
    [
        *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\0", b"\xff", b"\r", b"\n", b"\t", b"  "),
        *(b"```", b'"""', b"\\", b"{", b"%%", b"!", b"(", b"x = 1", b"# coding: ", b"utf-16"),
        *(b"rot13", b"hex", b"idna", b"punycode", b"unicode_escape", b"utf-7", b"undefined"),
    ]
)
FILES = st.lists(PIECES | st.binary(max_size=4), max_size=12).map(b"".join)
NOTEBOOKS = FILES.map(lambda data: notebook(data.decode("latin-1")).encode())
DECLARED = st.tuples(PIECES, FILES).map(lambda parts: b"# coding: %b\n\xff%b" % parts)


@given(st.sampled_from(["a.py", "a.ipynb"]), FILES | NOTEBOOKS | DECLARED)
def test_any_bytes_give_either_text_or_a_reason(name, data):
    submission = submission_from(name, data)
    assert bool(submission.source.encode().strip()) != bool(submission.defect)
    assert "\r" not in submission.source


@given(st.text("aé€Ā日😀 \ufeff"))
def test_every_unicode_encoding_gives_the_same_source(comment):
    source = f"x = 1  # {comment}\n"
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-32":
        assert submission_from("a.py", source.encode(encoding)).source == source
