"""Writes a problem with no groups from a few lines."""

from typing import NamedTuple

import yaml

from tests.support.sets import write_set


class Problem(NamedTuple):
    # The spec from `signature` on, as YAML.
    spec: str
    model: str
    # Each is an edit of the model, as a pair of texts, or a whole source.
    wrong: tuple = ()
    slow: tuple = ()
    cases: str = ""

    def source(self, variant):
        if isinstance(variant, str):
            return variant
        assert variant[0] in self.model
        return self.model.replace(*variant)


def function(returns, example, expected, rest="", **parameters):
    """Each parameter is its type, a space, and its constraints."""
    declared = []
    for name, text in parameters.items():
        kind, _, limits = text.partition(" {")
        declared.append(f"{{name: {name}, type: '{kind}', constraints: {{{limits or '}'}}}")
    signature = f"{{function: f, returns: '{returns}', parameters: [{', '.join(declared)}]}}"
    return f"signature: {signature}\nexamples: [{{args: {example}, expected: {expected}}}]\n{rest}"


def numbers(least, most, low, high, more=""):
    items = f"items: {{min: {low}, max: {high}}}"
    return f"{{min_length: {least}, max_length: {most}, {items}, {more}}}"


def write_problem(root, name, problem, **modules):
    head = yaml.safe_dump({"format": 1, "id": name, "title": name, "statement": "Work it out."})
    modules = {"solution": problem.model, "cases": problem.cases, **modules}
    return write_set(root, head + problem.spec, name, **modules)
