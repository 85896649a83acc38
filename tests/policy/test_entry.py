import pytest

FUNCTION = "def echo(n): return {!r}\n"
CLASS = "class Solution:\n    def echoBack(self, n): return {!r}\n"
FORMS = {
    "the last class": CLASS.format("no") + CLASS.format("yes"),
    "the last function": FUNCTION.format("no") + FUNCTION.format("yes"),
    "a class after a function": FUNCTION.format("no") + CLASS.format("yes"),
    "a function after a class": CLASS.format("no") + FUNCTION.format("yes"),
    "a renamed parameter": "def echo(other, extra='yes'): return extra",
    "a function with the method's name": "def echoBack(n): return 'yes'",
    "a method with the function's name": "class Solution:\n def echo(self, n): return 'yes'",
    "a static method": "class Solution:\n @staticmethod\n def echoBack(n): return 'yes'",
    "an inherited method": CLASS.format("yes") + "class Solution(Solution): pass",
    "a constructor": (
        "class Solution:\n def __init__(self): self.word = 'yes'\n"
        " def echoBack(self, n): return self.word"
    ),
    "a lambda": "echo = lambda n: 'yes'",
    "a decorated function": "@cache\n" + FUNCTION.format("yes"),
    "a variable with the function's name": CLASS.format("yes") + "echo = Solution().echoBack(1)",
    "a decorator that hides the name": (
        "def timed(function): return lambda *args: function(*args)\n@timed\n"
        + FUNCTION.format("yes")
    ),
    "a later helper named like the method": (
        FUNCTION.format("yes") + "def echoBack(left, right): return 'no'"
    ),
    "a later helper named like the method, with the same parameters": (
        FUNCTION.format("yes") + "def echoBack(n): return 'no'"
    ),
    "a helper named like the method, after the class": (
        CLASS.format("yes") + "def echoBack(n): return 'no'"
    ),
    "a helper named like the function, after the class": (
        CLASS.format("yes") + "def echo(a, b): return 'no'"
    ),
    "a helper named like the function, which the other form calls": (
        "def echoBack(n): return echo('y', 'es')\ndef echo(a, b): return a + b"
    ),
    "a helper method named like the method": (
        "class Solution:\n def echo(self, n): return 'yes'\n def echoBack(self, a, b): return 'no'"
    ),
    "a helper method with the same parameters": (
        "class Solution:\n def echo(self, n): return self.echoBack('y') + 'es'\n"
        " def echoBack(self, n): return n"
    ),
    "a function that uses the class as its helper": (
        "def echo(n): return Solution().echoBack(n) + 'es'\n" + CLASS.format("y")
    ),
    "another problem's class after it": CLASS.format("yes") + "class Solution:\n def b(self): ...",
    "a result stored under the function's name": FUNCTION.format("yes") + "echo = echo(1)",
    "an untouched starter before the other form": (
        'def echo(n):\n """Doc."""\n raise NotImplementedError\ndef echoBack(n): return "yes"'
    ),
    "an untouched starter after the class": CLASS.format("yes") + "def echo(n): ...",
    "a helper beside the method": (
        "class Solution:\n def echoBack(self, n): return 'yes'\n def echo(self, a, b): return 'no'"
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_right_function_is_called(confined, form):
    assert confined.answer(FORMS[form]) == "yes"


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("def ecko(n): pass", "defines `ecko`"),
        ("class solution:\n def echoBack(self, n): pass", "defines `solution.echoBack`"),
        ("class Solution:\n @staticmethod\n def back(n): pass", "defines `Solution.back`"),
        ("class Solution:\n @classmethod\n def back(cls, n): pass", "defines `Solution.back`"),
        ("echo = 5", "defines no function"),
        ("def echo(): pass", "takes ()"),
        ("def echo(a, b): pass", "takes (a, b)"),
        ("def echo(*, n): pass", "takes (*, n)"),
        ("def echoBack(self, n): pass", "takes (self, n)"),
        ("class Solution:\n def echoBack(n): pass", "takes (n)"),
        ("@cache\ndef echo(a, b): pass", "takes (a, b)"),
    ],
)
def test_a_wrong_name_or_wrong_parameters_show_expected_and_found(confined, source, found):
    verdict = confined.judge(source)
    assert verdict.verdict == "compile_error"
    assert "`def echo(n)`, or `def echoBack(self, n)` in `class Solution`" in verdict.message
    assert found in verdict.message
