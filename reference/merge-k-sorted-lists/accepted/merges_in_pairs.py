from itertools import zip_longest


def merge_k_lists(lists: list[ListNode | None]) -> ListNode | None:
    while len(lists) > 1:
        lists = [merge(first, second) for first, second in zip_longest(lists[::2], lists[1::2])]
    return lists[0] if lists else None


def merge(first: ListNode | None, second: ListNode | None) -> ListNode | None:
    if first is None or second is None:
        return first or second
    if second.val < first.val:
        first, second = second, first
    first.next = merge(first.next, second)
    return first
