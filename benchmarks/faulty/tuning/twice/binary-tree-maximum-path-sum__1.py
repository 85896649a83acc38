class Solution:
    def maxPathSum(self, root):
        self.best = float("-inf")
        self.gain(root)
        return self.best

    def gain(self, node):
        if node is None:
            return 0
        left = self.gain(node.left)
        right = self.gain(node.right)
        # path that bends at this node
        self.best = max(self.best, node.val + left + right)
        return node.val + max(left, right)
