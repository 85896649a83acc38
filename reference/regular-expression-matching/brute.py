import re


def is_match(s: str, p: str) -> bool:
    return re.fullmatch(p, s) is not None
