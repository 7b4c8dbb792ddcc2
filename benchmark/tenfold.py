"""Times the everyday jobs through each interface, at a usual size and at ten times that size."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from urllib.request import urlopen

import tapa_asp
from tapa_asp.page.json_values import to_text
from tapa_asp.page.puzzle_data import page_data

from .corpus import Case, bundled
from .measuring import TAPA, mebibytes, milliseconds, print_table, run_in_turn, saved, times
from .page import running_server

_WRITTEN_FORMATS = ("tapa", "puzzlink", "penpa", "svg", "png")
_READ_FORMATS = ("tapa", "puzzlink", "pzprv3", "penpa")


class _Work(NamedTuple):
    """One job, as each interface asks for it."""

    title: str
    arguments: list[str]
    """What follows `tapa` on the command line."""
    call: Callable[[], object]
    question: str
    """The name of the page's question, which has these `fields`."""
    fields: dict[str, object]


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Print the figures of each job for a 76×76, with their growth from a 24×24, which has a tenth of the cells."""
    with TemporaryDirectory() as folder:
        usual = list(_works(folder, bundled("classic/24x24")))
        large = list(_works(folder, bundled("classic/76x76")))
        with running_server(saved(folder, "open", bundled("classic/4x4"))) as server:
            rows = (_row(pair, server.address, options.repeats) for pair in zip(usual, large, strict=True))
            title = "A classic 76×76 (in brackets: times that of a 24×24)"
            print_table(title, ["Job", "Command line", "Its peak memory", "API", "The page's server"], rows)


def _works(folder: str, puzzle: tapa_asp.Puzzle) -> Iterator[_Work]:
    path = saved(folder, str(puzzle.rows), puzzle)
    opened: dict[str, object] = {"puzzle": json.loads(to_text(page_data(puzzle)))}
    yield _Work("`solve`", ["solve", path], partial(tapa_asp.solve, puzzle), "solution", opened)
    yield _Work("`check`; the page rates it too", ["check", path], partial(tapa_asp.check, puzzle), "forced", opened)
    for name in _WRITTEN_FORMATS:
        arguments = ["convert", path, "--to", name, "-o", str(Path(folder, f"written.{name}"))]
        write = tapa_asp.convert if name in _READ_FORMATS else tapa_asp.draw
        yield _Work(f"Write {name}", arguments, partial(write, puzzle, name), "export", {**opened, "to": name})
    for name in _READ_FORMATS:
        text = tapa_asp.convert(puzzle, name)
        source = Path(folder, f"{puzzle.rows}-{name}.txt")
        source.write_text(text, encoding="utf-8")
        arguments = ["convert", str(source), "--to", "tapa"]
        yield _Work(f"Read {name}", arguments, partial(tapa_asp.parse, text), "open_puzzle", {"source": {"text": text}})


def _row(works: tuple[_Work, _Work], address: str, repeats: int) -> list[object]:
    usual, large = run_in_turn([[*TAPA, *work.arguments] for work in works], repeats)
    through_the_api = [_least_seconds(work.call, repeats) for work in works]
    through_the_page = [_least_seconds(partial(_ask, address, work), repeats) for work in works]
    return [
        works[0].title,
        _with_growth(usual.seconds, large.seconds),
        f"{mebibytes(large.mebibytes)} ({times(large.mebibytes / usual.mebibytes)})",
        _with_growth(*through_the_api),
        _with_growth(*through_the_page),
    ]


def _ask(address: str, work: _Work) -> None:
    with urlopen(f"{address}ask/{work.question}", json.dumps(work.fields).encode()) as response:
        for line in response:
            if "error" in json.loads(line):
                raise RuntimeError(f"the page refused {work.title}: {line.decode()}")


def _least_seconds(call: Callable[[], object], repeats: int) -> float:
    """Return the best time of several, which leaves out the imports of the first call."""
    durations = []
    for _ in range(repeats):
        started = perf_counter()
        call()
        durations.append(perf_counter() - started)
    return min(durations)


def _with_growth(usual_seconds: float, large_seconds: float) -> str:
    return f"{milliseconds(large_seconds)} ({times(large_seconds / usual_seconds)})"
