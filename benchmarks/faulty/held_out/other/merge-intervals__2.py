def merge(intervals: list[list[int]]) -> list[list[int]]:
    out = []
    for lo, hi in sorted(intervals):
        if out and lo <= out[-1][1]:
            out[-1][1] = hi
        else:
            out.append([lo, hi])
    return out


if __name__ == "__main__":
    print(merge([[12, 14], [3, 6], [6, 9], [0, 4]]))
