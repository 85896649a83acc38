"""The code of a Jupyter notebook."""

import re

import msgspec

MAX_CELLS = 10_000
MAX_JSON_OVERHEAD = 12
# Cell magics whose body is still Python.
PYTHON_CELL_MAGICS = ("time", "timeit", "capture", "prun", "writefile", "file")
NOT_PYTHON = re.compile(r"([ \t]*)(?:[%!?]|\w+[ \t]*=[ \t]*[%!]|[\w.]+\?\??[ \t]*$)")
STRING_OR_COMMENT = re.compile(r"""#.*|"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?""")


class NotANotebook(Exception):
    pass


class TooMuchCode(Exception):
    pass


class _Cell(msgspec.Struct, gc=False):
    cell_type: str
    # Decoded only once it is known to be code, and of a fair size.
    source: msgspec.Raw = msgspec.Raw(b'""')


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def notebook_source(text: str, limit: int) -> str:
    """The code cells in order, without magics and shell lines."""
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
        if len(notebook.cells) > MAX_CELLS:
            raise NotANotebook(f"it has over {MAX_CELLS:,} cells")
        encoded = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        if sum(map(len, encoded)) > limit * MAX_JSON_OVERHEAD:
            raise TooMuchCode
        cells = ["".join(msgspec.json.decode(each, type=str | list[str])) for each in encoded]
    except RecursionError:
        raise NotANotebook("it is nested too deeply") from None
    except (msgspec.DecodeError, ValueError) as error:
        raise NotANotebook(str(error)) from None
    if sum(map(len, cells)) > limit:
        raise TooMuchCode
    return "\n".join(_python_of(re.sub(r"\r\n?", "\n", cell)) for cell in cells) + "\n"


def _python_of(cell: str) -> str:
    magic = re.match(r"\s*%%(\w+)", cell)
    if magic and magic[1] not in PYTHON_CELL_MAGICS:
        return ""
    lines = []
    open_brackets, continued, in_long_string, in_magic = 0, False, False, False
    for line in cell.split("\n"):
        if in_magic:
            lines.append("")
            in_magic = line.endswith("\\")
            continue
        # `% 10` or `!= x` may start a line in the middle of an expression.
        starts_statement = open_brackets <= 0 and not continued and not in_long_string
        if starts_statement and (skipped := NOT_PYTHON.match(line)):
            lines.append(f"{skipped[1]}pass" if skipped[1] else "")
            in_magic = line.endswith("\\")
            continue
        lines.append(line)
        if (line.count('"""') + line.count("'''")) % 2:
            in_long_string = not in_long_string
        elif not in_long_string:
            code = STRING_OR_COMMENT.sub("", line)
            open_brackets += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
            continued = code.endswith("\\")
    return "\n".join(lines)
