"""The process that runs a problem's own code. It reads and writes a line of JSON for each call."""

import _thread
import gc
import importlib
import json
import marshal
import os
import sys
import time
from typing import Any

from judge.calling.convention import Convention
from judge.calling.values import LIST_LIKE, without_numpy
from judge.problem.code import ProblemCode, Unusable

RECURSION_LIMIT = 250_000
# With the usual 700, a large case is searched for garbage again and again as it is read.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    if not (stack_bytes := int(sys.argv[4])):
        _serve()
        return
    import threading

    # Only a new thread can be given a deep stack on every platform.
    threading.stack_size(stack_bytes)
    thread = threading.Thread(target=_serve)
    thread.start()
    thread.join()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    requests = os.fdopen(os.dup(0), "rb")
    # Whatever the problem's code prints or reads must not touch the conversation.
    for fd in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), fd)
    sys.dont_write_bytecode = True
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    _thread.start_new_thread(exit_with_parent, (os.getppid(),))
    convention = Convention(*marshal.loads(bytes.fromhex(sys.argv[3])))
    code = ProblemCode(sys.argv[1], float(sys.argv[2]), convention, answers.fileno())
    for line in requests:
        answers.write(_answer(code, *json.loads(line)))
        answers.flush()


def _answer(code: ProblemCode, file: str, module: str, name: str, *arguments: Any) -> bytes:
    function = getattr(importlib.import_module(module), name)
    try:
        code.keep_alive()
        code.open(file)
        started = time.process_time()
        result = function(code, *arguments)
        return _encode({"result": result, "cpu_seconds": time.process_time() - started})
    except BaseException as error:
        return _encode({"fault": code.locate(error)})
    finally:
        code.stop_timer()


def exit_with_parent(parent: int) -> None:
    if sys.platform == "win32":
        # See `launch.tied_to_judge`.
        return
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


def _as_plain(value: object) -> object:
    if type(plain := without_numpy(value)) is not type(value):
        return plain
    if not isinstance(value, LIST_LIKE):
        raise Unusable(f"It gave a {type(value).__name__}, which is not plain data.")
    return list(value)


def _encode(answer: dict[str, Any]) -> bytes:
    text = json.dumps(answer, allow_nan=False, separators=(",", ":"), default=_as_plain)
    return text.encode() + b"\n"
