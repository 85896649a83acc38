"""The features by which solutions are compared. They are taken in the child that compiles one."""

import ast

from judge.sandbox.inside.analysis.similarity.definitions import Definitions
from judge.sandbox.inside.analysis.similarity.features import packed_features


def features_of(tree: ast.Module, entry_names: tuple[str, ...], is_program: bool) -> bytes:
    """Empty for code that is too long or tangled to follow, which must still be graded."""
    try:
        return packed_features(Definitions(is_program).results_of(tree, entry_names))
    except Exception:
        return b""
