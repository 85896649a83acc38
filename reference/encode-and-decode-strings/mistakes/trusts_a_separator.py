SEPARATOR = ","


class Codec:
    def encode(self, strs):
        return SEPARATOR.join(strs)

    def decode(self, s):
        return s.split(SEPARATOR)
