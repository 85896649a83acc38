"""The page that tells a student what to type."""

from judge import shell
from judge.classroom.exports.kit.contents import KitContents
from judge.classroom.intake.assignment import Assignment
from judge.problem.starter import solution_name
from judge.version import VERSION

TEXT = """\
# {title}

Test your work here before you hand it in. You need Ripple Judge {version} or later, which gives you
the `judge` command.

| Problem | Id | Points | Your file |
|---|---|---|---|
{rows}

Open a terminal in this folder. For another problem, change the id and the file.

| To | Type |
|---|---|
| Read the problem | `judge show {id} --set .` |
| Get a file to fill in | `judge start {id} --set .` |
| Try the examples | `judge run {file} {options}` |
| Run every public case | `judge submit {file} {options}` |
| Watch your code run, line by line | `judge explain {file} {options}` |
| Step through it in a debugger | `judge debug {file} {options}` |
| Do all this in a browser | `judge serve --set .` |

`judge submit` hands nothing in. Hand in your file as your instructor asks.

This kit has only the public cases. Grading also uses hidden ones, so passing here does not promise
full points.

To try an input of your own, add `--args` to `judge run`. The kit has no model answer, so it shows
what your code gives, and checks that only if you give the answer too:

    --args "{{{example}}}"
    --args "{{'args': {{{example}}}, 'expected': ...}}"
"""


def readme(assignment: Assignment, kit: KitContents, options: list[str]) -> str:
    specs = [each.spec for each in kit.problems]
    rows = (
        f"| {_cell(spec.title)} | `{spec.id}` | {points:g} | `{solution_name(spec)}` |"
        for spec, points in zip(specs, assignment.points.values(), strict=True)
    )
    return TEXT.format(
        title=_cell(assignment.title or ", ".join(spec.title for spec in specs)),
        version=VERSION,
        rows="\n".join(rows),
        id=specs[0].id,
        file=shell.quote(solution_name(specs[0])),
        options=" ".join([f"-p {specs[0].id}", "--set .", *options]),
        example=", ".join(f"'{name}': ..." for name in specs[0].signature.names),
    )


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|").replace("<", "\\<")
