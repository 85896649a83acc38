import json


class Codec:
    def encode(self, strs: list[str]) -> str:
        return json.dumps(strs)

    def decode(self, s: str) -> list[str]:
        return list(json.loads(s))
