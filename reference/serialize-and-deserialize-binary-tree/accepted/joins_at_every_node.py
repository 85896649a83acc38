class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        if root is None:
            return "."
        return str(root.val) + "," + self.serialize(root.left) + "," + self.serialize(root.right)

    def deserialize(self, data: str) -> TreeNode | None:
        words = data.split(",")

        def read() -> TreeNode | None:
            word = words.pop(0)
            return None if word == "." else TreeNode(int(word), read(), read())

        return read()
