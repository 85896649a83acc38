def is_anagram(s: str, t: str) -> bool:
    unused = list(s)
    for letter in t:
        if letter not in unused:
            return False
        unused.remove(letter)
    return not unused
