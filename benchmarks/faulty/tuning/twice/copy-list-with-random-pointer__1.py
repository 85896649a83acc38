def copy_random_list(head):
    copies = {None: None}
    cur = head
    while cur:
        copies[cur] = Node(cur.val)
        cur = cur.next
    cur = head
    while cur:
        twin = copies[cur]
        twin.next = cur.next
        twin.random = cur.random
        cur = cur.next
    return copies[head]
