"""Rewrites a file's imports into the few plain forms that the loader serves."""

import ast


class PlainImports(ast.NodeTransformer):
    """Absolute, eager and one module each, so that one that fails costs no other."""

    def __init__(self, package: str) -> None:
        self._package = package

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # No expression holds an import, and they may be deeper than this can recurse.
        return node if isinstance(node, ast.expr) else super().generic_visit(node)

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [_placed(_import_of(each), node) for each in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        parents = self._package.split(".") if node.level else []
        kept = parents[: max(0, len(parents) - node.level + 1)]
        module = ".".join(filter(None, [*kept, node.module]))
        if not module:
            return [_placed(_import_of(each), node) for each in node.names]
        return [_placed(ast.ImportFrom(module, [each], 0), node) for each in node.names]


def _import_of(alias: ast.alias) -> ast.stmt:
    package, _, name = alias.name.rpartition(".")
    if package and alias.asname:
        # In the other form, Python would look for the submodule behind the loader's back.
        return ast.ImportFrom(package, [ast.alias(name, alias.asname)], 0)
    return ast.Import([alias])


def _placed(new: ast.stmt, old: ast.stmt) -> ast.stmt:
    return ast.fix_missing_locations(ast.copy_location(new, old))
