class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []

        def walk(node):
            if not node:
                tokens.append("#")
                return
            tokens.append(str(node.val))
            walk(node.left)
            walk(node.right)

        walk(root)
        return " ".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = data.split()
        self.pos = 0

        def read():
            if tokens[self.pos] == "#":
                return None
            node = TreeNode(int(tokens[self.pos]))
            self.pos += 1
            node.left = read()
            node.right = read()
            return node

        return read()
