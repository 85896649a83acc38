def add_two_numbers(l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
    def digits(node: ListNode | None) -> str:
        return str(node.val) + digits(node.next) if node else ""

    total = int(digits(l1)[::-1]) + int(digits(l2)[::-1])
    head = None
    for digit in str(total):
        head = ListNode(int(digit), head)
    return head
