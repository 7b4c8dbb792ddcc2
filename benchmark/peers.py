"""Side by side with other solvers: the same puzzles, in turn, each solver in a warm process."""

from __future__ import annotations

import re
import select
import shlex
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, geometric_mean
from time import perf_counter
from typing import NamedTuple

import tapa_asp

from .corpus import Case
from .measuring import milliseconds, print_table, times, versus

BANDS = {"to 10": range(11), "11–16": range(11, 17), "17–24": range(17, 25), "over 24": range(25, 101)}
_OURS = "tapa_asp"
_ADAPTER = str(Path(__file__).with_name("adapter.py"))
_PATIENCE = 120
# A solver slower than this on a puzzle is timed only once.
_SLOW = 0.15
# The solvers take turns after so many puzzles, since the speed of a machine drifts.
_TURN = 10
# We solve large grids in a worker, which must be warm too.
_WARM_UPS = [tapa_asp.parse("3 . .\n. . .\n. . 1"), tapa_asp.parse(("0 " * 25 + "\n") * 25)]


class Reply(NamedTuple):
    seconds: float
    answer: str


class Server:
    """A solver that speaks the protocol of adapter.py."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._start()

    def _start(self) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def ask(self, puzzle: tapa_asp.Puzzle) -> Reply | None:
        assert self._process.stdin and self._process.stdout
        print(
            tapa_asp.convert(puzzle, "puzzlink").strip(),
            "/".join(puzzle.grid),
            sep="\t",
            file=self._process.stdin,
            flush=True,
        )
        answered = select.select([self._process.stdout], [], [], _PATIENCE)[0]
        seconds, _, answer = (self._process.stdout.readline() if answered else "").strip().partition(" ")
        if not answer:
            self.__exit__()
            self._start()
        return Reply(float(seconds), answer) if answer not in ("", "unsupported") else None

    def peak_memory(self) -> str:
        status = Path(f"/proc/{self._process.pid}/status")
        match = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
        return f"{int(match[1]) / 1024:.0f} MiB" if match else "unknown"


def _commands(options: Namespace) -> dict[str, list[str] | None]:
    def python_peer(name: str, given: str | None) -> list[str]:
        is_folder = given is not None and Path(given).is_dir()
        return [
            sys.executable if is_folder or not given else given,
            _ADAPTER,
            name,
            *([given] if given and is_folder else []),
        ]

    return {
        _OURS: [sys.executable, _ADAPTER, _OURS, str(Path(tapa_asp.__file__).parent.parent)],
        "noqx": python_peer("noqx", options.noqx),
        "cspuz_core": shlex.split(options.cspuz_core) if options.cspuz_core else None,
        "multi-puzzle-solver": python_peer("multi-puzzle-solver", options.multi_puzzle_solver),
    }


def _is_present(command: list[str]) -> bool:
    try:
        with Server(command) as server:
            return server.ask(_WARM_UPS[0]) is not None
    except OSError:
        return False


def _present(options: Namespace) -> dict[str, list[str]]:
    commands = {name: command for name, command in _commands(options).items() if command and _is_present(command)}
    for name in _commands(options).keys() - commands.keys():
        print(f"\n{name}: absent.")
    return commands


def _compare(
    title: str, heading: str, groups: dict[str, list[Case]], commands: dict[str, list[str]], options: Namespace
) -> dict[str, dict[str, Reply]]:
    cases = list({case.name: case for members in groups.values() for case in members}.values())
    replies = _race(cases, commands, options)
    print_table(
        title,
        ["Solver", heading, "Puzzles", "Mean time", "tapa_asp is faster by", "Worst ratio"],
        _rows(groups, replies),
    )
    for name in sorted(commands.keys() - {_OURS}):
        differing = [case for case, reply in replies[name].items() if reply.answer != replies[_OURS][case].answer]
        unexplained = [case.name for case in cases if case.name in differing and not _agrees(case, replies[name])]
        print(
            f"\n{name}: {len(replies[name]) - len(differing)} answers agree, {len(differing) - len(unexplained)} agree "
            f"once a lone ? may be 0, {len(unexplained)} differ. {' '.join(unexplained)}".rstrip()
        )
    return replies


def relatives(cases: Sequence[Case], options: Namespace) -> None:
    """The variants that puzz.link has as genres of their own."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        if len(case.puzzle.variants) == 1 and case.puzzle.conventions.genres("puzzlink"):
            groups.setdefault(case.puzzle.variants[0], []).append(case)
    _compare("Relatives of Tapa, warm", "Variant", groups, _present(options), options)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    commands = _present(options)
    chosen = [case for case in cases if case.is_classic and case.is_held_out]
    bands = {band: [case for case in chosen if case.side in sides] for band, sides in BANDS.items()}
    bands["any, with `?`"] = [case for case in chosen if "?" in "".join(case.puzzle.clues.values())]
    replies = _compare("Warm: translate, solve and prove uniqueness", "Longer side", bands, commands, options)
    samples = {band: max(members, key=lambda case: case.side) for band in BANDS if (members := bands[band])}
    header = ["Solver", *(f"{case.puzzle.rows}×{case.puzzle.cols}" for case in samples.values())]
    rows = (
        [name, *(_cold(name, command, case, replies) for case in samples.values())]
        for name, command in commands.items()
    )
    print_table("Cold: whole-process time and peak memory for one puzzle", header, rows)


