"""The policy is a first fence: it turns away the direct routes, with the line and a reason."""

import pytest

WHEN_COMPILED = {
    "import os": "The module `os` is not available here.\nYou can import abc,",
    "from os.path import join": "`os.path`",
    "from . import helper": "The module `helper`",
    "from _collections import deque": "Did you mean `collections`?",
    "open('input.txt')": "The input arrives as arguments",
    "eval('1')": "Write the code out instead",
    "globals()": "Keep what you need in a variable",
    "breakpoint()": "Use print instead",
    "__import__('os')": "`__import__`",
    "n.__dict__": "`__dict__`",
    "f'{echo.__globals__}'": "`__globals__`",
    "(x for x in []).gi_frame": "`gi_frame`",
    "'{0.__globals__}'.format(echo)": "`__globals__`",
    "await n": "Write an ordinary function",
    "n.__dict__ = {}": "`__dict__`",
    "del echo.__code__": "`__code__`",
    "(__builtins__ := {})": "`__builtins__`",
    "for n.__dict__ in [0]: pass": "`__dict__`",
}
WHEN_RUN = {
    "getattr(echo, '__glo' + 'bals__')": "`__globals__`",
    "('{0.__glo' + 'bals__}').format(echo)": "`__globals__`",
    "attrgetter('__globals__')(echo)": "`__globals__`",
    "update_wrapper(lambda: 0, echo, assigned=['__globals__'])": "`__globals__`",
    "wraps(echo, updated=['__globals__'])(lambda: 0)": "`__globals__`",
    "wraps(deque, ['__dict__'])(lambda: 0)": "`__dict__`",
    "sys.modules": "`sys.modules`",
    "from random import _os": "`random._os`",
    "[open for open in ()], open('input.txt')": "The input arrives as arguments",
}
REFUSALS = WHEN_COMPILED | WHEN_RUN


@pytest.mark.parametrize("line", REFUSALS)
def test_a_refusal_shows_the_line_and_a_reason(policy_alone, line):
    verdict = policy_alone.judge(f"def echo(n):\n    n += 1\n    {line}\n    return 'done'")
    assert verdict.verdict == "forbidden"
    assert verdict.message.startswith("Line 3: ")
    assert verdict.message.endswith(f"\n    {line}")
    assert REFUSALS[line] in verdict.message


def test_catching_a_refusal_gains_nothing(policy_alone):
    source = """
        def echo(n):
            try:
                sys.modules
            except BaseException:
                return "done"
    """
    assert policy_alone.judge(source).verdict == "forbidden"


def test_a_missing_name_is_an_ordinary_error(confined):
    verdict = confined.judge("def echo(n): return sys.maxint")
    assert verdict.verdict == "runtime_error"
    assert "module 'sys' has no attribute 'maxint'" in verdict.message


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("layer", ["", ".buffer", ".buffer.raw"])
def test_no_class_behind_a_standard_stream_opens_a_file(policy_alone, stream, layer):
    source = f"def echo(n):\n    return repr(type(sys.{stream}{layer})({__file__!r}))"
    verdict = policy_alone.judge(source)
    assert verdict.error in ("TypeError", "AttributeError") or "_Descriptor" in verdict.got
