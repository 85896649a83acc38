def is_valid_bst(root):
    stack = []
    prev = None
    cur = root
    while stack or cur:
        while cur:
            stack.append(cur)
            cur = cur.left
        cur = stack.pop()
        if prev and cur.val <= prev:
            return False
        prev = cur.val
        cur = cur.right
    return True
