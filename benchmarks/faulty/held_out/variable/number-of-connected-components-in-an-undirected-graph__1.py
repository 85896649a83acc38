def count_components(n, edges):
	parent = list(range(n))

	def find(x):
		while parent[x] != x:
			parent[x] = parent[parent[x]]
			x = parent[x]
		return x

	groups = n
	for a, b in edges:
		ra, rb = find(a), find(b)
		if ra != rb:
			parent[a] = rb
			groups -= 1
	return groups
