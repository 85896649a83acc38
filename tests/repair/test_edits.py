"""The edits of model answers, listed by the same child as a learner's."""

import pytest
from msgspec.structs import replace

from judge.feedback.repair.candidates import Extent, first_version, list_edits
from judge.feedback.repair.small_cases import SmallCase
from judge.feedback.repair.trials import Trials
from judge.problem.problem_set import ProblemSet
from judge.sandbox.inside.policy import has_checked_word
from judge.sandbox.inside.protocol import TOO_LONG
from judge.sandbox.slots import Slots
from judge.storage.cache import Cache
from judge.submission.reading import read_submission
from tests.support.engines import started_engine

LISTED = Extent(300, 9)
# Compiling every edit would take a minute. One in so many gives the same share.
SAMPLED = 7


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_every_model_answer_has_edits_and_nearly_all_of_them_are_python():
    problems, broken, listed = ProblemSet(None, Cache()), 0, 0
    with started_engine() as engine:
        for file in sorted(problems.root.glob("reference/*/solution.py")):
            problem, submission = problems.get(file.parent.name), read_submission(file)
            with engine.context(problem) as context, Slots(engine.sandbox) as slots:
                compiled = context.compile(submission, slots)
                examples = context.suite.cases(problem.spec.all_groups[0], 0)
                with slots.borrow() as slot:
                    version = first_version(compiled, slot, submission.source)
                    checks = Trials(compiled).profile(slot, version.text, [SmallCase(examples[0])])
                    assert checks[0].passed or checks[0].run.answer == TOO_LONG, file
                    failing = [replace(checks[0], passed=False)]
                    edits = list_edits(compiled, slot, version.text, failing, LISTED)
            assert len(edits) > 20, file
            sample = edits[::SAMPLED]
            listed += len(sample)
            broken += sum(not is_python(version.after(each).text) for each in sample)
    assert broken < 0.1 * listed


def is_python(text):
    try:
        compile(text, "edited", "exec")
    except SyntaxError:
        return False
    return True


@pytest.mark.parametrize(
    "source",
    [
        "x.__class__.__mro__",
        "x.gi_frame",
        "x.\uff47i_frame",
        "t.format(x)",
        "__builtins__",
        "async def f(): 0",
    ],
)
def test_a_trial_gets_the_policy_wherever_it_could_matter(source):
    assert has_checked_word(source)
    assert not has_checked_word("class A:\n    def __init__(self): self.dir = 1")
