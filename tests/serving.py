"""A running `tapa serve`, and its page in a browser."""

import http.client
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import closing, contextmanager
from importlib.metadata import distribution
from pathlib import Path
from subprocess import PIPE
from urllib.parse import urlsplit

import pytest
from launcher import CAN_FORK, ForkedProcess
from support import TAPA, write

import tapa_asp

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
# A rule that grounds for ever meets these limits sooner than the real ones.
LITTLE_TIME = {"tapa_asp.page.jobs._LONGEST_GROUNDING": 3}
LITTLE_MEMORY = {"tapa_asp.page.jobs._MEMORY": 2**28}
# The headless shell is Chromium without its windows and toolbars, which cost more than the page does.
_USUAL_BROWSER = shutil.which("chromium-headless-shell") or "chromium"
BROWSER = shutil.which(os.environ.get("TAPA_TEST_BROWSER", _USUAL_BROWSER))
IS_FIREFOX = "firefox" in os.path.basename(BROWSER or "")
# Each of these starts a process for every window, which no test uses.
_IDLE_RENDERERS = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
)


class Server:
    """A process of `tapa serve`, on a free port. With `env`, a new interpreter runs it."""

    def __init__(self, *arguments, command=TAPA, env=None, constants=None):
        arguments = ["serve", "--no-browser", "--port", "0", *map(str, arguments)]
        if CAN_FORK and env is None:
            self.process = ForkedProcess(arguments, constants)
        else:
            self.process = subprocess.Popen([*command, *arguments], stdout=PIPE, stderr=PIPE, text=True, env=env)
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)
        assert self.address, self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT)
            errors = self.process.communicate()[1]
            assert "Traceback" not in errors, errors

    def request(self, path, body=None, headers=None):
        with closing(http.client.HTTPConnection(self.url.hostname, self.url.port)) as connection:
            path = path if path.startswith("/") else self.url.path + path
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode(), response.headers

    def ask(self, question, /, **fields):
        """Return all replies to a question as one object."""
        status, text, _ = self.request(f"ask/{question}", json.dumps(fields))
        assert status == 200 and "internal error" not in text, text
        return {key: value for line in text.splitlines() for key, value in json.loads(line).items()}


