"""Text from bytes, however an editor saved it."""

import codecs

# UTF-32 first: its little-endian mark starts with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def detect_encoding(data: bytes, fallback: str = "cp1252") -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, mostly ASCII text in UTF-16 has a zero in every other byte.
    even, odd = data[0:400:2], data[1:400:2]
    if len(odd) > 3 and 0 not in even and odd.count(0) > 0.8 * len(odd):
        return "utf-16-le"
    if len(odd) > 3 and 0 not in odd and even.count(0) > 0.8 * len(even):
        return "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return fallback
    return "utf-8"


def decode_text(data: bytes, fallback: str = "cp1252") -> str:
    """Decoded, with every kind of line ending as a line feed."""
    text = data.decode(detect_encoding(data, fallback), errors="replace")
    # \r\r\n comes of converting a file twice, and \x1a is how DOS ends one.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").removesuffix("\x1a")
