def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    prereq = {c: [] for c in range(num_courses)}
    for crs, pre in prerequisites:
        prereq[crs].append(pre)

    output = []
    visit, cycle = set(), set()

    def dfs(crs):
        if crs in cycle:
            return False
        if crs in visit:
            return True

        cycle.add(crs)
        for pre in prereq[crs]:
            if dfs(pre) == False:
                return False
        cycle.remove(crs)
        visit.add(crs)
        output.append(crs)
        return True

    for c in range(num_courses):
        if dfs(c) == False:
            return []
    return output
