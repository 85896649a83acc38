from itertools import accumulate

_, count = map(int, input().split())
before = [0, *accumulate(map(int, input().split()))]
for _ in range(count):
    first, last = map(int, input().split())
    print(before[last] - before[first - 1])
