"""An outcome makes the right result of a task's events, wherever they break off."""

from support import UNIQUE

import tapa_asp
from tapa_asp.model.answer_keys import key_lines_in
from tapa_asp.model.events import CutShort
from tapa_asp.running.job import Job
from tapa_asp.running.outcome import Outcome
from tapa_asp.running.setter_tasks import Check, FindOptions, Hint
from tapa_asp.running.tasks import Count

LOOSE = ". . .\n. 3 .\n. . ."


def results_after_each_event(task, text):
    """Return the result of a job that is cut short before its first event, after it, after the second, and so on."""
    job = Job(task, tapa_asp.parse(text))
    events = list(job.events())
    return [Outcome(job, [events[:length], [CutShort("timeout")]]).result() for length in range(len(events) + 1)]


def assert_stays_once_reported(results, *names):
    for name in names:
        values = [getattr(result, name) for result in results]
        reported = values[values.count(None) :]
        assert reported and set(map(repr, reported)) == {repr(values[-1])}, name


def test_a_later_finding_of_a_check_keeps_the_earlier_ones():
    results = results_after_each_event(Check(key_lines_in("r1")), ". . .\n. 8 .\n. . .\nanswer:\n# # #\n# . #\n# # .")
    assert {(type(result), result.status, result.complete) for result in results} == {
        (tapa_asp.Report, "timeout", False)
    }
    assert_stays_once_reported(results, "answer", "faults", "common", "key", "redundant", "needless")


def test_a_later_finding_of_a_count_keeps_the_earlier_ones():
    results = results_after_each_event(Count(None, shares=True, by=("black", 2)), LOOSE)
    assert_stays_once_reported(results, "counted_by", "method", "shaded_in")
    assert results[-1].by == {3: 8}


def test_a_hint_that_is_cut_short_has_the_steps_so_far():
    results = results_after_each_event(Hint(whole_path=True), UNIQUE)
    path = results[-1].steps
    assert len(path) > 1
    assert {result.steps for result in results} == {path[:length] for length in range(len(path) + 1)}


def test_the_options_so_far_are_in_order():
    results = results_after_each_event(FindOptions((1, 1)), LOOSE)
    assert len(results[-1].options) > 1
    for result in results:
        ranks = [(option.status == "unique", option.forced) for option in result.options]
        assert ranks == sorted(ranks, reverse=True)
