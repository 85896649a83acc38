import re

def is_palindrome(s: str) -> bool:
    s.lower()
    text = re.sub(r"[^a-zA-Z0-9]", "", s)
    n = len(text)
    for i in range(n // 2):
        if text[i] != text[n - 1 - i]:
            return False
    return True
