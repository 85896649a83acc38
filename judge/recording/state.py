"""The whole state at a step, made by applying the steps up to it."""

from judge.recording.records import Atom, Frame, Object, Step, Value


class State:
    def __init__(self) -> None:
        self._frames: dict[int, Frame] = {}
        self._depth = 0
        self.globals: dict[str, Value] = {}
        self.objects: dict[int, Object] = {}
        self.printed = ""

    def apply(self, step: Step) -> None:
        self._frames.update(step.frames)
        self._depth = step.depth
        self.globals = self.globals if step.globals is None else step.globals
        self.objects.update(step.objects)
        self.printed += step.printed

    @property
    def stack(self) -> list[Frame]:
        return [self._frames[at] for at in range(self._depth)]

    def object_of(self, value: object) -> Object | None:
        return self.objects.get(value.ref) if isinstance(value, Atom) else None
