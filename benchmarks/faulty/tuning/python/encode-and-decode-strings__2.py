class Codec:
    def encode(self, strs):
        parts = []
        for s in strs:
            # escape the special characters
            s.replace("/", "//").replace(";", "/;")
            parts.append(s + ";")
        return "".join(parts)

    def decode(self, data):
        res, cur = [], []
        escaped = False
        for ch in data:
            if escaped:
                cur.append(ch)
                escaped = False
            elif ch == "/":
                escaped = True
            elif ch == ";":
                res.append("".join(cur))
                cur = []
            else:
                cur.append(ch)
        return res
