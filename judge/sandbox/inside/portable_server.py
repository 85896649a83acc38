"""The portable back end's fork server. It asks nothing of the system beyond POSIX."""

import _thread
import gc
import os
import signal
import socket
import time

from judge.sandbox.inside.stack import THREAD_STACK_BYTES


def main() -> None:
    # A child runs on the stack of the thread that forked it. macOS keeps the main one's small.
    _thread.stack_size(THREAD_STACK_BYTES)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    _thread.start_new_thread(_serve_to_the_end, ())
    while True:
        time.sleep(3600)


def _serve_to_the_end() -> None:
    try:
        _serve()
    except Exception as error:
        os.write(2, f"{type(error).__name__}: {error}".encode(errors="replace"))
    finally:
        os._exit(0)


def _serve() -> None:
    # The judge waits for these imports.
    gc.disable()
    from judge.sandbox.inside.child import Child
    from judge.sandbox.inside.portable_supervisor import PortableSupervisor
    from judge.sandbox.inside.supervisor import REPLY_FD
    from judge.sandbox.inside.usage import cpu_correction

    # The control socket holds the reply descriptor's place until a supervisor needs it.
    control = socket.socket(fileno=os.dup2(0, REPLY_FD))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # Nothing is written to it. Supervisors see it close, however this process ends.
    lifeline, held_open = os.pipe()
    child, correction = Child(REPLY_FD), cpu_correction()
    _thread.stack_size(0)
    gc.freeze()
    gc.enable()
    while channels := socket.recv_fds(control, 1, 1)[1]:
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            control.close()
            os.close(held_open)
            PortableSupervisor(channels[0], child, lifeline, correction).serve()
            return
        os.close(channels[0])
        control.sendall(b".")
