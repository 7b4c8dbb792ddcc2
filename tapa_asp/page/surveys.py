"""Surveys of what a set of rules reads. A worker makes them, like all that clingo does with a user's text."""

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..model.reports import Survey
from ..rules.files.rule_file import load_rule_file
from ..running.job import Job
from ..running.rule_file_tasks import SurveyRules
from .jobs import RequestJobs

# Each edit of a rule file adds a survey to the cache, so it is emptied when it has this many.
_MOST_CACHED = 64
_cache: dict[object, Survey] = {}


def survey_of(paths: tuple[str, ...], work: RequestJobs) -> Survey:
    """Return the survey of these rule files. Rules with an error count as reading nothing."""
    blank = Puzzle(1, 1, {})
    if not paths:
        return Survey(blank, "none")
    try:
        key = _cache_key(paths)
        survey = _cache.get(key)
        if survey is None:
            survey = work.result(Job(SurveyRules(paths), blank), "Reading the rules")
            if len(_cache) >= _MOST_CACHED:
                _cache.clear()
            _cache[key] = survey
    except InputError:
        return Survey(blank, "error")
    return survey


def _cache_key(paths: tuple[str, ...]) -> object:
    """Return a value that changes whenever one of the files does, or a file that they include."""
    versions = []
    for path in paths:
        for file in load_rule_file(path).with_includes():
            versions.append((file.path, file.version))
    return tuple(versions)
