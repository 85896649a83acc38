CODES = [str(place) for place in range(1, 27)]


def num_decodings(s: str) -> int:
    if not s:
        return 1
    return sum(num_decodings(s.removeprefix(code)) for code in CODES if s.startswith(code))
