"""Each way in which a check can fail: an edit of the sound set, and what must be said of it."""

from tests.authoring.sound_set import (
    ACCEPTED,
    BRUTE,
    CASES,
    FEEDBACK,
    FILES,
    FOLDER,
    MISTAKE,
    MODEL,
    PICTURE,
    SPEC,
    add,
    begin_with,
    mistake,
    remove,
    swap,
)


def checker(body):
    return [
        add(SPEC, "comparison: {checker: check}\n"),
        add(CASES, f"def check(args, expected, got):\n    {body}\n"),
    ]


def growth(body):
    return [
        add(SPEC, "growth: {generator: sized, unit: numbers, smallest: 1, largest: 8}\n"),
        add(FEEDBACK, f"\ndef sized(rng, size):\n    {body}\n"),
    ]


def rule(body):
    return [
        add(SPEC, "rules: {is_fine: The floor is fine.}\n"),
        add(CASES, f"def is_fine(numbers, floor):\n    {body}\n"),
    ]


def stray(file):
    return [add(file, "VALUE = 1\n")], file, None


def in_sweep(statement):
    return [swap(CASES, "def sweep(rng):\n", f"def sweep(rng, calls=[]):\n    {statement}\n")]


OTHER_SPEC = FILES[SPEC].replace("id: tally", "id: other") + "aliases: [tally]\n"

