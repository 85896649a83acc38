"""The features by which solutions are compared. They are taken in the child that compiles one."""

import ast

from judge.sandbox.inside.analysis.similarity.features import packed_features
from judge.sandbox.inside.analysis.similarity.statements import Statements


def features_of(tree: ast.Module, entry_names: tuple[str, ...], is_program: bool) -> bytes:
    """Empty for code that is too long or tangled to follow, which must still be graded."""
    try:
        return packed_features(Statements(is_program).results_of(tree, entry_names))
    except Exception:
        return b""
