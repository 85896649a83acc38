from reference.linked_lists import values_of


def witness(l1: ListNode, l2: ListNode) -> str:
    first, second = (int("".join(map(str, values_of(head)[::-1]))) for head in (l1, l2))
    return f"{first} + {second} = {first + second}"
