def generate_parenthesis(n):
    strings = {""}
    for _ in range(n):
        strings = {new for text in strings for new in (f"({text})", f"(){text}", f"{text}()")}
    return list(strings)
