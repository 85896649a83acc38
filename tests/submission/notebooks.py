import json


def notebook(*code_cells):
    cells = [{"cell_type": "markdown", "source": ["# Not code ("]}] + [
        {"cell_type": "code", "source": cell.splitlines(keepends=True), "outputs": []}
        for cell in code_cells
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}, indent=1)
