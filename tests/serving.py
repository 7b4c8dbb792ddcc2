"""A running `tapa serve`, and its page in a browser."""

import http.client
import json
import os
import shutil
import signal
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from support import TAPA, write

BROWSER = shutil.which(os.environ.get("TAPA_TEST_BROWSER", "chromium"))


class Server:
    def __init__(self, *arguments, command=TAPA, **options):
        command = [*command, "serve", "--no-browser", "--port", "0", *map(str, arguments)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)
        assert self.url.port, self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.process.poll() is None:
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
        """All frames as one."""
        status, text, _ = self.request(f"ask/{question}", json.dumps(fields))
        assert status == 200 and "internal error" not in text, text
        return {key: value for line in text.splitlines() for key, value in json.loads(line).items()}


class View:
    """The page, in a setter's terms."""

    def __init__(self, page, server):
        from playwright.sync_api import expect

        self.page, self.expect = page, expect
        self.visit(server)

    def visit(self, server):
        self.server = server
        self.page.goto(server.address)
        self.page.wait_for_selector("#picture .frame", state="attached")

    def __getitem__(self, id):
        return self.page.locator(f"#{id}")

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=label, exact=True).click()

    def sees(self, id, text):
        self.expect(self[id]).to_contain_text(text)

    def says(self, verdict):
        self.expect(self["verdict"]).to_have_text(verdict)

    def shows(self, selector, count):
        self.expect(self["board"].locator(selector)).to_have_count(count)

    def has_clues(self, *clues):
        labels = "[...document.querySelectorAll('#picture .clue')].map(clue => clue.ariaLabel).join()"
        self.page.wait_for_function(f"wanted => {labels} === wanted", arg=",".join(clues))

    def point(self, row, col):
        """Of a square cell. Halves are edges."""
        transform = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
        point = self.page.evaluate(transform, [(col - 0.5) * 40, (row - 0.5) * 40])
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


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=["--disable-background-networking"])


@contextmanager
def viewing(browser, server, **options):
    """Fails if a script does, or if the page asks anyone but its server."""
    faults = []
    with browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.on("request", lambda sent: sent.url.startswith("http://127.0.0.1:") or faults.append(sent.url))
        yield View(page, server)
    assert not faults


@contextmanager
def opened(browser, text, **options):
    """The page on a file a.tapa with this text."""
    with Server(write("a.tapa", text)) as server, viewing(browser, server, **options) as view:
        yield view
