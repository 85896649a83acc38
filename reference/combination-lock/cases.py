"""Rules and case generators for Combination Lock."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, cycle, islice, product
from random import Random

from reference.search import distances, explore

Arguments = dict[str, object]

START = "0000"
MAX_DEAD = 500
SWEEP_SIZE = 700
# A sweep case counts as tiny if a search settles it within this many codes.
TINY_SEARCH = 600
# Turns through the sweep's corridors. With a fork at every other turn, there are 16,384 routes.
CORRIDOR_LENGTH = 28

# The longest corridor that a beam search could wall in with 500 dead codes. Letters name the
# wheels, and a capital is a turn upwards.
CORRIDOR_TURNS = (
    "BcabdAcDbCDBAdAcdBCaCbAdcacbDCAbcDaCDABcaDCCddAbbcABBcdcaDaBdBaDabddAbDcBDDCbaCBBAAdBaadbd"
    "ACdabcAbCDacDaBdCBDBDCAdbdbAdAbDCBBaDbbcaDDBBacbbdbdAAcdbADCCBCDacDDccdbCdacBcAcAdCdAAb"
)

# Rooms to wall in, from the start to the target, that mislead a search guided by how far the wheels
# are from the target: a route that looks close meets a shorter one, and then both must turn away.
# Random dead codes almost never do that. These were found by search, and between them they fool
# every tie-break in tests/course/test_searches.py.
TRAPS = [
    "0000 0010 0090 0099 1010 0999 1910 1900 1999 1800 1990 1890 2800 2809 2899",
    "0000 0100 1000 1900 9100 1800 8100 0800 8000 8900 9800 8800 9700 9600 8600 7600 6600 "
    "6700 6800",
    "0000 0010 0090 0099 1010 0999 1910 1900 1999 1989 1990 1979 1970",
    "0000 0001 0009 0008 9001 0098 9901 0998 9991 9990 9999 9998",
    "0000 0010 0090 0099 0110 0111 0999 1110 1111 1999 1011 1909 1911 1919 1910 2911 2811 2801 "
    "2800 2809",
    "0000 0010 0090 0099 1010 0999 1910 1900 1999 1800 1990 1890 2800 2700 2890 2600 2690 2590",
    "0000 0010 0090 0099 0910 0999 1910 1919 1999 1909 1989",
    "0000 0010 0110 1110 1111 1119 1011 2119 1911 2019 2010 2911 2811 2910 2711 2710",
]


def target_is_not_dead(dead: list[str], target: str) -> bool:
    return target not in dead


def arguments(dead: list[str], target: str) -> Arguments:
    return {"dead": dead, "target": target}


def turn(code: str, wheel: int, notches: int) -> str:
    return f"{code[:wheel]}{(int(code[wheel]) + notches) % 10}{code[wheel + 1 :]}"


@cache
def neighbours(code: str) -> tuple[str, ...]:
    return tuple(turn(code, wheel, notches) for wheel in range(4) for notches in (1, -1))


def reachable(dead: list[str]) -> Iterator[str]:
    """The codes that can be reached from the start, nearest first."""
    blocked = set(dead)
    search = explore(
        [START], lambda code: [near for near in neighbours(code) if near not in blocked]
    )
    return (code for code, _, _ in search)


@cache
def ring(centre: str, turns: int) -> tuple[str, ...]:
    """The codes exactly `turns` turns from `centre`."""
    found = distances([centre], neighbours, within=turns)
    return tuple(code for code, distance in found.items() if distance == turns)


def walls_around(room: list[str]) -> list[str]:
    return sorted({near for code in room for near in neighbours(code)} - set(room))


def on_direct_routes(target: str) -> list[str]:
    """The codes that some shortest route passes through when no code is dead."""
    passed = [
        "0123456789"[: digit + 1] if digit <= 5 else "0" + "0123456789"[digit:]
        for digit in map(int, target)
    ]
    return ["".join(digits) for digits in product(*passed)]


def staircase(first_wheel: int, forks: bool) -> tuple[list[str], str]:
    """A corridor that turns each wheel in rotation. If it forks, pairs of turns may swap."""
    route, sides = [START], []
    for step in range(CORRIDOR_LENGTH):
        wheel = (first_wheel + step) % 4
        if forks and step % 2 == 0:
            sides.append(turn(route[-1], (wheel + 1) % 4, 1))
        route.append(turn(route[-1], wheel, 1))
    return walls_around(route + sides), route[-1]


def confined_cases() -> Iterator[tuple[list[str], str]]:
    """Few codes can be reached in these, so what stalls on them is repeating itself.

    They lead the sweep in runs of four, so that diagnosis gets one of each kind early on.
    """
    for wheel in range(4):
        yield walls_around([START, turn(START, wheel, 1)]), turn(START, wheel, 1)
    for wheel in range(4):
        yield walls_around([START]), turn(START, wheel, 3)
    for wheel in range(4):
        yield walls_around([START, turn(START, wheel, 1)]), turn(START, wheel, 3)
    for forks, wheel in product((False, True), range(4)):
        yield staircase(wheel, forks)


def smallest_cases() -> Iterator[tuple[list[str], str]]:
    """Each position of each wheel on its own, then the ways to block the first turn."""
    yield [], START
    for wheel, notches in product(range(4), range(1, 10)):
        yield [], turn(START, wheel, notches)
    for wheel, notches in product(range(4), (1, -1)):
        yield [turn(START, wheel, notches)], turn(START, wheel, 2 * notches)
        yield [turn(START, wheel, notches)], START
        yield [START], turn(START, wheel, notches)
    for dead in combinations(neighbours(START), 7):
        yield list(dead), "0019"


def tiny_case(rng: Random) -> tuple[list[str], str]:
    turns = rng.choices([0, 1, 2, 3, 4], weights=[1, 3, 8, 10, 6])[0]
    target = rng.choice(ring(START, turns))

    # Dead codes scattered blindly almost never matter, so put them where routes must pass.
    dead: set[str] = set()
    for place in on_direct_routes(target), neighbours(START), neighbours(target):
        density = rng.choice([0.0, 0.3, 0.6, 0.8, 0.9])
        dead.update(code for code in place if rng.random() < density)
    dead.discard(START)

    trap = rng.random()
    if trap < 0.04:
        dead.add(START)
    elif trap < 0.12:
        dead.update(walls_around([START, *rng.sample(neighbours(START), rng.randint(0, 2))]))
    dead.discard(target)
    return rng.sample(sorted(dead), len(dead)), target


def traps(rng: Random) -> Iterator[tuple[list[str], str]]:
    """Each room from both ends, without end, and turned at random so that ties break every way."""
    for room in cycle(trap.split()[::way] for way in (1, -1) for trap in TRAPS):
        ways = list(zip(rng.sample(range(4), 4), rng.choices([1, -1], k=4), strict=True))
        codes = [seen_from(room[0], code) for code in room]
        turned = ["".join(str(int(code[at]) * way % 10) for at, way in ways) for code in codes]
        yield walls_around(turned), turned[-1]


def is_tiny(dead: list[str], target: str) -> bool:
    search = reachable(dead)
    return target in islice(search, TINY_SEARCH) or next(search, None) is None


def sweep(rng: Random) -> Iterator[Arguments]:
    seen: set[tuple[frozenset[str], str]] = set()
    for dead, target in chain(confined_cases(), smallest_cases()):
        seen.add((frozenset(dead), target))
        yield arguments(dead, target)
    trapped = traps(rng)
    while len(seen) < SWEEP_SIZE:
        # In runs of four, like the confined cases, so that each set of probes has both kinds.
        dead, target = tiny_case(rng) if len(seen) // 4 % 2 else next(trapped)
        if (case := (frozenset(dead), target)) not in seen and is_tiny(dead, target):
            seen.add(case)
            yield arguments(dead, target)


def corridor_walls(rng: Random) -> list[str]:
    """Dead codes that leave one winding way out from the start, in a random orientation."""
    wheels = dict(zip("abcd", rng.sample(range(4), 4), strict=True))
    upwards = rng.choices([1, -1], k=4)
    corridor = [START]
    for letter in CORRIDOR_TURNS:
        wheel = wheels[letter.lower()]
        notches = upwards[wheel] if letter.isupper() else -upwards[wheel]
        corridor.append(turn(corridor[-1], wheel, notches))
    *inside, way_out = corridor
    walls = [code for code in walls_around(inside) if code != way_out]
    return rng.sample(walls, len(walls))


def seen_from(origin: str, code: str) -> str:
    """What `code` becomes when the wheels are relabelled so that `origin` is the start."""
    return "".join(str((int(a) - int(b)) % 10) for a, b in zip(code, origin, strict=True))


def filled_up(rng: Random, dead: list[str], spared: list[str]) -> list[str]:
    """`dead`, shuffled among as many random codes as the constraints allow."""
    taken = {START, *dead, *spared}
    free = [code for number in range(10_000) if (code := f"{number:04}") not in taken]
    return rng.sample(dead + rng.sample(free, MAX_DEAD - len(dead)), MAX_DEAD)


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    target = "".join(rng.choices("3456", k=4))
    dead = filled_up(rng, list(neighbours(target)), spared=[target])
    yield "target walled in, with 500 dead codes", arguments(dead, target)

    yield "furthest code, with none dead", arguments([], "5555")
    dead = filled_up(rng, [], spared=["5555"])
    yield "furthest code, with 500 dead", arguments(dead, "5555")
    yield "start is the last of 500 dead codes", arguments([*dead[1:], START], "5555")

    dead = corridor_walls(rng)
    *_, furthest = reachable(dead)
    yield "start at the end of a winding corridor", arguments(dead, furthest)
    dead = [seen_from(furthest, code) for code in dead]
    yield "target at the end of a winding corridor", arguments(dead, seen_from(furthest, START))

    wall = list(ring(START, 5))
    yield "start in a large sealed room", arguments(wall, "2345")
    door = rng.choice([code for code in wall if set(code) <= set("0789")])
    wall = [code for code in wall if code != door]
    yield "room whose one door faces away", arguments(wall, "2212")

    # Both ends have room to spread, so searching from the target is no shortcut.
    dead = list(ring("5555", 5))
    yield "target in a large sealed room", arguments(dead, "5555")

    yield "one dead code 500 times", arguments(["0001"] * MAX_DEAD, "0003")
