import sys

_, numbers, *ranges = ([int(word) for word in line.split()] for line in sys.stdin)
for first, last in ranges:
    print(sum(number for at, number in enumerate(numbers, 1) if first <= at <= last))
