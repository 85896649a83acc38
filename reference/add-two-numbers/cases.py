from random import Random

from reference.linked_lists import values_of


def has_no_leading_zero(l1: ListNode, l2: ListNode) -> bool:
    return all(digits == [0] or digits[-1] != 0 for digits in (values_of(l1), values_of(l2)))


def replace_leading_zeros(rng: Random, l1: ListNode, l2: ListNode) -> dict[str, object]:
    changed: dict[str, object] = {}
    for name, digits in (("l1", values_of(l1)), ("l2", values_of(l2))):
        if len(digits) > 1 and digits[-1] == 0:
            changed[name] = [*digits[:-1], rng.randint(1, 9)]
    return changed
