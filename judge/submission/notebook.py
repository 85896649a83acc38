"""The code of a Jupyter notebook."""

import re

import msgspec

# Cell magics whose body is still Python.
PYTHON_CELL_MAGICS = ("time", "timeit", "capture", "prun", "writefile", "file")
NOT_PYTHON = re.compile(r"([ \t]*)(?:[%!?]|\w+[ \t]*=[ \t]*[%!]|[\w.]+\?\??[ \t]*$)")
STRING_OR_COMMENT = re.compile(r"""#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


class NotANotebook(Exception):
    pass


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def notebook_source(text: str, limit: int) -> str:
    """The code cells in order, without magics and shell lines; as they are if over `limit`."""
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise NotANotebook(str(error)) from None
    cells = ["".join(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    if sum(map(len, cells)) + len(cells) > limit:
        return "\n".join(cells)
    return "\n".join(_python_of(cell.replace("\r\n", "\n")) for cell in cells) + "\n"


def _python_of(cell: str) -> str:
    magic = re.match(r"\s*%%(\w+)", cell)
    if magic and magic[1] not in PYTHON_CELL_MAGICS:
        return ""
    lines = []
    open_brackets, continued, in_long_string = 0, False, False
    for line in cell.split("\n"):
        # `% 10` or `!= x` may start a line in the middle of an expression.
        starts_statement = open_brackets <= 0 and not continued and not in_long_string
        if starts_statement and (skipped := NOT_PYTHON.match(line)):
            lines.append(f"{skipped[1]}pass" if skipped[1] else "")
            continue
        lines.append(line)
        if (line.count('"""') + line.count("'''")) % 2:
            in_long_string = not in_long_string
        elif not in_long_string:
            code = STRING_OR_COMMENT.sub("", line[:2000])
            open_brackets += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
            continued = code.endswith("\\")
    return "\n".join(lines)
