def is_palindrome(s: str) -> bool:
    kept = [each.lower() for each in s if each.isalnum()]
    return kept == kept[::-1]
