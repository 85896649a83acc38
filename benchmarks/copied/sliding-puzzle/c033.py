class Solution:
    def slidingPuzzle(self, board):
        s = ''.join(str(d) for r in board for d in r)
        bfs, seen = [(s, 0)], {s}
        for s, k in bfs:
            if s == '123450': return k
            i = s.index('0')
            for j in ((1,3),(0,2,4),(1,5),(0,4),(1,3,5),(2,4))[i]:
                a = [*s]; a[i], a[j] = a[j], '0'
                if (t := ''.join(a)) not in seen:
                    seen.add(t); bfs += [(t, k + 1)]
        return -1