class View:
    """The page, in a setter's terms."""

    def __init__(self, page, server):
        from playwright.sync_api import expect

        self.page = page
        self.expect = expect
        self.visit(server)

    def visit(self, server):
        self.server = server
        self.page.goto(server.address)
        self._wait_for_the_grid()

    def reload(self):
        self.page.reload()
        self._wait_for_the_grid()

    def move(self, server):
        """Take the tab from a server that has stopped to this one."""
        self.server = server
        self["address"].fill(server.address)
        self.press("Go on there")
        self.page.wait_for_url(server.address)
        self._wait_for_the_grid()

    def _wait_for_the_grid(self):
        self._in_front().wait_for_selector("#overlay .cursor", state="attached")

    def another_tab(self):
        return View(self.page.context.new_page(), self.server)

    def is_kept(self):
        """Waits until the folder has all edits."""
        self.page.evaluate("import('./static/core/keeping.js').then(({ flush }) => flush())")

    def open_rules(self, label):
        self["rule-source"].select_option(label=label)
        self.press("Open")
        self.expect(self["code"].locator("textarea")).to_be_focused()

    def writes(self, text):
        """Replace the rules in the editor."""
        self["code"].click()
        self.keys("Control+a Delete")
        self.page.keyboard.insert_text(text)
        # Escape would also stop the solver, if that has become slow by now.
        self.page.evaluate("ace.edit('code').completer?.detach()")

    def adds(self, variant):
        self["variant"].select_option(variant)
        self.press("Add")

    def names_rules(self, name):
        self["rule-path"].fill(name)
        self.keys("Enter")

    def names(self, text):
        """The header has just this name and state of a document."""
        self.expect(self["name"]).to_have_text(text)

    def has_rules(self, text):
        self.page.wait_for_function("text => ace.edit('code').getValue() === text", arg=text)

    def pastes(self, text):
        """Open a text for setting, in place of the open puzzle."""
        self.press("Files")
        self["pasted"].fill(text)
        self.press("Edit it")
        self.expect(self["title"]).to_be_visible()
        self._wait_for_the_grid()

    def save(self, name="a.tapa"):
        self.press("Save")
        self.sees("notice", f"Saved {name}")
        self.press("OK")
        return tapa_asp.load(name)

    def touch(self, *moments):
        """Each moment is the list of the points that fingers are on. They lift at the end."""
        if IS_FIREFOX:
            pytest.skip("only Chromium can be touched")
        session = self.page.context.new_cdp_session(self.page)
        fingers = []
        for points in (*moments, []):
            if not points:
                kind = "touchEnd"
            elif len(points) > len(fingers):
                kind = "touchStart"
            else:
                kind = "touchMove"
            fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def _in_front(self):
        """A tab behind another is drawn once a second, and a click waits for that."""
        if len(self.page.context.pages) > 1:
            self.page.bring_to_front()
        return self.page

    def __getitem__(self, id):
        return self._in_front().locator(f"#{id}")

    def press(self, *labels):
        for label in labels:
            self._in_front().get_by_role("button", name=label, exact=True).click()

    def sees(self, id, text):
        self.expect(self[id]).to_contain_text(text)

    def says(self, verdict):
        self.expect(self["verdict"]).to_have_text(verdict)

    def shows(self, selector, count):
        self.expect(self["board"].locator(selector)).to_have_count(count)

    def has_clues(self, *clues):
        labels = "[...document.querySelectorAll('#picture .clue')].map(clue => clue.ariaLabel).join()"
        self._in_front().wait_for_function(f"wanted => {labels} === wanted", arg=",".join(clues))

    def point(self, row, col):
        """Return the screen point of a square cell. Half numbers give its edges."""
        transform = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
        point = self._in_front().evaluate(transform, [(col - 0.5) * 40, (row - 0.5) * 40])
        return point["x"], point["y"]

    def click(self, row, col, **options):
        self.page.mouse.click(*self.point(row, col), **options)

    def drag(self, first, *rest):
        self.page.mouse.move(*self.point(*first))
        self.page.mouse.down()
        for cell in rest:
            self.page.mouse.move(*self.point(*cell))
        self.page.mouse.up()

    def type(self, row, col, text):
        self.click(row, col)
        self.page.keyboard.type(text)

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)


def _flags():
    """Only the last --disable-features counts, so it repeats those that Playwright turns off."""
    driver = Path(distribution("playwright").locate_file("playwright/driver/package/lib/coreBundle.js"))
    listing = re.search(r"disabledFeatures = \[(.*?)^ *\]", driver.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    theirs = re.findall(r'^ *"(\w+)",?$', listing[1], re.MULTILINE)
    features = ",".join([*theirs, *_IDLE_RENDERERS])
    return ["--disable-background-networking", "--disable-gpu-rasterization", f"--disable-features={features}"]


@contextmanager
def launched_browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        if IS_FIREFOX:
            # This channel drives an ordinary Firefox, through WebDriver BiDi.
            yield playwright.firefox.launch(executable_path=BROWSER, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=BROWSER, args=_flags())


@contextmanager
def viewing(browser, server, **options):
    """Fails if a script does, or if the page asks anyone but its server."""
    faults = []
    with browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options}) as context:
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        context.on("request", lambda sent: urlsplit(sent.url).hostname == "127.0.0.1" or faults.append(sent.url))
        yield View(context.new_page(), server)
    assert not faults


@contextmanager
def opened(browser, text, constants=None, **options):
    """Open the page on a file a.tapa with this text."""
    with Server(write("a.tapa", text), constants=constants) as server, viewing(browser, server, **options) as view:
        yield view
