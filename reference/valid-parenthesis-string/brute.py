def check_valid_string(s: str) -> bool:
    while "()" in s:
        s = s.replace("()", "")
    if "*" not in s:
        return s == ""
    return any(check_valid_string(s.replace("*", meaning, 1)) for meaning in ("", "(", ")"))
