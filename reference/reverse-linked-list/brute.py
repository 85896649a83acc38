def reverse_list(head: ListNode | None) -> ListNode | None:
    def values(node: ListNode | None) -> list[int]:
        return [node.val, *values(node.next)] if node else []

    def build(rest: list[int]) -> ListNode | None:
        return ListNode(rest[0], build(rest[1:])) if rest else None

    return build(values(head)[::-1])
