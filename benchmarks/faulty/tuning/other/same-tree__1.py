def is_same_tree(p, q):
  todo = [(p, q)]
  while todo:
    a, b = todo.pop()
    if a is None and b is None:
      return True
    if a is None or b is None or a.val != b.val:
      return False
    todo.append((a.left, b.left))
    todo.append((a.right, b.right))
  return True
