"""The page, in Chromium: from a keystroke to the forced cells, and the server's memory."""

from __future__ import annotations

import shutil
import signal
import subprocess
import tempfile
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

import tapa_asp
from tapa_asp.model.board import Cell

from .corpus import Case, classic_square, thinned
from .measuring import TAPA, milliseconds, print_table, saved, times

if TYPE_CHECKING:
    from playwright.sync_api import Page

_CLUES_TYPED, _EDITS, _WARM_UP = 8, 1000, 100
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


@contextmanager
def _served(puzzle: tapa_asp.Puzzle) -> Iterator[tuple[Page, int]]:
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [*TAPA, "serve", saved(folder, "draft", puzzle), "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            assert server.stdout
            try:
                flags = ["--disable-background-networking"]
                page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
                page.goto(server.stdout.readline().strip())
                page.wait_for_selector("#outcome[data-kind=multiple]")
                yield page, server.pid
            finally:
                server.send_signal(signal.SIGINT)


def _select(page: Page, cell: Cell) -> None:
    to_screen = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
    point = page.evaluate(to_screen, [cell[1] * 40 - 20, cell[0] * 40 - 20])
    page.mouse.click(point["x"], point["y"])


def _press(page: Page, key: str) -> float:
    page.evaluate(_STOPWATCH)
    page.keyboard.press(key)
    return float(page.evaluate("window.took"))


def _missing_clues(case: Case, draft: tapa_asp.Puzzle) -> list[tuple[Cell, str]]:
    return [(cell, clue) for cell, clue in case.puzzle.clues.items() if cell not in draft.clues and len(clue) == 1]


def _keystrokes(case: Case) -> list[object]:
    draft = thinned(case, 0.5)
    clues, waits = _missing_clues(case, draft)[:_CLUES_TYPED], []
    checks = [min(tapa_asp.check(draft.edited({cell: clue})).seconds for _ in range(3)) for cell, clue in clues]
    with _served(draft) as (page, _):
        for cell, clue in clues:
            _select(page, cell)
            for key in (clue, "Space"):
                page.wait_for_timeout(_PAUSE_MS)
                waits.append(_press(page, key))
    typical, check = median(waits), median(checks)
    return [f"{case.side}×{case.side}", *map(milliseconds, (typical, max(waits), check)), times(typical / check)]


def _mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) / 256


def _memory(case: Case) -> Iterator[list[object]]:
    draft = thinned(case, 0.5)
    with _served(draft) as (page, pid):
        for number, (cell, clue) in enumerate(islice(cycle(_missing_clues(case, draft)), (_WARM_UP + _EDITS) // 2), 1):
            _select(page, cell)
            _press(page, clue)
            _press(page, "Space")
            if (2 * number - _WARM_UP) % (_EDITS // 2) == 0:
                workers = [x for path in Path(f"/proc/{pid}/task").glob("*/children") for x in path.read_text().split()]
                sizes = (_mebibytes(pid), sum(_mebibytes(int(worker)) for worker in workers))
                yield [2 * number, *(f"{size:.0f} MiB" for size in sizes), len(workers)]


def measure(cases: Sequence[Case], options: Namespace) -> None:
    if not shutil.which("chromium"):
        print("\nchromium: absent.")
        return
    squares = [classic_square(cases, side) for side in (10, 24)]
    header = ["Half-set classic", "Median", "Worst", "The API's `check`", "Ratio"]
    print_table("The page: from a keystroke to the forced cells on screen", header, map(_keystrokes, squares))
    print_table("The page: memory", ["Edits", "Server", "Workers", "Their number"], _memory(squares[0]))
