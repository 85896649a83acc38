"""Text from bytes, however an editor saved it."""

import codecs
import math

# Latin-1 accepts any bytes, so it stands for every older code page. Ties go to the earlier.
ENCODINGS = ("utf_8", "latin_1", "utf_16", "utf_16_le", "utf_16_be", "utf_32")


def detect_encoding(data: bytes, code_page: str = "cp1252") -> str:
    """A codec's name. Whatever is not Unicode is taken to be in `code_page`."""
    # With its mark, a file is UTF-8 even if a stray byte is not.
    if data.startswith(codecs.BOM_UTF8):
        return "utf_8_sig"
    # Most files are plain ASCII, and loading the library is a twentieth of a short run.
    if data.isascii() and b"\0" not in data:
        return "utf_8"
    from charset_normalizer import from_bytes

    # The library's threshold and ranking are made for prose, and would misread `x = "±1"`.
    matches = from_bytes(
        data, cp_isolation=list(ENCODINGS), threshold=math.inf, preemptive_behaviour=False
    )
    fitting = [name for name in ENCODINGS if any(name in m.could_be_from_charset for m in matches)]
    best = max(fitting, key=lambda name: _ascii_share(data[:400].decode(name, "replace")))
    return code_page if best == "latin_1" else best


def decode_text(data: bytes, code_page: str = "cp1252") -> str:
    """Decoded, with every kind of line ending as a line feed."""
    text = data.decode(detect_encoding(data, code_page), errors="replace")
    # \r\r\n comes of converting a file twice, and \x1a is how DOS ends one.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _ascii_share(text: str) -> float:
    """Code, YAML and CSV are mostly ASCII, in any language."""
    return sum("\0" < each <= "\x7f" for each in text) / (len(text) or 1)
