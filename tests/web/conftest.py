from tests.support.browser import chromium
from tests.support.workspace import browse, served, start_server

__all__ = ["browse", "chromium", "served", "start_server"]
