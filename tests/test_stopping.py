"""Time limits, Ctrl-C, closed pipes, terminals and --watch: what needs a live process."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from support import ENDLESS, LOOSE, TAPA, UNCOUNTABLE, UNIQUE, long, tapa, tapa_json, write

import tapa_asp
from tapa_asp.running.job import Job
from tapa_asp.running.pool import WorkerPool
from tapa_asp.running.runner import Runner
from tapa_asp.running.tasks import Count, Solve

PATIENCE = 60
SLOW_CLINGO = """
import sys, time
sys.addaudithook(lambda event, arguments: event == "import" and arguments[0] == "clingo" and time.sleep(3))
"""
# With a second thread, no worker is forked.
THREADED_SCRIPT = """
import threading, tapa_asp
threading.Thread(target=threading.Event().wait, daemon=True).start()
print("started")
print(tapa_asp.count(tapa_asp.empty(1, 4)).count)
"""


def allow_ctrl_c():
    """A test run in the background of a shell script would pass on that it ignores Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def running(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "preexec_fn": allow_ctrl_c, **options}
    with subprocess.Popen([*TAPA, *arguments], text=True, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


def test_a_timeout_prints_what_was_found_as_incomplete():
    """How much is found in the time depends on the machine."""
    (result,) = tapa_json("solve", "--all", write("big.tapa", ENDLESS), "--timeout", "0.3")
    assert (result["status"], result["complete"], result["count"]) == ("timeout", False, len(result["solutions"]))
    assert "incomplete" in tapa("count", write("big.tapa", UNCOUNTABLE), "--timeout", "0.2").stdout


@long
def test_a_slow_start_is_not_counted_or_blamed_on_the_rules():
    write("slow/sitecustomize.py", SLOW_CLINGO)
    (result,) = tapa_json(
        "solve", write("a.tapa", UNIQUE), "--timeout", "2", env={"PYTHONPATH": os.path.abspath("slow")}
    )
    assert (result["status"], result["notes"]) == ("unique", [])


@pytest.fixture
def pool():
    pool = WorkerPool()
    yield pool
    pool.end_all()


def counting(text):
    return Job(Count(None), tapa_asp.parse(text))


def test_one_job_can_be_cancelled_while_the_others_go_on(pool):
    outcomes = Runner(pool, at_once=2).run_in_order(map(counting, (UNCOUNTABLE, LOOSE, UNIQUE)))
    first = next(outcomes)
    first.cancel()
    assert first.result().status == "interrupted"
    assert [outcome.result().status for outcome in outcomes] == ["multiple", "unique"]


def test_a_worker_is_used_again_unless_its_job_was_left_unfinished(pool):
    worker = pool.take()
    pool.give_back(worker)
    with Runner(pool) as runner:
        assert runner.run_one(counting(LOOSE)).result().count == 57
    assert worker.exit_code is None
    with Runner(pool) as runner:
        runner.run_one(counting(UNCOUNTABLE))
    assert worker.exit_code == -signal.SIGKILL


def test_a_worker_that_dies_at_work_gives_an_error_and_no_verdict(pool):
    worker = pool.take()
    pool.give_back(worker)
    outcome = Runner(pool).run_one(Job(Solve(None), tapa_asp.parse(ENDLESS)))
    assert any(outcome.solution_batches())
    os.kill(worker.pid, signal.SIGKILL)
    result = outcome.result()
    assert (result.status, result.complete) == ("error", False)
    assert "crashed (code -9)" in result.error


def test_a_script_without_a_main_guard_runs_once_when_its_worker_is_spawned():
    done = subprocess.run([sys.executable, write("script.py", THREADED_SCRIPT)], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("started\n10\n", "")


def test_a_fault_in_a_worker_keeps_its_traceback():
    with pytest.raises(tapa_asp.TapaError, match=r"(?s)Traceback.*facts\.py") as caught:
        tapa_asp.count(tapa_asp.Puzzle(1, 1, {}, givens={"no cell": True}))
    assert not isinstance(caught.value, tapa_asp.InputError)


def test_ctrl_c_leaves_valid_json():
    with running("solve", "--all", write("big.tapa", ENDLESS), "big.tapa", "--format", "json") as process:
        start = process.stdout.read(5000)
        press_ctrl_c(process)
        result = json.loads(start + process.stdout.read())
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "")
    assert (result["status"], result["count"]) == ("interrupted", len(result["solutions"]))


def test_ctrl_c_stops_grounding():
    rule = write("slow.lp", "n(1..3000). :- n(A), n(B), n(C), A+B+C < 0.")
    with running("solve", write("a.tapa", f"unused: 1\n{LOOSE}"), "--rules", rule) as process:
        assert "unused" in process.stderr.readline()
        press_ctrl_c(process)
        assert process.wait(PATIENCE) == 130
        assert "Incomplete: interrupted" in process.stdout.read()


def test_a_closed_pipe_ends_the_run_quietly():
    with running("solve", "--all", write("big.tapa", ENDLESS)) as process:
        assert process.stdout.readline().startswith("big.tapa")
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


@long
def test_an_inherited_memory_limit_is_never_raised():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20, resource.RLIM_INFINITY))

    rule = write("for-ever.lp", "n(0). n(X+1) :- n(X).")
    with running("solve", write("a.tapa", LOOSE), "--rules", rule, preexec_fn=limit) as process:
        assert "memory limit of 300 MiB" in process.stderr.read()
        assert process.wait(PATIENCE) == 2


