"""The choices that shape a drawn value. All but `size` hold at any size."""

from random import Random
from typing import Any, NamedTuple

from judge.problem.signature import Signature

# As a size: as much as the constraints allow.
LARGEST = 10**9
# A choice that is listed twice is drawn twice as often.
CHOICES: dict[str, tuple[Any, ...]] = {
    "length": ("most", "most", "any"),
    "inner_length": ("most", "any", "any", "short"),
    "span": ("narrow", "narrow", "dense", "dense", "sparse", "full", "low", "high", "ends"),
    "width": (2, 2, 3, 3, 4, 5, 7, 10),
    "signed": (False, True),
    "unique": (False, False, True),
    "order": (
        *("random",) * 8,
        *("sorted", "sorted", "reversed", "reversed", "equal", "alternating", "few distinct"),
        *("skewed", "mountain", "valley", "rotated", "palindrome", "periodic", "runs", "pairs"),
    ),
    "inner_order": (*("random",) * 5, "sorted", "sorted", "nearly sorted", "equal", "skewed"),
    "flaw": ("", "", "", "", "anywhere", "last"),
    "point": (*("span", "any", "any magnitude") * 2, "middle", "min", "max", "low", "high"),
    "relation": (*("",) * 5, "copy", "shuffled", "part", "last", "sum", "higher end", "lower end"),
    "tree": (*("random",) * 4, "complete", "balanced", "left chain", "right chain", "zigzag"),
    "search_tree": (False, True),
    "graph": ("random", "random", "path", "star", "tree", "cycle", "two parts"),
    "dense": (False, True),
    "acyclic": (False, True),
    "mix": ("even", "even", "skewed", "skewed", "phases", "fill, then mix", "in turn"),
}
# The rest are the same for all the arguments of an input, so that their values meet.
OWN_CHOICES = ("length", "order", "flaw", "point", "relation", "tree", "unique")


class Style(NamedTuple):
    # No length goes above it, unless a constraint says so.
    size: int = LARGEST
    length: str = "most"
    inner_length: str = "any"
    # Which of the allowed numbers or letters are used, and how many if they are few.
    span: str = "full"
    width: int = 3
    signed: bool = True
    unique: bool = False
    order: str = "random"
    # That of the cells of all the rows, read in one line.
    inner_order: str = "random"
    # Where one item is changed, to make a near miss.
    flaw: str = ""
    # Where an argument that is one number lies in its range.
    point: str = "any"
    # How it is made from an earlier argument.
    relation: str = ""
    tree: str = "random"
    search_tree: bool = False
    graph: str = "random"
    dense: bool = True
    acyclic: bool = False
    mix: str = "even"
    # Picks the letters, and the order of the methods.
    seed: int = 0


# A style for each argument, by its name.
Styles = dict[str, Style]


def random_styles(rng: Random, signature: Signature, size: int, **fixed: Any) -> Styles:
    drawn = {key: _one_of(rng, options) for key, options in CHOICES.items()}
    shared = Style(size, seed=rng.getrandbits(30), **drawn)._replace(**fixed)
    styles: Styles = {}
    for name in signature.names:
        own = (key for key in OWN_CHOICES if styles and key not in fixed and rng.random() < 0.6)
        styles[name] = shared._replace(**{key: _one_of(rng, CHOICES[key]) for key in own})
    return styles


def restyled(styles: Styles, **changes: Any) -> Styles:
    return {name: style._replace(**changes) for name, style in styles.items()}


def _one_of(rng: Random, options: tuple[Any, ...]) -> Any:
    return options[int(rng.random() * len(options))]
