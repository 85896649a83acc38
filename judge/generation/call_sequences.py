"""Which method each call of a sequence goes to."""

from random import Random

from judge.generation.style import Style


def method_order(rng: Random, inputs: list[int], style: Style, count: int) -> list[int]:
    """Methods go by their positions. `inputs` says how many arguments each takes."""
    methods = list(range(len(inputs)))
    Random(style.seed).shuffle(methods)
    if style.seed % 4:
        # The method that takes the most is likely to be the one that stores things.
        methods.insert(0, methods.pop(methods.index(max(methods, key=inputs.__getitem__))))
    first, others = methods[0], methods[1:] or methods
    match style.mix:
        case "skewed":
            return [first, *rng.choices([first] * 2 * len(others) + others, k=count)][:count]
        case "phases":
            filled = (count + 1) // 2
            rest = count - filled
            return [first] * filled + [others[at * len(others) // rest] for at in range(rest)]
        case "fill, then mix":
            return [first] * ((count + 1) // 2) + rng.choices(methods, k=count // 2)
        case "in turn":
            return ([first] * (style.width % 2) + methods * count)[:count]
    return rng.choices(methods, k=count)


def reuse_earlier(rng: Random, calls: list[list[object]], places: list[tuple[int, ...]]) -> None:
    """Has calls repeat an argument of an earlier call, as a look-up of a stored key does.

    `places` has, for each call, the kinds of its arguments. Only like kinds are exchanged.
    """
    earlier: dict[int, list[object]] = {}
    for call, kinds in zip(calls, places, strict=True):
        for at, kind in enumerate(kinds, 1):
            seen = earlier.setdefault(kind, [])
            if seen and rng.random() < 0.4:
                call[at] = seen[int(rng.random() * len(seen))]
            else:
                seen.append(call[at])
