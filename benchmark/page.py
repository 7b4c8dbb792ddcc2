"""Measures the page in Chromium: the time from a key or a click to its result, and the server's memory."""

from __future__ import annotations

import shutil
import signal
import subprocess
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

import tapa_asp
from tapa_asp.model.board import Cell
from tapa_asp.present.plane import CELL

from .corpus import Case, blank, bundled, classic_square, thinned
from .measuring import TAPA, mebibytes, milliseconds, peak_mebibytes, print_table, saved, times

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
# The last has ten times the cells of the one before.
_BUNDLED_SIDES = (10, 24, 76)
# From the next event of a kind, it takes the time until each sign is painted.
_STOPWATCH = """([kind, signs]) => {
  const secondsUntil = ([id, pattern], start) => new Promise((resolve) => {
    const element = document.getElementById(id);
    const observer = new MutationObserver(() => {
      if (!element.textContent.match(pattern)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
    });
    observer.observe(element, { childList: true });
  });
  window.took = new Promise((resolve) => {
    const begin = ({ timeStamp }) => resolve(Promise.all(signs.map((sign) => secondsUntil(sign, timeStamp))));
    addEventListener(kind, begin, { capture: true, once: true });
  });
}"""


class _Sign(NamedTuple):
    """A result has come once the text of this element matches the pattern."""

    element: str
    pattern: str


# The verdict follows the picture of the forced cells.
_VERDICT = _Sign("verdict", "^(?!Working…)")
_SPARE_CLUES = _Sign("details", "[Ss]pare")
_RATING = _Sign("details", "Rating")
_FIRST_OPTIONS = _Sign("options", ".")
_ALL_OPTIONS = _Sign("options-note", "would be forced")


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


def _browser() -> str | None:
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@contextmanager
def _served(puzzle: tapa_asp.Puzzle) -> Iterator[tuple[Page, int]]:
    """Serve a puzzle that has a solution. Yield its page in the browser, and the id of the server's process."""
    from playwright.sync_api import sync_playwright

    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_server(saved(folder, "draft", puzzle)) as server,
    ):
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=_browser(), args=flags)
        page = browser.new_page()
        page.goto(server.address)
        page.wait_for_selector("#outcome[data-kind=multiple], #outcome[data-kind=unique]")
        yield page, server.pid


def _select(page: Page, cell: Cell) -> None:
    to_screen = "([x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
    row, col = cell
    point = page.evaluate(to_screen, [(col - 0.5) * CELL, (row - 0.5) * CELL])
    page.mouse.click(point["x"], point["y"])


def _waits(page: Page, event: str, act: Callable[[], None], *signs: _Sign) -> list[float]:
    """Do something that causes this event, and return the seconds until each of the signs is on the screen."""
    page.evaluate(_STOPWATCH, [event, signs])
    act()
    seconds: list[float] = page.evaluate("window.took")
    return seconds


def _press(page: Page, key: str) -> float:
    """Press a key, and return the seconds until the next verdict is on the screen."""
    return _waits(page, "keydown", partial(page.keyboard.press, key), _VERDICT)[0]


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


def _setting_and_solving(side: int, repeats: int) -> list[str]:
    """Return a row with the median waits for a finished puzzle: on typing its last clue, for a hint and for a check."""
    puzzle = bundled(f"classic/{side}x{side}")
    cell, clue = next((cell, clue) for cell, clue in puzzle.clues.items() if len(clue) == 1)
    rounds = []
    with _served(puzzle) as (page, server):
        for _ in range(repeats):
            page.get_by_role("button", name="Set", exact=True).click()
            _select(page, cell)
            _press(page, "Space")
            page.wait_for_timeout(_PAUSE_MS)
            waits = _waits(page, "keydown", partial(page.keyboard.press, clue), _VERDICT, _SPARE_CLUES, _RATING)
            page.get_by_role("button", name="Solve", exact=True).click()
            for button in ("#hint", "#faults"):
                page.wait_for_timeout(_PAUSE_MS)
                waits += _waits(page, "pointerdown", partial(page.click, button), _VERDICT)
            rounds.append(waits)
        memory = [_peak_memory([server]), _peak_memory(_children_of(server))]
    return [f"{side}×{side}", *_medians(rounds), *memory]


def _options(side: int, repeats: int) -> list[str]:
    """Return a row with the median waits for the options of a clicked cell, on a grid with one clue."""
    rounds = []
    with _served(blank(side).edited({(2, 2): "3"})) as (page, _):
        for number in range(repeats):
            page.wait_for_timeout(_PAUSE_MS)
            click = partial(_select, page, (5, 5 + number % 2))
            rounds.append(_waits(page, "pointerdown", click, _FIRST_OPTIONS, _ALL_OPTIONS))
    return [f"{side}×{side}", *_medians(rounds)]


def _medians(rounds: Sequence[Sequence[float]]) -> list[str]:
    return [milliseconds(median(waits)) for waits in zip(*rounds, strict=True)]


def _peak_memory(pids: Sequence[int]) -> str:
    return mebibytes(max(peak_mebibytes(pid) or 0 for pid in pids))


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
    if not _browser():
        print("\nchromium: absent.")
        return
    squares = [classic_square(cases, side) for side in (10, 24)]
    header = ["Half-set classic", "Median", "Worst", "The API's `check`", "Ratio"]
    print_table("The page: from a keystroke to the forced cells on screen", header, map(_keystrokes, squares))
    header = ["Classic", "Verdict", "Spare clues", "Rating", "Hint", "Check so far", "Server", "Largest worker"]
    rows = (_setting_and_solving(side, options.repeats) for side in _BUNDLED_SIDES)
    print_table("The page: a finished puzzle, with the peak memory", header, rows)
    rows = (_options(side, options.repeats) for side in _BUNDLED_SIDES)
    print_table("The page: from a click to the clues that fit", ["With one clue", "The first", "All"], rows)
    print_table("The page: memory", ["Edits", "Server", "Workers", "Their number"], _memory(squares[0]))
