def partition(s):
    if s == "":
        return [[]]
    ways = []
    for cut in range(1, len(s)):
        head = s[:cut]
        if head == head[::-1]:
            for tail in partition(s[cut:]):
                ways.append([head] + tail)
    return ways


print(partition("deed"))
print(partition("text"))
