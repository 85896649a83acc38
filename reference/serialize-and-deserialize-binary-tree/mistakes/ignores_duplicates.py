import json


class Codec:
    def serialize(self, root):
        preorder, inorder = [], []

        def visit(node):
            if node:
                preorder.append(node.val)
                visit(node.left)
                inorder.append(node.val)
                visit(node.right)

        visit(root)
        return json.dumps([preorder, inorder])

    def deserialize(self, data):
        def build(preorder, inorder):
            if not preorder:
                return None
            middle = inorder.index(preorder[0])
            left = build(preorder[1 : middle + 1], inorder[:middle])
            return TreeNode(preorder[0], left, build(preorder[middle + 1 :], inorder[middle + 1 :]))

        return build(*json.loads(data))
