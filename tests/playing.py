"""A file to play: its data, and the file in a browser."""

import gzip
import json
import re
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

from serving import View


def data_of(content):
    packed = re.search(rb'<script id="data"[^>]*>(.*?)</script>', content)[1]
    return json.loads(gzip.decompress(b64decode(packed)))


class Player(View):
    """A file to play, in a player's terms."""

    def __init__(self, page):
        from playwright.sync_api import expect

        self.page = page
        self.expect = expect

    def opens(self, name, content=None):
        if content:
            Path(name).write_bytes(content)
        self.page.goto("about:blank")
        self.page.goto(name if "://" in name else Path(name).absolute().as_uri())
        self.page.wait_for_selector("#unplayable", state="hidden")

    def shading(self):
        """Return the player's colours and marks."""
        return self.page.evaluate("import('core/store.js').then(({ handShading }) => handShading())")

    def middle(self, row, col):
        """Return the screen point of a cell, on any board."""
        script = """async (name) => {
            const { known } = await import('core/store.js');
            return new DOMPoint(...known.board.named(name).middle).matrixTransform(board.getScreenCTM()).toJSON();
        }"""
        point = self.page.evaluate(script, f"r{row}c{col}")
        return point["x"], point["y"]

    def tap(self, row, col):
        self.page.touchscreen.tap(*self.middle(row, col))


@contextmanager
def playing(browser, **options):
    """Fails if a script does, or if the file asks for anything."""
    faults = []
    with browser.new_context(**options) as context:
        context.on("weberror", lambda failure: faults.append(failure.error.message))
        context.on("console", lambda note: note.type == "error" and faults.append(note.text))
        context.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))
        yield Player(context.new_page())
    assert not faults
