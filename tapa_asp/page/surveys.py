"""What a puzzle's rules read. It is found in a worker, like all that clingo does with a user's text."""

from contextlib import suppress

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..model.reports import Survey
from ..rules.files.rule_file import load_rule_file
from ..running.job import Job
from ..running.tasks import SurveyRules
from .crew import Work

_MOST_KEPT = 64
_kept: dict[object, Survey] = {}


def survey_of(paths: tuple[str, ...], work: Work) -> Survey:
    """Rules with an error read nothing."""
    blank = Puzzle(1, 1, {})
    with suppress(InputError):
        key = tuple((file.path, file.stamp) for path in paths for file in load_rule_file(path).with_includes())
        if paths and not (survey := _kept.get(key)):
            survey = work.result(Job(SurveyRules(paths), blank), Survey, "Reading the rules")
            if len(_kept) >= _MOST_KEPT:
                _kept.clear()
            _kept[key] = survey
        return _kept.get(key) or Survey(blank, "none")
    return Survey(blank, "error")
