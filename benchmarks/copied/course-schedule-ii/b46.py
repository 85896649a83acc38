from itertools import groupby
from operator import itemgetter


def find_order(num_courses, prerequisites):
    rows = sorted(prerequisites, key=itemgetter(0))
    wants = {k: {r[1] for r in grp} for k, grp in groupby(rows, itemgetter(0))}

    # the easy ones go first
    out = [c for c in range(num_courses) if c not in wants]
    have = set(out)
    progress = True
    while progress:
        progress = False
        for c in list(wants):
            if wants[c] <= have:
                wants.pop(c)
                have.add(c)
                out.append(c)
                progress = True
    return out if not wants else []
