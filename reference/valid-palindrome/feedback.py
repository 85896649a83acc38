def witness(s: str) -> str:
    kept = "".join(filter(str.isalnum, s)).lower()
    return f"the letters and digits are {kept!r}"
