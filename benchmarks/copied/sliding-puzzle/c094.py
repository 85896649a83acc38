class ListNode:
    def __init__(self, value, moves):
        self.value = value
        self.moves = moves
        self.next = None


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        ADJACENCY = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        initialValue = ""
        for row in board:
            initialValue += "".join(map(str, row))

        # linked list as the queue
        head = ListNode(initialValue, 0)
        tail = head
        contains = {initialValue: True}

        while head is not None:
            if head.value == "123450":
                return head.moves
            indexOfZero = head.value.find("0")
            for i in range(len(ADJACENCY[indexOfZero])):
                indexToSwap = ADJACENCY[indexOfZero][i]
                builder = list(head.value)
                builder[indexOfZero] = builder[indexToSwap]
                builder[indexToSwap] = "0"
                newValue = "".join(builder)
                if contains.get(newValue) is None:
                    contains[newValue] = True
                    tail.next = ListNode(newValue, head.moves + 1)
                    tail = tail.next
            head = head.next
        return -1
