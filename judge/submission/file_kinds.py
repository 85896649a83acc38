"""Recognises files that are not source code, whatever they are named."""

SIGNATURES = (
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF (rich text) document"),
    (b"\xd0\xcf\x11\xe0", "a Word document"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"\x7fELF", "a compiled program"),
    (b"\x00\x05\x16\x07", "a macOS resource file"),
)
ZIP_MEMBERS = (
    (b"word/", "a Word document"),
    (b"opendocument", "an OpenDocument file"),
    (b".iwa", "a Pages document"),
)


def foreign_kind(data: bytes, text: str) -> str | None:
    for signature, kind in SIGNATURES:
        if data.startswith(signature):
            return kind
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return next((kind for member, kind in ZIP_MEMBERS if member in data), "a zip archive")
    if text[:200].lstrip().lower().startswith(("<!doctype html", "<html")):
        return "a web page"
    if "\0" in text:
        return "a compiled Python file" if data[2:4] == b"\r\n" else "binary data"
    return None
