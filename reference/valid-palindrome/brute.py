import re


def is_palindrome(s: str) -> bool:
    kept = re.findall("[A-Z0-9]", s.upper())
    return all(each == kept[-1 - at] for at, each in enumerate(kept))
