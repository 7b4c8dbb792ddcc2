"""Measures the page in Chromium: the time from a keystroke to the forced cells, and the server's memory."""

from __future__ import annotations

import shutil
import signal
import subprocess
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

import tapa_asp
from tapa_asp.model.board import Cell
from tapa_asp.present.plane import CELL

from .corpus import Case, classic_square, thinned
from .measuring import TAPA, milliseconds, print_table, saved, times

if TYPE_CHECKING:
    from playwright.sync_api import Page

# Each clue is typed and then erased, which gives two timings.
_CLUES_TYPED = 8
# Caches fill during the first edits, so memory is first read after them.
_WARM_UP_EDITS = 100
# Memory is then read twice more, each time after so many further edits.
_EDITS_BETWEEN_READINGS = 500
_READINGS = 3
# Linux gives memory in pages of 4 KiB.
_PAGES_PER_MIB = 256
# As with a setter's next keystroke, the count and the list of clues for the last one are still at work.
_PAUSE_MS = 500
# The verdict follows the picture of the forced cells, and the timer runs once that is painted.
_STOPWATCH = """() => { window.took = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    if (verdict.textContent === "Working…") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - timeStamp) / 1000)));
  });
  observer.observe(verdict, { childList: true });
}, { capture: true, once: true })); }"""


class RunningServer(NamedTuple):
    """A process of `tapa serve`."""

    address: str
    pid: int


@contextmanager
def running_server(path: str) -> Iterator[RunningServer]:
    """Serve this file on a free port, until the block ends."""
    command = [*TAPA, "serve", path, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        try:
            yield RunningServer(process.stdout.readline().strip(), process.pid)
        finally:
            process.send_signal(signal.SIGINT)


@contextmanager
def _served(puzzle: tapa_asp.Puzzle) -> Iterator[tuple[Page, int]]:
    """Serve a puzzle that has several solutions. Yield its page in the browser, and the id of the server's process."""
    from playwright.sync_api import sync_playwright

    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_server(saved(folder, "draft", puzzle)) as server,
    ):
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page()
        page.goto(server.address)
        page.wait_for_selector("#outcome[data-kind=multiple]")
        yield page, server.pid


def _select(page: Page, cell: Cell) -> None:
    to_screen = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
    row, col = cell
    point = page.evaluate(to_screen, [(col - 0.5) * CELL, (row - 0.5) * CELL])
    page.mouse.click(point["x"], point["y"])


def _press(page: Page, key: str) -> float:
    """Press a key, and return the seconds until the next verdict is on the screen."""
    page.evaluate(_STOPWATCH)
    page.keyboard.press(key)
    return float(page.evaluate("window.took"))


def _missing_clues(case: Case, draft: tapa_asp.Puzzle) -> list[tuple[Cell, str]]:
    """Return the clues that the draft lacks and that take one keystroke."""
    return [(cell, clue) for cell, clue in case.puzzle.clues.items() if cell not in draft.clues and len(clue) == 1]


def _check_seconds(puzzle: tapa_asp.Puzzle) -> float:
    """Return the best of three times of the API's `check`."""
    return min(tapa_asp.check(puzzle).seconds for _ in range(3))


def _keystrokes(case: Case) -> list[object]:
    """Return a row that compares the wait after a keystroke with the time of `check`."""
    draft = thinned(case, 0.5)
    clues = _missing_clues(case, draft)[:_CLUES_TYPED]
    check = median(_check_seconds(draft.edited({cell: clue})) for cell, clue in clues)
    waits = []
    with _served(draft) as (page, _):
        for cell, clue in clues:
            _select(page, cell)
            for key in (clue, "Space"):
                page.wait_for_timeout(_PAUSE_MS)
                waits.append(_press(page, key))
    typical = median(waits)
    return [
        f"{case.side}×{case.side}",
        milliseconds(typical),
        milliseconds(max(waits)),
        milliseconds(check),
        times(typical / check),
    ]


def _resident_memory(pids: Sequence[int]) -> str:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return f"{pages / _PAGES_PER_MIB:.0f} MiB"


def _children_of(pid: int) -> list[int]:
    children: list[int] = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        children.extend(int(child) for child in listing.read_text().split())
    return children


def _memory(case: Case) -> Iterator[list[object]]:
    """Type and erase clues, and yield rows with the memory of the server and of its workers."""
    draft = thinned(case, 0.5)
    clues = cycle(_missing_clues(case, draft))
    edits = 0
    with _served(draft) as (page, server):
        for reading in range(_READINGS):
            while edits < _WARM_UP_EDITS + reading * _EDITS_BETWEEN_READINGS:
                cell, clue = next(clues)
                _select(page, cell)
                _press(page, clue)
                _press(page, "Space")
                edits += 2
            workers = _children_of(server)
            yield [edits, _resident_memory([server]), _resident_memory(workers), len(workers)]


def measure(cases: Sequence[Case], options: Namespace) -> None:
    if not shutil.which("chromium"):
        print("\nchromium: absent.")
        return
    squares = [classic_square(cases, side) for side in (10, 24)]
    header = ["Half-set classic", "Median", "Worst", "The API's `check`", "Ratio"]
    print_table("The page: from a keystroke to the forced cells on screen", header, map(_keystrokes, squares))
    print_table("The page: memory", ["Edits", "Server", "Workers", "Their number"], _memory(squares[0]))
