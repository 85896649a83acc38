"""One way to use a page, whichever browser shows it. Clicks and keys are real input events."""

import re
from pathlib import Path

PREPARE_WINDOW = """
const [width, height, isDark] = arguments;
Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", isDark ? 0 : 1);
// The window itself cannot be as narrow as a phone.
const {style} = gBrowser.selectedBrowser;
style.width = style.minWidth = style.maxWidth = `${width}px`;
style.height = style.minHeight = style.maxHeight = `${height}px`;
"""
# Uncaught errors, and whatever the page's policy refused to load or run.
TAKE_ERRORS = """
const errors = Services.console.getMessageArray().filter(
  (each) => each instanceof Ci.nsIScriptError && !each.flags && each.sourceName.startsWith("file:"),
);
Services.console.reset();
return errors.map(String);
"""
WAIT_FOR = """(selector) => new Promise((resolve) => {
  const look = () => (document.querySelector(selector) ? resolve() : setTimeout(look, 20));
  look();
})"""


class Tab:
    """Each browser adds `evaluate`, `click`, `press`, `wait_for` and `screenshot`."""

    def texts(self, selector):
        return self.evaluate(
            "(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)",
            selector,
        )

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def is_visible(self, selector):
        return self.evaluate("(s) => document.querySelector(s).checkVisibility()", selector)

    def scrolls_sideways(self):
        return self.evaluate("() => document.documentElement.scrollWidth > innerWidth")


class ChromiumTab(Tab):
    def __init__(self, page):
        self._page = page

    def evaluate(self, function, argument=None):
        return self._page.evaluate(function, argument)

    def click(self, selector):
        self._page.locator(selector).first.click()

    def press(self, keys):
        """Such as `Space`, `d` or `Shift+ArrowLeft`."""
        self._page.keyboard.press(keys)

    def wait_for(self, selector):
        self._page.wait_for_selector(selector, state="attached")

    def screenshot(self, path):
        self._page.screenshot(path=path, full_page=True)


class FirefoxTab(Tab):
    def __init__(self, browser):
        self._browser = browser

    def open(self, path, width=1280, height=900, scheme="light"):
        self._browser.navigate("about:blank")
        self._browser.set_window_rect(width=max(width, 600) + 50, height=height + 150)
        self._in_chrome(PREPARE_WINDOW, width, height, scheme == "dark")
        self._browser.navigate(Path(path).absolute().as_uri())
        return self

    def complaints(self):
        return self._in_chrome(TAKE_ERRORS)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._browser.execute_script(script, [argument], sandbox=None)

    def click(self, selector):
        self._browser.find_element("css selector", selector).click()

    def press(self, keys):
        from marionette_driver.keys import Keys

        names = [re.sub(r"(?<=[a-z])(?=[A-Z])", "_", each) for each in keys.split("+")]
        codes = [getattr(Keys, name.upper()) if name[1:] else name for name in names]
        actions = self._browser.actions.sequence("key", "keyboard")
        for code in codes:
            actions.key_down(code)
        for code in reversed(codes):
            actions.key_up(code)
        actions.perform()

    def wait_for(self, selector):
        self.evaluate(WAIT_FOR, selector)

    def screenshot(self, path):
        Path(path).write_bytes(self._browser.screenshot(format="binary"))

    def _in_chrome(self, script, *arguments):
        with self._browser.using_context("chrome"):
            return self._browser.execute_script(script, arguments)
