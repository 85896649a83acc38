def length_of_longest_substring(s: str) -> int:
    window = ""
    best = 0
    for letter in s:
        if letter in window:
            window = window[window.index(letter):]
        window += letter
        if len(window) > best:
            best = len(window)
    return best
