"""The fork server: a fresh interpreter that forks a supervisor for each socket that it is sent.

It never reads a submission, so one can serve a whole class.
"""

import _socket
import gc
import os
import resource
import signal
import struct

from judge.sandbox.inside.child import Child
from judge.sandbox.inside.confining_supervisor import ConfiningSupervisor
from judge.sandbox.inside.kernel import Kernel
from judge.sandbox.inside.protocol import CONFINEMENT
from judge.sandbox.inside.supervisor import REPLY_FD

DESCRIPTOR = struct.Struct("i")


def main() -> None:
    control, kernel, child = load()
    server = os.getpid()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        _, attached, _, _ = control.recvmsg(1, _socket.CMSG_SPACE(DESCRIPTOR.size))
        if not attached:
            os._exit(0)
        (channel,) = DESCRIPTOR.unpack(attached[0][2])
        if os.fork() == 0:
            try:
                kernel.die_with_parent(server)
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                control.close()
                ConfiningSupervisor(channel, kernel, child).serve()
            finally:
                os._exit(0)
        os.close(channel)


def load() -> tuple[_socket.socket, Kernel, Child]:
    """Bring this process to the state from which every child is forked."""
    # The control socket holds the reply descriptor's place until a supervisor needs it.
    control = _socket.socket(fileno=os.dup2(0, REPLY_FD))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    kernel = Kernel()
    landlock_version, size = CONFINEMENT.unpack(control.recv(CONFINEMENT.size, _socket.MSG_WAITALL))
    kernel.prepare(control.recv(size, _socket.MSG_WAITALL), landlock_version)
    child = Child(REPLY_FD)
    gc.freeze()
    gc.enable()
    return control, kernel, child
