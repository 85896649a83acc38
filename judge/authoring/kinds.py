"""For each kind that `judge new` knows besides "function": its sample in examples/shapes."""

SAMPLES = {
    "array": "merge-intervals",
    "in-place": "rotate-matrix",
    "graph": "task-order",
    "tree": "valid-search-tree",
    "list": "reverse-list",
    "node": "common-ancestor",
    "cycle": "list-cycle",
    "copy": "copy-list",
    "class": "lru-cache",
    "round-trip": "tree-codec",
    "stdin": "range-sums",
}
