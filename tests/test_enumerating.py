"""Long lists: from the sweep, by search in blocks, split among processes, and as arrays."""

import subprocess

import numpy as np
import pytest
from support import BROKEN, TAPA, UNIQUE, error_of, long, run_here, tapa, tapa_json, write
from sweeping import NO_SWEEP

import tapa_asp
from tapa_asp.counting import listing, searching
from tapa_asp.counting.choosing import Patience
from tapa_asp.model.results import Scope
from tapa_asp.running import tasks
from tapa_asp.running.splitting import Splitter

HOLED = "~ . . . .\n. . . . .\n. . . 2? .\n. . . . .\n. . . . .\n"
LOOPS = "variant: like-loop\n" + ". . . . .\n" * 5


def lines(*arguments):
    return tapa("solve", *arguments, "--format", "lines").stdout.splitlines()


@pytest.mark.parametrize("text", [HOLED, pytest.param(LOOPS, marks=long)], ids=["walls", "loops"])
def test_the_sweep_lists_just_what_search_lists(text):
    name = write("a.tapa", text)
    (swept,) = tapa_json("solve", name, "--all")
    searched = lines(name, "--all", "--plain")
    marks = swept.get("marks") or [[]] * swept["count"]
    in_json = [" ".join(["/".join(rows), *more]) for rows, more in zip(swept["solutions"], marks, strict=True)]
    assert (swept["method"], swept["complete"], swept["count"]) == ("sweep", True, len(set(searched)))
    assert sorted(in_json) == sorted(lines(name, "--all")) == sorted(searched)
    # This task gives them one by one, without any batch.
    assert sorted(searched) == sorted(map(str, run_here(tasks.Solve(None), tapa_asp.load(name)).solutions))


def test_what_search_lists_while_the_sweep_pauses_comes_once(monkeypatch):
    monkeypatch.setattr(listing, "WHILE_LISTING", Patience(seconds=0, pauses=1))
    result = run_here(tasks.List(70_000, in_bulk=True), tapa_asp.empty(4, 6))
    assert (result.method, len(set(result.solutions)), result.count, result.complete) == (
        "sweep",
        70_000,
        70_000,
        False,
    )


def test_search_goes_on_when_a_sweep_is_given_up(monkeypatch):
    monkeypatch.setattr(listing, "WHILE_LISTING", Patience(seconds=0, most_searched=0))
    result = run_here(tasks.List(None), tapa_asp.empty(4, 4))
    assert (result.method, len(set(result.solutions)), result.count, result.complete) == ("search", 3755, 3755, True)


@pytest.mark.parametrize(("limit", "count"), [(60_000, 60_000), (318_889, 318_889), (10**6, 318_889)])
def test_a_limit_holds_for_a_list_from_the_sweep(limit, count):
    found = np.concatenate(list(tapa_asp.batches(tapa_asp.empty(5, 5), limit=limit)))
    assert len(found) == len(np.unique(found.reshape(-1, 25) @ 2 ** np.arange(25))) == count


def test_a_timeout_and_a_closed_pipe_end_an_endless_list():
    done = tapa("solve", "--size", "9", "--all", "--timeout", "1", "-o", "/dev/null", "--format", "lines")
    assert (done.returncode, "Incomplete: time ran out" in done.stderr) == (3, True)
    command = [*TAPA, "solve", "--size", "7", "--all", "--format", "lines"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.read(10**7)) == 10**7
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_too_little_memory_for_numpy_leaves_a_slower_list():
    assert len(set(lines("--size", "4", "--all", "--memory", "150", "--jobs", "2"))) == 3755


@pytest.mark.parametrize("more", [[], pytest.param(["--up-to-symmetry", "--where", "black(1,1)"], marks=long)])
def test_jobs_split_one_list_with_each_solution_once(more):
    arguments = "--size", "4x5", "--rules", write("a.lp", NO_SWEEP), "--all", *more
    assert sorted(lines(*arguments, "--jobs", "2")) == sorted(lines(*arguments))


@long
def test_jobs_keep_to_a_limit_and_a_timeout():
    arguments = "--size", "8", "--plain", "--jobs", "2"
    assert len(set(lines(*arguments, "--limit", "30000"))) == 30000
    (limited,) = tapa_json("count", *arguments, "--limit", "100000")
    (timed,) = tapa_json("count", *arguments, "--timeout", "2")
    assert (limited["count"], limited["complete"]) == (100000, False)
    assert (timed["status"], timed["complete"], timed["count"] > 0) == ("timeout", False, True)


@pytest.mark.parametrize("is_up_to", [False, pytest.param(True, marks=long)])
def test_jobs_split_one_count(is_up_to, monkeypatch):
    monkeypatch.setattr(searching, "_WORTH_SPLITTING", 400)
    task = tasks.Count(None, scope=Scope(up_to_symmetry=is_up_to), splitter=Splitter(2))
    result = run_here(task, tapa_asp.empty(4, 4), plain=True)
    assert (result.count, result.complete) == (tapa_asp.count(result.puzzle, up_to_symmetry=is_up_to).count, True)


@pytest.mark.parametrize(
    "text", [HOLED, pytest.param(LOOPS, marks=long), UNIQUE, BROKEN], ids=["walls", "loops", "one", "none"]
)
def test_arrays_hold_the_solutions(text):
    name = write("a.tapa", text)
    puzzle = tapa_asp.load(name)
    assert tapa("solve", name, "--all", "-o", "a.npy").returncode == (1 if text == BROKEN else 0)
    saved = np.load("a.npy")
    batches = list(tapa_asp.batches(puzzle))
    batched = np.concatenate([saved[:0], *batches])
    # The order depends on how far search has got when the sweep ends.
    assert sorted(row.tobytes() for row in saved) == sorted(row.tobytes() for row in batched)
    shaded, marks = (saved["shaded"], saved.dtype.names[1:]) if text == LOOPS else (saved, ())
    assert (shaded.dtype, shaded.shape[1:]) == (bool, (puzzle.rows, puzzle.cols))
    found = [
        frozenset([*map(tuple, (np.argwhere(cells) + 1).tolist()), *(mark for mark in marks if row[mark])])
        for cells, row in zip(shaded[:2000], saved, strict=False)
    ]
    expected = {solution.variables for solution in tapa_asp.solutions(puzzle)}
    assert (len(saved), len(set(found)), set(found) <= expected) == (len(expected), len(found), True)


def test_a_sample_as_an_array_is_the_one_of_its_seed():
    puzzle = tapa_asp.empty(9, 9)
    (batch,) = tapa_asp.batches(puzzle, sample=4, seed=7)
    for array, solution in zip(batch, tapa_asp.sample(puzzle, 4, seed=7).solutions, strict=True):
        assert array.tolist() == [[sign == "#" for sign in row] for row in solution.rows]
    assert "seed= needs sample=" in error_of(tapa_asp.batches, puzzle, seed=1)


@pytest.mark.parametrize(
    ("arguments", "cause"), [("--size 1..2 -o a.npy", "one puzzle"), ("--size 2 --format npy", "Name a file")]
)
def test_an_array_that_cannot_be_written_leaves_the_file_as_it_was(arguments, cause):
    write("a.npy", "old")
    done = tapa("solve", "--all", *arguments.split())
    with open("a.npy") as file:
        assert (done.returncode, cause in done.stderr, file.read()) == (2, True, "old")
