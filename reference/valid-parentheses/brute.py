def is_valid(s: str) -> bool:
    while (shorter := s.replace("()", "").replace("[]", "").replace("{}", "")) != s:
        s = shorter
    return s == ""