def _agrees(case: Case, replies: dict[str, Reply]) -> bool:
    result = tapa_asp.solve(tapa_asp.parse(tapa_asp.convert(case.puzzle, "tapa"), variants="zero-question"))
    return replies[case.name].answer == (
        "/".join(result.solutions[0].rows) if result.status == "unique" else result.status
    )


def _race(cases: list[Case], commands: dict[str, list[str]], options: Namespace) -> dict[str, dict[str, Reply]]:
    """Each pass is one shuffled stream, in new processes. A time is the mean, so that no grounding is left out."""
    tries: dict[str, dict[str, list[Reply | None]]] = {name: {case.name: [] for case in cases} for name in commands}
    for number in range(options.repeats):
        stream = Random(number).sample(cases, len(cases))
        with ExitStack() as stack:
            servers = {name: stack.enter_context(Server(command)) for name, command in commands.items()}
            for server, puzzle in product(servers.values(), _WARM_UPS):
                server.ask(puzzle)
            for start, (name, server) in product(range(0, len(stream), _TURN), servers.items()):
                for case in stream[start : start + _TURN]:
                    earlier = tries[name][case.name]
                    is_too_large = name == "multi-puzzle-solver" and case.side > options.slow_peer_side
                    if name == _OURS or not (is_too_large or any(not x or x.seconds > _SLOW for x in earlier)):
                        earlier.append(server.ask(case.puzzle))
    return {
        name: {case: _mean(answered) for case, replies in found.items() if (answered := list(filter(None, replies)))}
        for name, found in tries.items()
    }


def _mean(replies: list[Reply]) -> Reply:
    answers = {reply.answer for reply in replies}
    return Reply(fmean(reply.seconds for reply in replies), answers.pop() if len(answers) == 1 else "inconsistent")


def _rows(bands: dict[str, list[Case]], replies: dict[str, dict[str, Reply]]) -> Iterator[list[object]]:
    for name, theirs in replies.items():
        for band, members in bands.items():
            if both := [case.name for case in members if case.name in theirs and case.name in replies[_OURS]]:
                ratios = [theirs[case].seconds / replies[_OURS][case].seconds for case in both]
                compared = ["", ""] if name == _OURS else [versus(geometric_mean(ratios)), times(min(ratios))]
                yield [
                    name,
                    band,
                    len(both),
                    milliseconds(geometric_mean(theirs[case].seconds for case in both)),
                    *compared,
                ]


def _cold(name: str, command: list[str], case: Case, replies: dict[str, dict[str, Reply]]) -> str:
    if case.name not in replies[name]:
        return "not run"
    started = perf_counter()
    with Server(command) as server:
        server.ask(case.puzzle)
        return f"{milliseconds(perf_counter() - started)}, {server.peak_memory()}"