# By check, then by name: the edits, the file, some text on the line, and some of the cause.
FAULTS = {
    "set": {
        "no spec": (
            [lambda files: files.clear(), add("problems/README.md", "")],
            *("problems", None, "There is no spec here"),
        ),
        "misnamed spec": (*stray("problems/draft.txt"), "This is no spec"),
        "unused shared module": (*stray("reference/spare.py"), "No problem uses this"),
        "folder with no spec": (
            [add("reference/lost/solution.py", "")],
            *("reference/lost", None, "No problem uses this"),
        ),
        "alias taken": (
            [add("problems/other.yaml", OTHER_SPEC)],
            *("problems/other.yaml", "aliases", "`tally` already names tally"),
        ),
    },
    "spec": {
        "unknown key": ([add(SPEC, "topic: [a]\n")], SPEC, "topic:", "Did you mean `topics`"),
        "wrong type": ([swap(SPEC, "expected: 1", "expected: one")], SPEC, ": one", "needs an int"),
        "wrong id": ([swap(SPEC, "id: tally", "id: tolly")], SPEC, "tolly", "Make them agree"),
    },
    "files": {
        "no model": ([remove(MODEL)], SPEC, "id: tally", "solution.py is missing"),
        "no brute force": ([remove(BRUTE)], SPEC, "id: tally", "brute.py is missing"),
        "no mistake": ([remove(MISTAKE)], SPEC, "id: counts-ties", "counts_ties.py is missing"),
        "unused helper": (*stray(f"{FOLDER}/spare.py"), "Nothing uses this file"),
        "edit of absent text": (
            [mistake("other", "edit: |", "  len => sum", "  ceiling => floor")],
            *(SPEC, "ceiling =>", "`ceiling` is not in the code of solution.py"),
        ),
        "edit in a variant that does not compile": (
            [mistake("other", "variants:", "  - edit: len => sum", "  - edit: len( => len((")],
            *(SPEC, "len((", "With this edit, solution.py does not compile"),
        ),
        "no base": (
            [mistake("other", "edit: len => sum", "base: accepted/gone.py")],
            *(SPEC, "base:", "gone.py is missing"),
        ),
        "unlisted mistake": (*stray(f"{FOLDER}/mistakes/extra.py"), "List it under `mistakes`"),
        "unlisted mistake named like an import": (
            [add(f"{FOLDER}/mistakes/bisect.py", ""), add(MODEL, "import bisect\n")],
            *(f"{FOLDER}/mistakes/bisect.py", None, "List it under `mistakes`"),
        ),
    },
    "constraints": {
        "example": ([swap(SPEC, "[1, 7]", "[1, 17]")], SPEC, "[1, 17]", "numbers[1] is 17"),
        "written case": ([swap(SPEC, "[0]", "[]")], SPEC, "[]", "len(numbers) is 0"),
        "generated case": (
            in_sweep('yield {"numbers": [-1], "floor": 0}'),
            *(CASES, "def sweep", "invalid case, tally([-1], 0)"),
        ),
        "misnamed argument": (
            in_sweep('yield {"items": [1], "floor": 0}'),
            *(CASES, "def sweep", "the arguments must be numbers, floor"),
        ),
        "rule": (rule("return numbers != [0]"), SPEC, "[0]", 'the rule "The floor is fine"'),
        "generator raises": (in_sweep("1 / 0"), CASES, "1 / 0", "ZeroDivisionError"),
        "generator yields nothing": (in_sweep("return"), CASES, "def sweep", "yields no cases"),
        "generator yields no dict": (in_sweep("yield 3"), CASES, "def sweep", "must yield dicts"),
        "generator missing": (
            [swap(CASES, "def sweep", "def swoop")],
            *(CASES, None, "names `sweep`, but no such function"),
        ),
        "model raises": (
            [begin_with(MODEL, "assert len(numbers) < 6")],
            *(MODEL, "assert", "The call was tally([9, 9, 9, 9, 9, 9], 2)"),
        ),
        "model breaks the signature": (
            [begin_with(MODEL, "if len(numbers) == 6: return 'six'")],
            *(MODEL, "def tally", "its answer is a str, not an int"),
        ),
    },
    "repeatable": {
        "other chance": (
            in_sweep("import random as rng"),
            *(CASES, "def sweep", "different cases for the same seed"),
        ),
        "state between calls": (
            in_sweep("calls.append(0); rng.seed(len(calls))"),
            *(CASES, "def sweep", "different cases for the same seed"),
        ),
    },
    "bounds": {
        "min": ([swap(SPEC, "min: 0", "min: -1")], SPEC, "min: -1", "`items.min: -1` of `numbers`"),
        "max": ([swap(SPEC, "max: 9", "max: 10")], SPEC, "max: 10", "`items.max: 10` of `numbers`"),
        "shortest": ([swap(SPEC, "[0]", "[0, 0]")], SPEC, "min_length", "`min_length: 1`"),
        "longest": ([swap(SPEC, "length: 6", "length: 7")], SPEC, "max_length", "`max_length: 7`"),
    },
    "examples": {
        "example": (
            [swap(SPEC, "expected: 1", "expected: 2")],
            *(SPEC, "expected: 2", "said to give 2, but the reference gives 1"),
        ),
        "written case": (
            [swap(SPEC, "expected: 0", "expected: 3")],
            *(SPEC, "expected: 3", "said to give 3, but the reference gives 0"),
        ),
        "model does not load": ([add(MODEL, "def (:\n")], MODEL, "def (:", "SyntaxError"),
    },
    "brute-force": {
        "disagrees": ([swap(BRUTE, "<", "<=")], BRUTE, "def tally", "The brute force disagrees"),
        "raises": ([begin_with(BRUTE, "1 / 0")], BRUTE, "1 / 0", "The call was tally([1, 7], 4)"),
    },
    "checker": {
        "rejects the reference": (
            checker("return 'No.'"),
            *(CASES, "def check", "rejects the expected answer to tally([1, 7], 4): No."),
        ),
        "accepts anything": (
            checker("return None"),
            *(CASES, "def check", "these kinds: made larger; made smaller."),
        ),
        "one-sided": (
            checker("return 'Too few.' if got < expected else None"),
            *(CASES, "def check", "these kinds: made larger."),
        ),
        "raises on a wrong answer": (
            checker("assert got == expected"),
            *(CASES, "assert", "It was given 1 as the answer to tally([0], 2)"),
        ),
        "gives a bool": (checker("return True"), CASES, "def check", "None, or a sentence"),
    },
    "constants": {
        "one answer in a group": (
            [swap(SPEC, "9], floor: 2", "9], floor: 9")],
            *(SPEC, "name: edges", "Always answering 0 earns 50%"),
        ),
        "just over the share": (
            [swap(SPEC, "9], floor: 2", "9], floor: 9"), swap(SPEC, "10}}", "10}, weight: 18}")],
            *(SPEC, "name: edges", "earns 5.26%"),
        ),
        "a constant that only the checker allows": (
            checker("return None if got in (expected, -1) else 'No.'"),
            *(SPEC, "name: edges", "Always answering -1 earns 100%"),
        ),
    },
    "feedback": {
        "sign missing": ([add(SPEC, "    sign: ties\n")], SPEC, "sign:", "defines no `ties`"),
        "witness raises": (
            [add(FEEDBACK, "def witness(numbers, floor):\n    1 / 0\n")],
            *(FEEDBACK, "1 / 0", "ZeroDivisionError"),
        ),
        "witness is no text": (
            [add(FEEDBACK, "\ndef witness(numbers, floor):\n    return numbers\n")],
            *(FEEDBACK, "def witness", "It must give text"),
        ),
        "shrink steps are no dicts": (
            [add(FEEDBACK, "\ndef shrink(numbers, floor):\n    yield numbers[1:]\n")],
            *(FEEDBACK, "def shrink", "It must give dicts"),
        ),
        "growth input is invalid": (
            growth("return {'numbers': [1] * size, 'floor': 0}"),
            *(FEEDBACK, "def sized", "at size 8: len(numbers) is 8"),
        ),
        "growth input is no dict": (growth("return [1]"), FEEDBACK, "def sized", "a dict of"),
        "picture raises": (
            [add(PICTURE, "def picture(numbers, floor):\n    1 / 0\n")],
            *(PICTURE, "1 / 0", "ZeroDivisionError"),
        ),
        "picture misnamed": ([add(PICTURE, "def draw(): ...\n")], PICTURE, None, "`picture`"),
    },
    "accepted": {
        "wrong": ([swap(ACCEPTED, ">", ">=")], ACCEPTED, "def tally", "gets wrong_answer"),
        "raises": ([begin_with(ACCEPTED, "1 / 0")], ACCEPTED, "1 / 0", "gets runtime_error"),
        "does not compile": ([add(ACCEPTED, "return 0\n")], ACCEPTED, "return 0", "compile_error"),
        "model that the sandbox refuses": (
            [begin_with(MODEL, "import subprocess")],
            *(MODEL, "import subprocess", "It should be accepted"),
        ),
    },
    "mistakes": {
        "passes": ([swap(MISTAKE, ">=", ">")], SPEC, "verdicts", "but gets accepted"),
        "other verdict": ([begin_with(MISTAKE, "1 / 0")], SPEC, "verdicts", "gets runtime_error"),
        "one variant passes": (
            [mistake("other", "edit: len => sum", "variants:", "  - edit: len => 0 + len")],
            *(SPEC, "0 + len", "Variant 1 of `other` should get wrong_answer or runtime_error"),
        ),
    },
    "diagnosis": {
        "two mistakes answer alike": (
            [mistake("other", "edit: number > floor => number + 1 > floor")],
            *(SPEC, "number + 1", "`other` also fit `counts-ties`"),
        ),
        "a declared sign does not show": (
            [mistake("other", "edit: len => 1 + len", "sign: off_by(-1)")],
            *(SPEC, "1 + len", "do not show its sign, `off_by(-1)`"),
        ),
    },
    "mutants": {
        "model raises on an input that no case has": (
            [swap(MODEL, "> floor]", "> floor][: 99 // (floor != 0)]")],
            *(MODEL, "return", "by zero. The call was tally(["),
        ),
    },
}

