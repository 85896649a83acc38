from collections import deque


def sliding_puzzle(board: list[list[int]]) -> int:
    """
    Each arrangement is a vertex and each slide is an edge.
    The graph is unweighted so BFS gives the shortest path.
    At most 6! = 720 vertices.
    """
    goal_state = (1, 2, 3, 4, 5, 0)
    start_state = tuple(tile for row in board for tile in row)

    if start_state == goal_state:
        return 0

    adjacent_positions = [
        [1, 3],     # top left
        [0, 2, 4],  # top middle
        [1, 5],     # top right
        [0, 4],     # bottom left
        [1, 3, 5],  # bottom middle
        [2, 4],     # bottom right
    ]

    visited_states = {start_state}
    bfs_queue = deque([(start_state, 0)])

    while bfs_queue:
        current_state, move_count = bfs_queue.popleft()
        gap_position = current_state.index(0)

        for tile_position in adjacent_positions[gap_position]:
            as_list = list(current_state)
            as_list[gap_position] = as_list[tile_position]
            as_list[tile_position] = 0
            next_state = tuple(as_list)

            if next_state == goal_state:
                return move_count + 1

            if next_state not in visited_states:
                visited_states.add(next_state)
                bfs_queue.append((next_state, move_count + 1))

    return -1
