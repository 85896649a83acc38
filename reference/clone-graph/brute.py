def clone_graph(node: Node | None) -> Node | None:
    if node is None:
        return None
    found = {node}
    while (wider := found | {near for each in found for near in each.neighbors}) != found:
        found = wider
    fresh = [Node(number + 1) for number in range(len(found))]
    for each in found:
        fresh[each.val - 1].neighbors = [fresh[near.val - 1] for near in each.neighbors]
    return fresh[0]
