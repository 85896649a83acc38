"""Advice on a set's curriculum: it can be read, and it names exactly the set's problems."""

from collections.abc import Iterator

from judge.authoring.findings import Finding
from judge.errors import InputError, LocatedError, did_you_mean
from judge.problem.problem_set import ProblemSet
from judge.problem.yaml_nodes import parse_yaml


def check_curriculum(problems: ProblemSet) -> Iterator[Finding]:
    path = problems.curriculum_path
    try:
        curriculum = problems.curriculum()
    except InputError as error:
        place = (error.line, error.cause) if isinstance(error, LocatedError) else (1, str(error))
        yield Finding("advice", str(path), *place)
        return
    if not curriculum:
        return
    document, ids = parse_yaml(path, path.read_bytes()), [each.stem for each in problems.spec_paths]
    places: dict[tuple[str | int, ...], tuple[str, ...]] = {
        ("patterns", at, "problems"): each.problems for at, each in enumerate(curriculum.patterns)
    }
    taught = {name for names in places.values() for name in names}
    places |= {("lists", name): names for name, names in curriculum.lists.items()}
    for steps, names in places.items():
        for at, name in enumerate(names):
            if name not in ids:
                hint = did_you_mean(name, ids)
                cause = f"No problem has the id `{name}`.{hint} Write its spec, or remove it."
                yield Finding("advice", str(path), document.line_of(*steps, at), cause)
    for name in ids:
        if curriculum.patterns and name not in taught:
            cause = f"`{name}` is in no pattern, so it is listed last. Add it to one."
            yield Finding("advice", str(path), document.line_of("patterns"), cause)
