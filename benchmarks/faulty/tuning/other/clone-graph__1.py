class Solution:
    def cloneGraph(self, node):
        if node is None:
            return None
        copies = {}

        def clone(old):
            if old.val in copies:
                return copies[old.val]
            new = Node(old.val)
            for nb in old.neighbors:
                new.neighbors.append(clone(nb))
            copies[old.val] = new
            return new

        return clone(node)
