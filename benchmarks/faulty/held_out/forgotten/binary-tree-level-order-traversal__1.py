class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        current = [root]
        while current:
            levels.append([n.val for n in current])
            current = [kid for n in current for kid in (n.left, n.right) if kid]
        return levels
