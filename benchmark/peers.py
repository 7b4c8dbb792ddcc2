"""Measures other solvers beside this one: they get the same puzzles in turn, each in a warm process."""

from __future__ import annotations

import select
import shlex
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import fmean, geometric_mean
from time import perf_counter
from typing import NamedTuple

import tapa_asp

from .corpus import Case
from .measuring import mebibytes, milliseconds, peak_mebibytes, print_table, times, versus

# Puzzles are grouped by their longer side.
BANDS = {"to 10": range(11), "11–16": range(11, 17), "17–24": range(17, 25), "over 24": range(25, 101)}
_OURS = "tapa_asp"
_SLOW_PEER = "multi-puzzle-solver"
_ADAPTER = str(Path(__file__).with_name("adapter.py"))
_TIMEOUT_SECONDS = 120
# A peer that takes longer than this on a puzzle is timed on it only once.
_SLOW_SECONDS = 0.15
# The solvers take turns after so many puzzles, since the speed of a machine drifts.
_PUZZLES_IN_A_TURN = 10
_SMALL_PUZZLE = tapa_asp.parse("3 . .\n. . .\n. . 1")
# We solve large grids in a worker, which must be warm too.
_LARGE_PUZZLE = tapa_asp.parse(("0 " * 25 + "\n") * 25)


class Reply(NamedTuple):
    """What a solver says about a puzzle, in the words of adapter.py."""

    seconds: float
    answer: str


Commands = dict[str, list[str]]
"""The command that starts each solver, by the solver's name."""

Replies = dict[str, Reply]
"""The replies of one solver, by the name of the puzzle."""


class Server:
    """The process of a solver that speaks the protocol of adapter.py."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._start()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )

    def _stop(self) -> None:
        self._process.kill()
        self._process.communicate()

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def ask(self, puzzle: tapa_asp.Puzzle) -> Reply | None:
        """Return the solver's reply, or None if it cannot solve the puzzle. One that hangs or crashes is restarted."""
        url = tapa_asp.convert(puzzle, "puzzlink").strip()
        grid = "/".join(puzzle.grid)
        return self.request(f"{url}\t{grid}")

    def request(self, line: str) -> Reply | None:
        """Send one line, and return the reply as `ask` does."""
        print(line, file=self._process.stdin, flush=True)
        seconds, _, answer = self._next_line().partition(" ")
        if not answer:
            self._stop()
            self._start()
            return None
        if answer == "unsupported":
            return None
        return Reply(float(seconds), answer)

    def _next_line(self) -> str:
        """Return the solver's next line, which is empty if none comes in time."""
        output = self._process.stdout
        assert output
        ready, _, _ = select.select([output], [], [], _TIMEOUT_SECONDS)
        return output.readline().strip() if ready else ""

    def peak_memory(self) -> str:
        peak = peak_mebibytes(self._process.pid)
        return "unknown" if peak is None else mebibytes(peak)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Compare the solvers on the classic puzzles that ours was not tuned on: first warm, and then from a cold start."""
    commands = _installed_solvers(options)
    chosen = [case for case in cases if case.is_classic and case.is_held_out]
    bands = {}
    for band, sides in BANDS.items():
        bands[band] = [case for case in chosen if case.side in sides]
    vague = [case for case in chosen if "?" in "".join(case.puzzle.clues.values())]
    groups = {**bands, "any, with `?`": vague}
    replies = _compare("Warm: translate, solve and prove uniqueness", "Longer side", groups, commands, options)

    largest = [max(members, key=lambda case: case.side) for members in bands.values() if members]
    sizes = [f"{case.puzzle.rows}×{case.puzzle.cols}" for case in largest]
    rows = (_cold_row(solver, command, largest, replies[solver]) for solver, command in commands.items())
    print_table("Cold: whole-process time and peak memory for one puzzle", ["Solver", *sizes], rows)


def relatives(cases: Sequence[Case], options: Namespace) -> None:
    """Compare the solvers on the variants that puzz.link has as genres of their own."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        if len(case.puzzle.variants) == 1 and case.puzzle.conventions.genres("puzzlink"):
            groups.setdefault(case.puzzle.variants[0], []).append(case)
    _compare("Relatives of Tapa, warm", "Variant", groups, _installed_solvers(options), options)


def _installed_solvers(options: Namespace) -> Commands:
    """Return the solvers that answer, and print the name of each other one."""
    our_folder = Path(tapa_asp.__file__).parent.parent
    candidates = {
        _OURS: _adapter_command(_OURS, str(our_folder)),
        "noqx": _adapter_command("noqx", options.noqx),
        "cspuz_core": shlex.split(options.cspuz_core or ""),
        _SLOW_PEER: _adapter_command(_SLOW_PEER, options.multi_puzzle_solver),
    }
    commands = {}
    for solver, command in candidates.items():
        if command and _answers(command):
            commands[solver] = command
        else:
            print(f"\n{solver}: absent.")
    return commands


def _adapter_command(solver: str, where: str | None) -> list[str]:
    """Return the command for a Python solver. `where` is its folder, or a Python that has it, or None for this one."""
    if not where:
        return [sys.executable, _ADAPTER, solver]
    if Path(where).is_dir():
        return [sys.executable, _ADAPTER, solver, where]
    return [where, _ADAPTER, solver]


def _answers(command: list[str]) -> bool:
    try:
        with Server(command) as server:
            return server.ask(_SMALL_PUZZLE) is not None
    except OSError:
        return False


