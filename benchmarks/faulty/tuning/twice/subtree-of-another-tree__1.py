class Solution:
    def isSubtree(self, root, subRoot) -> bool:
        if root is None:
            return False
        if self.same(root, subRoot):
            return True
        return self.same(root.left, subRoot) or self.same(root.right, subRoot)

    def same(self, s, t):
        if not s and not t:
            return True
        if not s or not t or s.val != t.val:
            return False
        return self.same(s.left, t.left) and self.same(s.right, t.right)
