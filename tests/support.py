"""The command line, and the shared corpus where it is present."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from launcher import CAN_FORK, run_forked

import tapa_asp
from tapa_asp.running.job import Job
from tapa_asp.running.outcome import Outcome

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
FAULTS = ROOT / "tests" / "data" / "faults"
TAPA = [sys.executable, "-m", "tapa_asp"]
UNIQUE = "? . . . 3\n. . . . .\n. . 113 . 1?\n. . . . .\n"
UNIQUE_SOLUTION = [".###.", "##.##", "#....", "####."]
LOOSE = ". . .\n. ? .\n. . .\n"
BROKEN = "5 . .\n. . .\n. . .\n"
ENDLESS = ". . . . . . . . . . . .\n" * 12
UNCOUNTABLE = (". " * 24 + "\n") * 24

THOROUGH = bool(os.environ.get("TAPA_TEST_THOROUGH"))

long = pytest.mark.skipif(not THOROUGH, reason="TAPA_TEST_THOROUGH is not set")
needs_shared = pytest.mark.skipif(not (SHARED / "corpus").is_dir(), reason="the shared corpus is absent")


def thinned(cases, step):
    """The long series run whole in CI."""
    return list(cases)[:: 1 if THOROUGH else step]


def sampled(cases, step):
    """CI has time for only a third of the longest series."""
    return list(cases)[:: 1 if os.environ.get("TAPA_TEST_THOROUGH") == "all" else 3 if THOROUGH else step]


def trials(usually, thorough):
    return thorough if THOROUGH else usually


def records(path, folder=SHARED):
    file = folder / path
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()] if file.exists() else []


CONTEST_COUNTS = records("contest-counts.jsonl", ROOT / "tests" / "data")


def puzzle_of(record):
    params = {"pivot": record["pivot"]} if record.get("pivot") is not None else {}
    size = f"{len(record['grid'])}x{len(record['grid'][0].split())}\n"
    return tapa_asp.parse(size + "\n".join(record["grid"]), variants=record["variants"], params=params)


def tapa(*arguments, stdin=None, env=None):
    """A new interpreter runs it where that matters: with other variables, or beside a copy of the package."""
    arguments = list(map(str, arguments))
    if CAN_FORK and env is None and not os.path.isdir("tapa_asp"):
        done = run_forked(arguments, stdin)
    else:
        variables = os.environ | (env or {})
        done = subprocess.run([*TAPA, *arguments], input=stdin, capture_output=True, encoding="utf-8", env=variables)
    assert "Traceback" not in done.stderr
    assert "internal error" not in done.stderr
    assert "UserWarning" not in done.stderr
    return done


def tapa_json(*arguments, **options):
    return [json.loads(line) for line in tapa(*arguments, "--format", "json", **options).stdout.splitlines()]


def run_here(task, puzzle, plain=False):
    """Without a worker, so that what a test has patched holds."""
    job = Job(task, puzzle, plain=plain)
    return Outcome(job, [list(job.events())]).result()


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def error_of(action, *arguments, **options):
    with pytest.raises(tapa_asp.InputError) as caught:
        action(*arguments, **options)
    return str(caught.value)


def parts_of(solution):
    return solution.shaded | set(solution.marks)


def solved_walls(puzzle, plain=False):
    """As a list, so that a repeated solution shows."""
    return list(map(parts_of, tapa_asp.solutions(puzzle, plain=plain)))
