from collections import Counter

class Solution:
    def threeSum(self, nums):
        count = Counter(nums)
        values = sorted(count)
        out = []
        for i, a in enumerate(values):
            # two equal values and one other
            if a != 0 and count[a] >= 2 and -2 * a in count:
                out.append([a, a, -2 * a])
            # three different values
            for b in values[i + 1:]:
                c = -a - b
                if c <= b:
                    break
                if c in count:
                    out.append([a, b, c])
        return out
