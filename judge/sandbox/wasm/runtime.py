"""The process that holds wasmtime. It does one job at a time, each in a fresh instance."""

import os
import queue
import sys
import threading
import traceback
from pathlib import Path

import wasmtime
from wasmtime.component import Component

from judge.errors import Error, JudgeError
from judge.sandbox.inside import protocol
from judge.sandbox.inside.identity import become
from judge.sandbox.wasm import settings
from judge.sandbox.wasm.host import Host
from judge.sandbox.wasm.steps import READY


def main() -> None:
    """Its arguments: the compiled guest or the folder for it, then any user and group to become."""
    path, *user = sys.argv[1:]
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    started = threading.Event()
    # Only a new thread can be given a deep stack on every platform.
    threading.stack_size(settings.THREAD_STACK_BYTES)
    threading.Thread(target=_serve, args=(Path(path), user, started, jobs), daemon=True).start()
    # On Windows, loading a library can hang while another thread waits on standard input.
    started.wait()
    # The judge holds the other end open for as long as it lives.
    requests = sys.stdin.buffer
    while header := requests.read(protocol.LENGTH.size):
        jobs.put(requests.read(*protocol.LENGTH.unpack(header)))
    os._exit(0)


def _serve(
    path: Path, user: list[str], started: threading.Event, jobs: "queue.SimpleQueue[bytes]"
) -> None:
    try:
        host = _start(path, user)
        started.set()
        answers = sys.stdout.buffer
        while True:
            run = host.perform(jobs.get())
            sizes = protocol.RUN_HEADER.pack(*run[:-2], len(run.replies), len(run.prints))
            answers.write(sizes + run.replies + run.prints)
            answers.flush()
            host.renew()
    except (Error, OSError, wasmtime.WasmtimeError) as error:
        print(*str(error).split(), file=sys.stderr, flush=True)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _start(path: Path, user: list[str]) -> Host:
    engine = settings.new_engine()
    if path.is_dir():
        from judge.sandbox.wasm.builder import compiled_guest

        path = compiled_guest(engine, path)
    host = Host(engine, Component.deserialize_file(engine, str(path)))
    _try_out(host)
    if user:
        become((int(user[0]), int(user[1])))
    print(READY + path.name, flush=True)
    return host


def _try_out(host: Host) -> None:
    """A guest that cannot work must not look like a submission that does not compile."""
    job = protocol.Job(protocol.CompileJob("", (), (), False), b"", 10, 64)
    run = host.perform(protocol.encode_job(job)[protocol.LENGTH.size :])
    if run.exit_status != protocol.FINISHED_STATUS:
        raise JudgeError(f"its Python ended with status {run.exit_status}")
    host.renew()