def _compare(
    title: str, heading: str, groups: dict[str, list[Case]], commands: Commands, options: Namespace
) -> dict[str, Replies]:
    """Print the times of the solvers for each group of puzzles, and whether their answers agree with ours."""
    # A puzzle may belong to several groups.
    by_name = {case.name: case for members in groups.values() for case in members}
    cases = list(by_name.values())
    replies = _race(cases, commands, options)
    header = ["Solver", heading, "Puzzles", "Mean time", "tapa_asp is faster by", "Worst ratio"]
    print_table(title, header, _warm_rows(groups, replies))
    for peer in sorted(commands.keys() - {_OURS}):
        _print_agreement(peer, cases, replies[peer], replies[_OURS])
    return replies


def _print_agreement(peer: str, cases: Sequence[Case], theirs: Replies, ours: Replies) -> None:
    agreeing = 0
    explained = 0
    differing = []
    for case in cases:
        if case.name not in theirs:
            continue
        answer = theirs[case.name].answer
        if answer == ours[case.name].answer:
            agreeing += 1
        elif answer == _answer_if_question_may_be_zero(case):
            explained += 1
        else:
            differing.append(case.name)
    summary = f"{agreeing} answers agree, {explained} agree once a lone ? may be 0, {len(differing)} differ."
    print(f"\n{peer}: {summary} {' '.join(differing)}".rstrip())


def _answer_if_question_may_be_zero(case: Case) -> str:
    """Return our answer under the rule of puzz.link, by which a lone `?` may stand for 0."""
    puzzle = tapa_asp.parse(tapa_asp.convert(case.puzzle, "tapa"), variants="zero-question")
    result = tapa_asp.solve(puzzle)
    if result.status == "unique":
        return "/".join(result.solutions[0].rows)
    return result.status


class _Contestant:
    """One solver, with all that it has replied in a race. None stands for a puzzle that it failed on."""

    def __init__(self, solver: str, command: list[str], options: Namespace) -> None:
        self.solver = solver
        self.command = command
        self._longest_side = options.slow_peer_side if solver == _SLOW_PEER else None
        self._replies: dict[str, list[Reply | None]] = {}

    def take_turn(self, server: Server, cases: Sequence[Case]) -> None:
        for case in cases:
            if self._is_worth_asking(case):
                self._replies.setdefault(case.name, []).append(server.ask(case.puzzle))

    def _is_worth_asking(self, case: Case) -> bool:
        if self.solver == _OURS:
            return True
        if self._longest_side is not None and case.side > self._longest_side:
            return False
        earlier = self._replies.get(case.name, [])
        return all(reply and reply.seconds <= _SLOW_SECONDS for reply in earlier)

    def mean_replies(self) -> Replies:
        """Return its mean time for each puzzle. A median could leave out the one pass that paid for a grounding."""
        means = {}
        for name, attempts in self._replies.items():
            replies = [reply for reply in attempts if reply]
            if not replies:
                continue
            answers = {reply.answer for reply in replies}
            answer = answers.pop() if len(answers) == 1 else "inconsistent"
            means[name] = Reply(fmean(reply.seconds for reply in replies), answer)
        return means


def _race(cases: list[Case], commands: Commands, options: Namespace) -> dict[str, Replies]:
    """Give all puzzles to all solvers several times, each time in another order and in new processes."""
    contestants = [_Contestant(solver, command, options) for solver, command in commands.items()]
    for seed in range(options.repeats):
        shuffled = Random(seed).sample(cases, len(cases))
        _run_pass(shuffled, contestants)
    return {contestant.solver: contestant.mean_replies() for contestant in contestants}


def _run_pass(cases: Sequence[Case], contestants: Sequence[_Contestant]) -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(contestant.command)) for contestant in contestants]
        for server in servers:
            server.ask(_SMALL_PUZZLE)
            server.ask(_LARGE_PUZZLE)
        for start in range(0, len(cases), _PUZZLES_IN_A_TURN):
            for contestant, server in zip(contestants, servers, strict=True):
                contestant.take_turn(server, cases[start : start + _PUZZLES_IN_A_TURN])


def _warm_rows(groups: dict[str, list[Case]], replies: dict[str, Replies]) -> Iterator[list[object]]:
    """Yield a row for each solver and group, over the puzzles that both that solver and ours have answered."""
    for solver, theirs in replies.items():
        ours = replies[_OURS]
        for group, members in groups.items():
            names = [case.name for case in members if case.name in theirs and case.name in ours]
            if not names:
                continue
            mean_time = milliseconds(geometric_mean(theirs[name].seconds for name in names))
            if solver == _OURS:
                yield [solver, group, len(names), mean_time, "", ""]
            else:
                ratios = [theirs[name].seconds / ours[name].seconds for name in names]
                yield [solver, group, len(names), mean_time, versus(geometric_mean(ratios)), times(min(ratios))]


def _cold_row(solver: str, command: list[str], cases: Sequence[Case], warm_replies: Replies) -> list[str]:
    """Start the solver anew for each puzzle that it could solve when it was warm."""
    row = [solver]
    for case in cases:
        if case.name not in warm_replies:
            row.append("not run")
            continue
        started = perf_counter()
        with Server(command) as server:
            server.ask(case.puzzle)
            row.append(f"{milliseconds(perf_counter() - started)}, {server.peak_memory()}")
    return row
