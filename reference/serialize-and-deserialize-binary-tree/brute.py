import json


class Codec:
    """Stores each value with the turns that lead to it."""

    def serialize(self, root: TreeNode | None) -> str:
        places = [("", root)] if root else []
        for way, node in places:
            sides = (way + "L", node.left), (way + "R", node.right)
            places.extend((each, child) for each, child in sides if child)
        return json.dumps({way: node.val for way, node in places})

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = {way: TreeNode(value) for way, value in json.loads(data).items()}
        for way, node in nodes.items():
            node.left, node.right = nodes.get(way + "L"), nodes.get(way + "R")
        return nodes.get("")
