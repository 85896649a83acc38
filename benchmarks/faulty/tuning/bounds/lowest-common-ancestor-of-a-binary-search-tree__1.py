def lowest_common_ancestor(root, p, q):
	small, big = sorted((p.val, q.val))
	node = root
	while node:
		if node.val >= big:
			node = node.left
		elif node.val < small:
			node = node.right
		else:
			return node
