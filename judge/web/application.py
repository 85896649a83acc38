"""Sets up NiceGUI. Its application is one for the process, so this is done once."""

import multiprocessing
import os

from fastapi import FastAPI

from judge.storage.home import cache_folder
from judge.web.workspace import Workspace

# How long a page that lost its socket is kept. After that it reloads itself.
RECONNECT_SECONDS = 10


def application(workspace: Workspace) -> FastAPI:
    # NiceGUI reads these as it is imported. By default it stores in the current folder.
    for name in [name for name in os.environ if name.startswith("NICEGUI_")]:
        del os.environ[name]
    os.environ["NICEGUI_STORAGE_PATH"] = str(cache_folder() / "nicegui")
    from nicegui import run, ui

    from judge.web import assets, pages, saving

    # Its pool of processes is never used. With "spawn" it would still start a resource tracker.
    if "fork" in multiprocessing.get_all_start_methods():
        run.process_pool_start_method = "fork"
    outer = FastAPI(openapi_url=None)
    outer.include_router(assets.routes())
    outer.include_router(saving.routes(workspace))
    pages.add_to(workspace)
    ui.run_with(
        outer,
        root=pages.not_found,
        title="Ripple Judge",
        favicon=assets.ICON,
        language="en-US",
        binding_refresh_interval=None,
        reconnect_timeout=RECONNECT_SECONDS,
        gzip_middleware_factory=None,
        tailwind=False,
        show_welcome_message=False,
    )
    return outer
