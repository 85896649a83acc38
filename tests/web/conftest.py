from tests.support.browser import chromium
from tests.support.workspace import browse, served, start_server
from tests.web.panes import toy_server

__all__ = ["browse", "chromium", "served", "start_server", "toy_server"]
