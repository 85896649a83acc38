"""Solutions to the toy problem that are long enough to compare: a copy, and unrelated ones."""

import random

from tests.classroom.toy import function

ORIGINAL = """\
def carry(digits):
    spare = 0
    for at in range(len(digits)):
        spare += digits[at]
        digits[at] = spare % 10
        spare //= 10
    while spare > 0:
        digits.append(spare % 10)
        spare //= 10


def total(numbers):
    columns = [0] * 13
    for number in numbers:
        text = str(number)[::-1]
        for place in range(len(text)):
            if text[place] != "0":
                columns[place] += ord(text[place]) - 48
    carry(columns)
    answer, power = 0, 1
    for digit in columns:
        if digit >= 1 and power < 10**40:
            answer += digit * power
        power *= 10
    return answer
"""
DISGUISED = """\
def unused(values):
    return sorted(values, reverse=True)[:3]


def read_off(cells):
    weight = 1
    out = 0
    for cell in cells:
        if not (cell < 1 or 10**40 <= weight):
            part = weight * cell
            out = out + part
        weight = 10 * weight
    return out


def total(xs):
    steps = 0
    cells = [0 for _ in range(13)]
    k = 0
    while k < len(xs):
        for i, letter in enumerate(str(xs[k])[::-1]):
            steps += 1
            if letter == "0":
                continue
            cells[i] = cells[i] + (ord(letter) - 48)
        k += 1
    rest = 0
    for i, cell in enumerate(cells):
        rest = rest + cell
        cells[i] = rest % 10
        rest = rest // 10
    while rest:
        cells.append(rest % 10)
        rest = rest // 10
    return read_off(cells)
"""


def unrelated(seed, name="total", statements=12):
    """A wrong answer that is like no other."""
    rng = random.Random(seed)

    def term():
        return f"({rng.choice('abn')} {rng.choice('+-|^&')} {rng.randrange(2, 10**6)})"

    steps = [f"    {'ab'[at % 2]} ^= {term()} + {term()}" for at in range(statements)]
    source = function("a, b = 1, 2", "for n in numbers:", *steps, "return a + b")
    return source.replace("def total", f"def {name}")
