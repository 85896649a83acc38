"""Copies what is printed. Flushing a stream to see it could change the order of its writes."""

import sys
from typing import Any

MAX_PER_STEP, MAX_IN_ALL = 2000, 100_000


class Output:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._room_in_step, self._room = MAX_PER_STEP, MAX_IN_ALL
        self.was_cut = False
        # The judge's own `Prints` passes everything on to the stream that it holds.
        streams = [vars(each).get("_stream", each) for each in (sys.stdout, sys.stderr)]
        for stream in {id(each): each for each in streams}.values():
            self._tap(stream)

    def take(self) -> str:
        text = "".join(self._parts)
        self._parts.clear()
        self._room_in_step = MAX_PER_STEP
        return text.encode(errors="backslashreplace").decode()

    def _tap(self, stream: Any) -> None:
        write_text, write_bytes = stream.write, stream.buffer.write
        # What was copied as text, and is still to pass through the buffer.
        pending = bytearray()

        def write(text: str) -> Any:
            if issubclass(type(text), str):
                pending.extend(str.encode(text, errors="backslashreplace"))
                self._add(str.__str__(text))
            return write_text(text)

        def write_to_buffer(data: Any) -> Any:
            if type(data) is bytes and pending.startswith(data):
                del pending[: len(data)]
            elif type(data) is bytes or type(data) is bytearray:
                self._add(data.decode(errors="replace"))
            return write_bytes(data)

        stream.write, stream.buffer.write = write, write_to_buffer

    def _add(self, text: str) -> None:
        room = min(self._room, self._room_in_step)
        self.was_cut |= len(text) > room
        if kept := text[:room]:
            self._parts.append(kept)
            self._room, self._room_in_step = self._room - len(kept), self._room_in_step - len(kept)
