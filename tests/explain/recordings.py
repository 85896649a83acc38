"""Recordings made in the real sandbox, and what tests ask of them."""

import textwrap

from judge.feedback.repair.patches import unified_diff
from judge.grading.results import Repair
from judge.problem.problem_set import ProblemSet
from judge.recording.recorder import record
from judge.recording.state import State
from judge.report.explain_page import render_explanation
from judge.report.explanation import Subject
from judge.submission.reading import Submission
from tests.support.sets import REPOSITORY

SHAPES = REPOSITORY / "examples" / "shapes"


class Recorder:
    """By default on the toy problem `total`, whose one argument is `numbers`."""

    def __init__(self, engine, toy_set):
        self._engine, self._toy_set = engine, toy_set

    def problem(self, name):
        """One of the examples of shapes is named as `shapes/<id>`."""
        folder, _, name = name.rpartition("/")
        root = SHAPES if folder else self._toy_set if name == "total" else None
        return ProblemSet(root, self._engine.sandbox.cache).get(name)

    def __call__(
        self, source, problem="total", fix=None, name="attempt.py", modules=(), policy=True, **args
    ):
        """`fix` is the text that the repair replaces, and its replacement."""
        source, loaded, repair = textwrap.dedent(source).lstrip("\n"), self.problem(problem), None
        if fix:
            assert fix[0] in source
            repair = Repair((1,), "", unified_diff(name, source, source.replace(*fix)))
        with self._engine.context(loaded) as context:
            submission = Submission(name, source, modules=modules)
            return record(context, submission, args or loaded.spec.examples[0].args, policy, repair)

    def page(self, recording, file, report=None, trace=None):
        subject, spec = Subject("args", {"numbers": []}, 0), self.problem("total").spec
        file.write_text(render_explanation(spec, subject, report, trace, recording), "utf-8")
        return file


def story(recording):
    return " ".join(f"{step.event[0]}{step.line}" for step in recording.run.steps)


def final_state(recording):
    state = State()
    for step in recording.run.steps:
        state.apply(step)
    return state


def final_object(recording, name):
    state = final_state(recording)
    return state.object_of(state.stack[-1].variables[name])
