"""The schema agrees with the spec reader, as an editor would apply it."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.authoring.sound_set import FILES, SPEC
from tests.support.command import run_judge
from tests.support.sets import REPOSITORY


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run_judge("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("path", sorted(REPOSITORY.glob("problems/*.yaml")), ids=lambda p: p.stem)
def test_a_bundled_spec_is_valid(validator, path):
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert [error.message for error in validator.iter_errors(spec)] == []


@pytest.mark.parametrize("key", ["title", "returns", "max_length", "always", "verdicts"])
def test_an_unknown_key_is_refused_at_any_depth(validator, key):
    assert validator.is_valid(yaml.safe_load(FILES[SPEC]))
    before, _, after = FILES[SPEC].partition(f"{key}:")
    margin = before.rpartition("\n")[2]
    separator = f"\n{margin}" if not margin.strip() else ", "
    assert not validator.is_valid(yaml.safe_load(f"{before}colour: red{separator}{key}:{after}"))
