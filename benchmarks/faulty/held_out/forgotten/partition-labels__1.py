class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last_seen = {ch: i for i, ch in enumerate(s)}
        sizes = []
        begin = end = 0
        for i, ch in enumerate(s):
            end = max(end, last_seen[ch])
            if i == end:
                sizes.append(end - begin + 1)
        return sizes