def said_until_idle(process):
    said = ""
    while not (line := process.stderr.readline()).startswith("Watching for a save."):
        assert line, f"it ended after saying: {said}"
        said += line
    return said


def save(name, text):
    """In one step, as editors do."""
    os.replace(write("draft", text), name)


@pytest.mark.parametrize(
    ("command", "change"),
    [
        (["count"], "57 solutions, now 28"),
        (["check"], "(8 open cells), now at least 2 solutions (7 open cells)"),
        (["hint"], 'now at least 2 solutions (the step "Leave r1c1 white'),
        (["options", "--cell", "r2c2"], "(8 options), now at least 2 solutions (7 options)"),
    ],
)
@long
def test_watch_survives_a_broken_save_and_says_what_changed(command, change):
    with running(*command, write("a.tapa", LOOSE), "--rules", write("a.lp", ""), "--watch") as process:
        said_until_idle(process)
        save("a.lp", ":- black(1,1")
        assert "a.lp:1:" in said_until_idle(process)
        save("a.lp", ":- black(1,1).")
        assert change in said_until_idle(process)
        press_ctrl_c(process)
        assert process.wait(PATIENCE) == 130


def test_watch_follows_a_folder_that_is_replaced_or_grows():
    write("book/a.tapa", UNIQUE)
    with running("count", "book", "--watch") as process:
        said_until_idle(process)
        write("next/a.tapa", LOOSE)
        os.rename("book", "old")
        os.rename("next", "book")
        assert "now 57 solutions" in said_until_idle(process)
        os.mkdir("book/more")
        save(os.fsdecode(b"book/more/\xff.tapa"), UNIQUE)
        assert "2 puzzles" in said_until_idle(process)


@pytest.mark.parametrize("has_worked", [False, True])
def test_a_worker_that_is_killed_while_it_waits_fails_no_job(pool, has_worked):
    runner = Runner(pool)
    if has_worked:
        assert runner.run_one(counting(LOOSE)).result().count == 57
    worker = pool.take()
    pool.give_back(worker)
    os.kill(worker.pid, signal.SIGKILL)
    assert runner.run_one(counting(LOOSE)).result().count == 57


def on_a_terminal(*arguments, until=None, **variables):
    ours, theirs = pty.openpty()
    shown = b""
    with running(*arguments, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm", **variables}):
        os.close(theirs)
        with suppress(OSError):
            while not (until and until.encode() in shown) and (data := os.read(ours, 4096)):
                shown += data
    os.close(ours)
    return shown.decode()


def test_colour_and_progress_appear_only_on_a_terminal():
    puzzle = write("a.tapa", f"title: \x1b]0;x\x07\n{UNIQUE}")
    coloured = on_a_terminal("solve", puzzle)
    assert "\x1b[" in coloured and "\x1b]" not in coloured
    assert "\x1b" not in on_a_terminal("solve", puzzle, NO_COLOR="1") + tapa("solve", puzzle).stdout
    counting = on_a_terminal("count", puzzle, write("big.tapa", UNCOUNTABLE), until="solutions so far  ")
    assert "] 1/2" in counting and "solutions so far  " in counting


def test_the_iterator_is_lazy_and_says_when_time_ran_out():
    puzzle = tapa_asp.parse(ENDLESS)
    found = tapa_asp.solutions(puzzle)
    assert next(found) != next(found)
    found.close()
    with pytest.raises(tapa_asp.OutOfTime):
        for _ in tapa_asp.solutions(puzzle, timeout=0.2):
            pass
    assert tapa_asp.count(tapa_asp.parse(UNCOUNTABLE), timeout=0.2).status == "timeout"
    assert tapa_asp.count(tapa_asp.parse(LOOSE)).count == 57
