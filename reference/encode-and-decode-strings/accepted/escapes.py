class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(text.replace("/", "//").replace(";", "/;") + ";" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs, current = [], ""
        characters = iter(s)
        for character in characters:
            if character == ";":
                strs.append(current)
                current = ""
            else:
                current += next(characters) if character == "/" else character
        return strs
