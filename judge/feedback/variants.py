"""The wrong solutions that stand for a mistake: its own file, and its edits of other files."""

from msgspec import Struct

from judge.problem.edits import BadEdit, Edited, apply_edit
from judge.problem.mistakes import MODEL_FILE, Mistake
from judge.problem.problem_set import Problem
from judge.problem.process import ProblemCodeError
from judge.submission.reading import Submission, submission_from


class KnownVariant(Struct, frozen=True):
    """Its source is made only when asked for, since its answers are mostly in the cache."""

    problem: Problem
    mistake: Mistake
    base: str
    edit: str | None = None
    # From the mistake to where the spec writes it. None for the mistake's own file.
    place: tuple[str | int, ...] | None = None

    @property
    def name(self) -> str:
        number = f"variant {int(self.place[-1]) + 1} of " if self.place else ""
        return f"{number}`{self.mistake.id}`"

    def path_to(self, key: str) -> tuple[str | int, ...]:
        """In the spec."""
        position = self.problem.spec.mistakes.index(self.mistake)
        return "mistakes", position, *(self.place or ()), key

    def submission(self) -> Submission:
        """Raises ProblemCodeError, with the line of the spec, if it cannot be made."""
        base = self._base()
        edited = base if self.edit is None else Submission(base.name, self.edited().source)
        return edited.as_reference()

    def edited(self) -> Edited:
        try:
            return apply_edit(self.edit or "", self._base().source, self.base)
        except BadEdit as error:
            raise self.fault(str(error), "edit", error.written) from None

    def fault(self, cause: str, key: str, written: str = "") -> ProblemCodeError:
        # Imported late: judging needs no YAML otherwise.
        from judge.problem.yaml_nodes import parse_yaml

        path = self.problem.spec_path
        data = self.problem.files[f"problems/{path.name}"]
        first = parse_yaml(path, data).line_of(*self.path_to(key))
        lines = data.split(b"\n")[first - 1 : first + (self.edit or "").count("\n")]
        offset = next((at for at, line in enumerate(lines) if line.strip() == written.encode()), 0)
        return ProblemCodeError(path, first + (offset if written else 0), cause)

    def _base(self) -> Submission:
        data = self.problem.files.get(_in_set(self.problem, self.base))
        if data is None:
            missing = f"{self.problem.folder / self.base} is missing."
            if self.place is None:
                raise self.fault(f"{missing} Write it, or give this mistake an `edit`.", "id")
            raise self.fault(f"{missing} Write it, or choose another `base`.", "base")
        return submission_from(self.base.rpartition("/")[2], data)


def variants_of(problem: Problem, mistake: Mistake) -> list[KnownVariant]:
    written = [
        KnownVariant(problem, mistake, each.base or MODEL_FILE, each.edit, place)
        for place, each in mistake.written_variants.items()
    ]
    file = f"mistakes/{mistake.file_name}"
    has_file = not written or _in_set(problem, file) in problem.files
    return [KnownVariant(problem, mistake, file)] * has_file + written


def all_variants(problem: Problem) -> list[KnownVariant]:
    return [each for mistake in problem.spec.mistakes for each in variants_of(problem, mistake)]


def _in_set(problem: Problem, file: str) -> str:
    return f"reference/{problem.spec.id}/{file}"
