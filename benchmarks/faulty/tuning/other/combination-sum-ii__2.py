def combination_sum2(candidates, target):
    a = sorted(candidates)
    res = []

    def f(i, total, cur):
        if i == len(a) or total > target:
            return
        if total == target:
            res.append(cur)
            return
        f(i + 1, total + a[i], cur + [a[i]])
        while i + 1 < len(a) and a[i + 1] == a[i]:
            i += 1
        f(i + 1, total, cur)

    f(0, 0, [])
    return res
