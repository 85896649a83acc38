"""A source's syntax without its names, comments and layout, for spotting copies."""

import ast

NOT_STRUCTURE = ("annotation", "returns", "ctx", "type_comment", "kind")
NAMING_FIELDS = ("id", "arg", "name", "names", "asname", "attr")


def outline_of(tree: ast.Module) -> str:
    """Each name becomes the order of its first use, unless it is Python's own."""
    numbers: dict[str, int] = {}
    words: list[str] = []

    def write(value: object, field: str) -> None:
        if isinstance(value, list):
            for item in value:
                write(item, field)
            words.append("]")
        elif isinstance(value, ast.AnnAssign):
            write(ast.Assign([value.target], value.value or ast.Constant(None)), field)
        elif isinstance(value, ast.AST):
            if not _says_nothing(value):
                words.append(type(value).__name__)
                for name, part in ast.iter_fields(value):
                    if name not in NOT_STRUCTURE:
                        write(part, name)
        elif isinstance(value, str) and field in NAMING_FIELDS and value not in kept:
            words.append(f"#{numbers.setdefault(value, len(numbers))}")
        elif value is not None:
            words.append(hex(value) if type(value) is int else ascii(value))

    kept = _library_names(tree)
    write(tree, "")
    return " ".join(words)


def _says_nothing(node: ast.AST) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Import | ast.ImportFrom)


def _library_names(tree: ast.Module) -> set[str]:
    """Those that the source uses and never binds, such as `len` and `popleft`."""
    used: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute):
            name = node.id if isinstance(node, ast.Name) else node.attr
            (used if isinstance(node.ctx, ast.Load) else bound).add(name)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
    return used - bound