ONLY_WRITTEN_CASES = swap(SPEC, "  - {name: sweep, generator: sweep, sweep: {always: 10}}\n", "")
HARDEST_DRAWN = [
    swap(SPEC, "mistakes:", "  - {name: large, generator: large}\nmistakes:"),
    add(
        CASES,
        "def large(rng):\n"
        "    for floor in 0, 8:\n"
        "        yield {'numbers': [9, *rng.choices(range(1, 9), k=5)], 'floor': floor}\n",
    ),
]
# Likewise, but these leave a set sound.
ADVICE = {
    "accepted": {
        "scratch work is passed over": (
            [add(ACCEPTED, "print(1 / 0)\n")],
            *(ACCEPTED, "def tally", "ZeroDivisionError"),
        ),
    },
    "diagnosis": {
        "two files answer alike": (
            [mistake("other"), add(f"{FOLDER}/mistakes/other.py", FILES[MISTAKE])],
            *(SPEC, "id: other", "`other` also fit `counts-ties`"),
        ),
        "too few probes": (
            [ONLY_WRITTEN_CASES, swap(SPEC, "[0], floor: 2", "[0], floor: 0")],
            *(SPEC, "id: counts-ties", "Too few answers"),
        ),
        "a sign shows on anything": (
            [add(SPEC, "    sign: lax\n"), add(FEEDBACK, "def lax(evidence):\n    return True\n")],
            *(SPEC, "sign: lax", "if number < floor])`, on line 3 of solution.py, is named"),
        ),
    },
    "constants": {
        "an argument is the answer": (
            [
                swap(SPEC, "[0], floor: 2", "[0], floor: 0"),
                swap(SPEC, "9], floor: 2", "9], floor: 6"),
            ],
            *(SPEC, "name: edges", "Returning the argument `floor` earns 50%"),
        ),
        "the checker takes an argument for the answer": (
            [
                *checker("return None if got in (expected, args['floor']) else 'No.'"),
                swap(SPEC, "9], floor: 2", "9], floor: 3"),
            ],
            *(SPEC, "name: edges", "Returning the argument `floor` earns 100%"),
        ),
        "the checker raises on an argument": (
            [
                *checker("return None if got == expected else str(1 / (got != -7))"),
                swap(SPEC, "[0], floor: 2}, expected: 0", "[0], floor: -7}, expected: 1"),
            ],
            *(CASES, "1 / (got", "It was given the argument `floor` as an answer"),
        ),
    },
    "seeds": {
        "the longest input is written": (
            [],
            *(SPEC, "name: edges", 'length of `numbers` reaches 6 in "edges 2"'),
        ),
        "the largest answer is written": ([], SPEC, "name: edges", "of the answer reaches 6"),
        "the largest number is generated, but not drawn": (
            in_sweep('yield {"numbers": [1], "floor": -50}'),
            *(SPEC, "name: sweep", "magnitude of `floor` reaches 50"),
        ),
        "the drawn one earns no marks": (
            [*HARDEST_DRAWN, swap(SPEC, "name: large,", "name: large, weight: 0,")],
            *(SPEC, "name: edges", "length of `numbers` reaches 6"),
        ),
        "no generator": ([ONLY_WRITTEN_CASES], SPEC, "groups:", "No case that earns marks changes"),
        "a generator ignores its seed": (
            in_sweep("rng.seed(5)"),
            *(SPEC, "groups:", "No case that earns marks changes"),
        ),
        "a generator raises on another seed": (
            in_sweep("1 / (rng.getstate() == type(rng)('0 sweep').getstate())"),
            *(CASES, "1 / (rng", "The seed was 1"),
        ),
    },
    "duplicates": {
        "in a sweep": (
            in_sweep('yield from [{"numbers": [0], "floor": 0}] * 3'),
            *(CASES, "def sweep", "yields tally([0], 0) 3 times"),
        ),
        "elsewhere, under two names": (
            [
                HARDEST_DRAWN[0],
                add(CASES, "def large(rng):\n"),
                add(CASES, "    return [(name, {'numbers': [1], 'floor': 0}) for name in 'ab']\n"),
            ],
            *(CASES, "def large", "yields tally([1], 0) 2 times"),
        ),
    },
}
