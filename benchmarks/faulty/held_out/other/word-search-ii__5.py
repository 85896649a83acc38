def find_words(board: list[list[str]], words: list[str]) -> list[str]:
    cells = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
    near = {
        (r, c): [p for p in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if p in cells]
        for r, c in cells
    }
    tree = {}
    for word in words:
        branch = tree
        for ch in word:
            branch = branch.setdefault(ch, {})
        branch[None] = word

    hits = []

    def visit(pos, above):
        ch = cells[pos]
        branch = above[ch]
        if None in branch:
            hits.append(branch.pop(None))
            return
        cells[pos] = "-"
        for other in near[pos]:
            if cells[other] in branch:
                visit(other, branch)
        cells[pos] = ch
        if not branch:
            above.pop(ch)

    for pos in near:
        if cells[pos] in tree:
            visit(pos, tree)
    return hits
