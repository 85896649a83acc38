class Solution:
    def invertTree(self, root):
        if not root:
            return None
        old_left = root.left
        root.left = self.invertTree(root.right)
        root.right = self.invertTree(root.left)
        return root
