class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words, waiting = [], [root]
        while waiting:
            node = waiting.pop()
            words.append(str(node.val) if node else "#")
            if node:
                waiting += node.right, node.left
        return " ".join(words)

    def deserialize(self, text: str) -> TreeNode | None:
        # Read backwards, a node comes after both of its subtrees.
        trees = []
        for word in reversed(text.split()):
            trees.append(None if word == "#" else TreeNode(int(word), trees.pop(), trees.pop()))
        return trees.pop()
