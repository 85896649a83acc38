def generate_parenthesis(n: int) -> list[str]:
    strings = {""}
    for _ in range(n):
        strings = {text[:at] + "()" + text[at:] for text in strings for at in range(len(text) + 1)}
    return list(strings)
