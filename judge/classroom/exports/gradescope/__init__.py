"""Writes a Gradescope autograder: the judge, the problems and two scripts, in one zip."""

import importlib.metadata
import io
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict

from judge.classroom.intake.assignment import Assignment, Task
from judge.classroom.marking.whole_class import answer_warnings, ban_warnings, wasm_warnings
from judge.classroom.records import FeedbackLevel
from judge.errors import InputError
from judge.grading.cases import DEFAULT_SEED
from judge.grading.results import Record
from judge.sandbox.wasm.guest_files import REQUIREMENTS, SOURCE_SUFFIXES
from judge.storage.files import overwrite

HERE = Path(__file__).parent
PACKAGE = HERE.parents[2]
SETTINGS_FILE = "autograder.json"
SCRIPTS = ("setup.sh", "run_autograder")
REGULAR_FILE = 0o100000


class Settings(msgspec.Struct, frozen=True):
    format: Literal[1]
    problems: tuple[Task, ...]
    feedback: FeedbackLevel
    seed: int
    policy: bool
    allow_weak_sandbox: bool


class Export(Record, frozen=True, kw_only=True):
    format: int = 1
    file: str
    seed: int
    warnings: tuple[str, ...]


def write_autograder(
    out: Path,
    assignment: Assignment,
    seed: int,
    policy: bool,
    allow_weak_sandbox: bool,
    force: bool,
) -> Export:
    if out.exists() and not force:
        raise InputError(f"{out} already exists and was left alone. Add --force, or another --out.")
    tasks = tuple(
        Task(
            problem,
            points,
            assignment.files.get(problem),
            partial_credit=problem in assignment.partial_credit,
            by_hand=assignment.by_hand[problem],
            **asdict(assignment.problems[problem].spec.language_rules),
        )
        for problem, points in assignment.points.items()
    )
    settings = Settings(1, tasks, assignment.feedback, seed, policy, allow_weak_sandbox)
    files = {name: (HERE / name).read_bytes().replace(b"\r\n", b"\n") for name in SCRIPTS}
    files[SETTINGS_FILE] = msgspec.json.encode(settings)
    files["requirements.txt"] = _requirements(assignment).encode()
    files["requirements-wasm.txt"] = "".join(f"{each}\n" for each in REQUIREMENTS).encode()
    for problem in assignment.problems.values():
        files |= {f"set/{name}": data for name, data in problem.files.items()}
    for path in sorted(PACKAGE.rglob("*")):
        inner = path.relative_to(PACKAGE)
        if path.suffix in SOURCE_SUFFIXES and inner.parts[0] != "bundled":
            files[f"judge/{inner.as_posix()}"] = path.read_bytes()
    overwrite(out, _zipped(files))
    return Export(file=str(out), seed=seed, warnings=tuple(_warnings(assignment, settings)))


def _warnings(assignment: Assignment, settings: Settings) -> Iterator[str]:
    has_deadlines = assignment.due or assignment.extensions
    if has_deadlines or assignment.late_penalty.percent_per_day or assignment.overrides:
        yield "Deadlines, penalties and overrides are not exported. Set them in Gradescope."
    if by_hand := sum(assignment.by_hand.values()):
        yield (
            f"The autograder leaves out the {by_hand:g} points that are marked by hand. "
            "Add a question for them in Gradescope."
        )
    if settings.seed == DEFAULT_SEED:
        yield f"Seed {DEFAULT_SEED} is the one that students practise on, so no case is hidden."
    if settings.allow_weak_sandbox and (assignment.packages or not settings.policy):
        yield (
            "Where the kernel layer is off, submissions will be able to use the network, "
            "and so to pass hidden cases on."
        )
    yield from ban_warnings(assignment, settings.policy)
    if not settings.allow_weak_sandbox:
        yield from wasm_warnings(assignment)
    yield from answer_warnings(assignment)


def _requirements(assignment: Assignment) -> str:
    needs = [*(importlib.metadata.requires("ripple-judge") or ()), *_allowed(assignment.packages)]
    return "".join(f"{each}\n" for each in dict.fromkeys(needs) if "extra ==" not in each)


def _allowed(packages: list[str]) -> Iterator[str]:
    """In the major version that is installed here. The exact one may need another Python."""
    wanted = [each for each in packages if each not in sys.stdlib_module_names]
    installed = importlib.metadata.packages_distributions() if wanted else {}
    for package in wanted:
        if package not in installed:
            raise InputError(
                f"`{package}` is allowed, but pip did not install it here, so the autograder "
                "cannot. Install it with pip, or take it out of `allow`."
            )
        for name in installed[package]:
            yield f"{name}=={importlib.metadata.version(name).partition('.')[0]}.*"


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the mode counts.
            member.external_attr = (REGULAR_FILE | (0o755 if name in SCRIPTS else 0o644)) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
