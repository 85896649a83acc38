class ListNode:
    def __init__(self, val, next):
        self.val = val
        self.next = next


def find_order(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    heads = [None] * num_courses
    in_cnt = [0] * num_courses

    for p in prerequisites:
        heads[p[1]] = ListNode(p[0], heads[p[1]])
        in_cnt[p[0]] += 1

    buf = []
    for i in range(num_courses):
        if (in_cnt[i] == 0):
            buf.append(i)

    rd = 0
    while (rd < num_courses):
        if (rd == len(buf)):
            # ran out before finishing
            return []
        ptr = heads[buf[rd]]
        while (ptr != None):
            in_cnt[ptr.val] -= 1
            if (in_cnt[ptr.val] == 0):
                buf.append(ptr.val)
            ptr = ptr.next
        rd += 1

    return buf


def main():
    r = find_order(5, [[0, 1], [0, 3], [1, 2], [3, 2]])
    for i in range(len(r)):
        print("%d " % r[i], end="")
    return 0


if __name__ == "__main__":
    main()
