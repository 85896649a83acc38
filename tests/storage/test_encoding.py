import io
import random
import subprocess
import sys

import pytest

from judge.storage.encoding import decode_text, detect_encoding

WESTERN = ("plain", "é", "±1", "½", "…", "“x”", "€5", "ÉÈÀ ç", "José Núñez", "\xa0")
FORMS = ("x = '{}'", "# {}\n", "id,name\n7,{}\n", "# coding: cp850\n# {}\n")
BLOCKS = ((0x20, 0x7F), (0x20, 0x7F), (1, 9), (0x80, 0x800), (0x800, 0xD800), (0x10000, 0x1FFFF))


def test_valid_utf_8_is_read_as_utf_8():
    rng = random.Random(0)
    for _ in range(5000):
        text = "".join(chr(rng.randrange(*rng.choice(BLOCKS))) for _ in range(rng.randrange(12)))
        assert decode_text(text.encode()) == text


def test_plain_ascii_does_not_load_the_library():
    script = (
        "import sys; from judge.storage.encoding import decode_text;"
        "print(decode_text(b'x'), 'charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "x False\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_files_are_read_as_saved(encoding):
    for text in (form.format(word) for form in FORMS for word in WESTERN):
        data = text.encode(encoding)
        assert io.TextIOWrapper(io.BytesIO(data), detect_encoding(data)).read() == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    for word in WESTERN:
        text = f"def f():\n    return '{word}'\n"
        assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_counts_however_late_it_comes(encoding):
    assert decode_text(("x\n" * 1_000_000 + "é").encode(encoding))[-2:] == "\né"


@pytest.mark.parametrize(
    ("data", "text"),
    [(b"\xef\xbb\xbf\xc3\xa9 \xe9", "é \ufffd"), (b"\xe9 \x81!", "é \ufffd!"), (b"ab\0c", "ab\0c")],
)
def test_a_stray_byte_spoils_only_itself(data, text):
    assert decode_text(data) == text
