class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values = []

        def inorder(node):
            if not node:
                return
            inorder(node.left)
            values.append(root.val)
            inorder(node.right)

        inorder(root)
        return values[k - 1]
