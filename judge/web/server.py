"""Starts and stops the workspace: one socket on loopback, one engine, and the pages."""

import contextlib
import gc
import socket
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

import uvicorn

from judge.api.judging import start_engine
from judge.errors import InputError
from judge.storage.files import new_folder
from judge.web.guard import Guard
from judge.web.workspace import Workspace

LOOPBACK = "127.0.0.1"
# The browser keeps unsent text by port, so the usual one is tried first.
USUAL_PORTS = range(8150, 8170)
OBJECTS_BETWEEN_COLLECTIONS = 2000


def serve(
    folder: Path,
    port: int | None,
    problem_set: Path | None,
    announce: Callable[[str], None],
    opens_browser: bool,
) -> None:
    """Until Ctrl-C. `announce` gets the address once it answers."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give the folder that holds your solutions.")
    with _listening(port) as listener, start_engine() as engine:
        workspace = Workspace(folder, problem_set, engine)
        workspace.problems()
        with new_folder(folder):
            from judge.web.application import application

        port = listener.getsockname()[1]
        guard = Guard(application(workspace), port, workspace.id)
        address = f"http://{LOOPBACK}:{port}/?key={guard.key}"

        def on_started() -> None:
            announce(address)
            if opens_browser:
                # A browser in the terminal does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        # The command's rare collections suit a short run. Here they would let garbage pile up.
        gc.collect()
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        _Server(guard, on_started, engine.close).run([listener])


class _Server(uvicorn.Server):
    def __init__(
        self, guard: Guard, on_started: Callable[[], None], on_stopping: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            guard,
            ws="wsproto",
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            workers=1,
        )
        super().__init__(config)
        self._on_started, self._on_stopping = on_started, on_stopping

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_started()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since the server waits for the threads that judge.
        self._on_stopping()
        await super().shutdown(sockets)


def _listening(port: int | None) -> socket.socket:
    if port is None:
        for usual in USUAL_PORTS:
            with contextlib.suppress(InputError):
                return _listening(usual)
    try:
        listener = socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        # Without what `create_server` adds. `os.strerror` does not know Windows' socket errors.
        cause = str(error.strerror).partition(" (while")[0]
        raise InputError(
            f"Port {port or 0} cannot be used: {cause}. "
            "Give another with --port, or leave that out."
        ) from None
    # Connections inherit it. asyncio sets it only on sockets of its own making.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
