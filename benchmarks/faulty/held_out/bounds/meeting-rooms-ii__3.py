def min_meeting_rooms(intervals):
    starts = sorted(m[0] for m in intervals)
    ends = sorted(m[1] for m in intervals)
    s = e = 0
    count = res = 0
    while s < len(starts):
        if starts[s] <= ends[e]:
            count += 1
            s += 1
        else:
            count -= 1
            e += 1
        res = max(res, count)
    return res

print(min_meeting_rooms([[10, 14], [9, 12], [16, 17], [11, 13]]))  # 3
