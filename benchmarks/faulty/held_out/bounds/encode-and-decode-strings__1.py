class Codec:
    def encode(self, strs: list[str]) -> str:
        out = ""
        for s in strs:
            out += str(len(s)) + "#" + s
        return out

    def decode(self, data: str) -> list[str]:
        words = []
        i = 0
        while i < len(data):
            j = i
            while data[j] != "#":
                j += 1
            size = int(data[i:j])
            words.append(data[j + 1:j + 1 + size])
            i = j + size
        return words
