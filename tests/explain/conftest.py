from tests.support.browser import chromium, firefox, open_page, open_tab

__all__ = ["chromium", "firefox", "open_page", "open_tab"]
