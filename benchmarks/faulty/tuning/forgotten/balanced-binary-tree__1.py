class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return self.check(root) != -1

    def check(self, node):
        # height of the subtree, or -1 if it is not balanced
        if node is None:
            return 0
        left = self.check(node.left)
        right = self.check(node.right)
        if abs(left - right) > 1:
            return -1
        return max(left, right) + 1
