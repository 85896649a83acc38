"""What characters do on a screen."""


def inert(text: str) -> str:
    """With control and direction-changing characters spelt out, but lines and tabs kept."""
    if text.replace("\n", "").replace("\t", "").isprintable():
        return text
    return "".join(
        each if each.isprintable() or each in "\n\t" else each.encode("unicode_escape").decode()
        for each in text
    )


def width(text: str) -> int:
    """In a terminal's columns."""
    if text.isascii():
        return len(text)
    from unicodedata import category, east_asian_width

    spacing = (each for each in text if category(each) not in ("Mn", "Me"))
    return sum(1 + (east_asian_width(each) in "WF") for each in spacing)


def padding(text: str, columns: int) -> str:
    return " " * (columns - width(text))
