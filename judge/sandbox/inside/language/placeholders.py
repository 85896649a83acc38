"""What a solution gets in place of a banned function or class."""

from collections.abc import Callable
from typing import Any, NoReturn


class Placeholder(type):
    """Each instance refuses to be called or derived from, but serves in an annotation or a test.

    So it may be imported and given other names, and a ban counts only where it is reached.
    """

    _refuse: Callable[[], NoReturn]
    _is_instance: Callable[[object], bool]
    _is_subclass: Callable[[type], bool]
    _has: Callable[[str], bool]
    # Or `__getitem__` would make it an endless sequence.
    __iter__ = None

    def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> Any:
        for base in bases:
            if isinstance(base, Placeholder):
                base._refuse()
        return super().__new__(cls, name, bases, members)

    def __call__(cls, *arguments: object, **keywords: object) -> NoReturn:
        cls._refuse()

    def __getattr__(cls, name: str) -> NoReturn:
        # `typing` probes an annotation for private names, and feedback a variable for `left`.
        if name.startswith("_") or not cls._has(name):
            raise AttributeError(name)
        cls._refuse()

    def __getitem__(cls, parameters: object) -> "Placeholder":
        return cls

    def __instancecheck__(cls, value: object) -> bool:
        return cls._is_instance(value)

    def __subclasscheck__(cls, kind: type) -> bool:
        return cls._is_subclass(kind)

    @property
    def __match_args__(cls) -> NoReturn:
        """A pattern such as `int(n)` cannot be served."""
        cls._refuse()


def placeholder_for(real: Any, name: str, refuse: Callable[[], NoReturn]) -> Placeholder:
    # Only closures hold the real one, and the policy keeps those shut.
    members = {
        "_refuse": refuse,
        "_is_instance": lambda value: isinstance(value, real),
        "_is_subclass": lambda kind: issubclass(kind, real),
        "_has": lambda attribute: hasattr(real, attribute),
    }
    made: Placeholder = Placeholder(name, (), members)
    return made
