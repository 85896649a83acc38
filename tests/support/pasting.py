"""What shells get wrong."""

import json

from tests.support.sets import write_set

# Each is a possible path on Windows.
AWKWARD_WORDS = [
    *("plain.py", "two words.py", "Zoë's.py", "名前.py", "a&b;c,d.py", "(1) [2] {3}.py", "^up.py"),
    *("@at.py", "#1.py", "~tilde.py", "007", "1kb", "=", "$HOME.py", "`tick`.py", "!!.py"),
    *("100%.py", "%PATH%.py", "dir\\%OS%\\a b.py", "\u2018curly\u2019 \u201cquotes\u201d.py"),
    *("C:\\Users\\Ann Lee\\new.py", "\\\\server\\my share\\", "C:\\"),
]
AWKWARD_TEXT = 'it\'s "so" \\ $HOME %PATH% !! `x` ^&|<> \u201cé\u201d\u00a0\U0001f600\n\t\\'
# Nothing smaller fails, so the printed case is this one.
WRONG = f"def length(text):\n    return len(text) + (text == {AWKWARD_TEXT!a})\n"
SPEC = f"""\
format: 1
id: length
title: Length
statement: Count the characters.
signature: {{function: length, returns: int, parameters: [{{name: text, type: str}}]}}
examples: [{{args: {{text: TEXT}}, expected: {len(AWKWARD_TEXT)}}}]
groups: [{{name: all, cases: [{{args: {{text: abc}}}}]}}]
""".replace("TEXT", json.dumps(AWKWARD_TEXT, ensure_ascii=False))


def write_text_set(root):
    return write_set(root, SPEC, "length", solution="def length(text):\n    return len(text)\n")


def printed_rerun(output):
    assert "Run it again" in output, output
    return output.partition("Run it again")[2].strip().splitlines()[0]
