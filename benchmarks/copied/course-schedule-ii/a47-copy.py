class Solution:
    def setup(self, size, pairs):
        table = {k: {"succ": [], "deg": 0} for k in range(size)}
        for pair in pairs:
            table[pair[1]]["succ"].append(pair[0])
            table[pair[0]]["deg"] = table[pair[0]]["deg"] + 1
        return table

    def findOrder(self, num_courses: int, prerequisites: list[list[int]]) -> list[int]:
        ordering = []
        table = self.setup(num_courses, prerequisites)
        q = [k for k, rec in table.items() if rec["deg"] == 0]
        while q:
            k = q.pop(0)
            followers = table[k]["succ"]
            for f in followers:
                rec = table[f]
                rec["deg"] = rec["deg"] - 1
                if rec["deg"] == 0:
                    q.append(f)
            del table[k]
            ordering.append(k)
        # leftovers could never be taken
        if len(table) != 0:
            return []
        return ordering
