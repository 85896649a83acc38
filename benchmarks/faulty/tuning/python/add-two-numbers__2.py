def add_two_numbers(l1, l2):
    def add(a, b, carry):
        if a is None and b is None and carry == 0:
            return None
        s = carry + a.val if a else 0 + b.val if b else 0
        digit = ListNode(s % 10)
        digit.next = add(a.next if a else None, b.next if b else None, s // 10)
        return digit

    return add(l1, l2, 0)
