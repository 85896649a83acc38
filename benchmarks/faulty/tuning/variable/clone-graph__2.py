from collections import deque


def clone_graph(node):
    if not node:
        return None
    twin = {node: Node(node.val)}
    pending = deque([node])
    while pending:
        current = pending.popleft()
        for neighbor in current.neighbors:
            if neighbor not in twin:
                twin[neighbor] = Node(neighbor.val)
                pending.append(neighbor)
            twin[node].neighbors.append(twin[neighbor])
    return twin[node]
