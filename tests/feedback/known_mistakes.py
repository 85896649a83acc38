"""The bundled problems' mistakes, as files that can be submitted."""

from judge.feedback.variants import variants_of
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache


def write_mistake(folder, problem, mistake_id):
    """Its first variant."""
    loaded = ProblemSet(None, Cache()).get(problem)
    (mistake,) = [each for each in loaded.spec.mistakes if each.id == mistake_id]
    file = folder / mistake.file_name
    file.write_text(variants_of(loaded, mistake)[0].submission().source, "utf-8")
    return file
