from collections import deque


class Codec:
    def serialize(self, root):
        out = []
        q = deque([root])
        while q:
            node = q.popleft()
            if node is None:
                out.append("N")
            else:
                out.append(str(node.val))
                q.append(node.left)
                q.append(node.right)
        return ",".join(out)

    def deserialize(self, data):
        items = data.split(",")
        if items[0] == "N":
            return None
        root = TreeNode(int(items[0]))
        q = deque([root])
        i = 1
        while q:
            node = q.popleft()
            if items[i] != "N":
                node.left = TreeNode(int(items[i]))
                q.append(node.left)
                i += 1
            if items[i] != "N":
                node.right = TreeNode(int(items[i]))
                q.append(node.right)
            i += 1
        return root
