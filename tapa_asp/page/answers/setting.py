"""Answers for someone who sets a puzzle."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from functools import partial

from ...model.board import Cell
from ...model.errors import InputError
from ...model.items import CLUE, GIVEN, SIDES
from ...model.phrases import listed, plural, readable
from ...model.puzzle import Puzzle
from ...model.reports import ClueOptions, Option, Report
from ...model.results import GeneratorOptions, Status
from ...present import sentences, verdicts
from ...present.figure import Figure
from ...present.overlays import heat_panel
from ...present.panels import common_figure, panels_of
from ...rules.files.rule_file import load_rule_file
from ...running.job import Job
from ...running.outcome import Outcome
from ...running.series import DEFAULT_TIMEOUT, check_symmetry, generation_jobs
from ...running.setter_tasks import Check, FindForced, FindOptions, Hint, Vet
from ...running.tasks import Count, Solve
from .. import replies, requests
from ..cell_keys import CellKeys, cell_of
from ..jobs import error_of
from ..message_texts import fault_line, text_of
from ..puzzle_data import page_data
from ..question import Question
from .stored_answers import send_misfit
from .viewing import bare_figure, view

# A count that nobody asked for must not keep a core busy for ever.
_SECONDS_FOR_A_COUNT = 10

# A number that is typed may be any size, but the solver's limit on solutions may not.
_HIGHEST_SOLUTION_NUMBER = 2**31


@view()
def grid(question: Question) -> None:
    """Show the grid unsolved, because live solving is off or the solution is hidden."""
    question.show(bare_figure(question.as_typed))
    if question.read(requests.Grid).is_hidden:
        question.say("idle", "The solution is hidden", ["This puzzle was opened for solving."])
    else:
        clues = plural(len(question.puzzle.clues), "clue")
        question.say("idle", f"Live solving is off. The grid has {clues}.")


@view()
def forced(question: Question) -> None:
    """Show the cells that all solutions share, and then send the slower findings as they come."""

    def show_clues_meanwhile() -> None:
        question.show(bare_figure(question.as_typed))

    report = question.run(FindForced(), "Solving", if_slow=show_clues_meanwhile)
    if report.status == "multiple":
        _report_several_solutions(question, report)
    elif report.status == "unique":
        _report_one_solution(question, report)
    else:
        _report_no_solution(question, report)


def _report_several_solutions(question: Question, report: Report) -> None:
    figure = common_figure(report)
    question.show(figure)
    question.remark(*report.warnings, *report.notes)
    details = [f"{len(figure.shading)} of {len(report.puzzle.cells)} cells are forced."]
    question.say("multiple", "Several solutions", details)
    send_misfit(question)

    counted = question.run(Count(None, shows_progress=True), "Counting", _SECONDS_FOR_A_COUNT)
    # Two solutions are known even if the count was cut short before it found them.
    total = plural(max(counted.count, 2), "solution")
    if not counted.complete:
        total = f"At least {total}"
    question.say("multiple", total, details)


def _report_one_solution(question: Question, report: Report) -> None:
    question.show(Figure.of(report.solutions[0]))
    question.remark(*report.warnings, *report.notes)
    say = _verdict_sender(question, "unique", "One solution")
    say([])

    checked = question.run(Check(), "Looking for spare clues")
    figure = panels_of(checked).panels[0].figure
    if figure and figure.highlights:
        question.show(figure)
    question.remark(*(note for note in checked.notes if note not in report.notes))
    details = [verdicts.spare_clues(checked)]
    if checked.key is not None:
        details.append(verdicts.answer_key(checked))
    if checked.needless:
        details.append(f"It does not need {listed(checked.needless, joiner='or')}.")
    say(details)

    hints = question.run(Hint(whole_path=True), "Rating")
    details.append(f"Rating {hints.rating}: {hints.difficulty}, in {plural(len(hints.steps), 'step')}.")
    say(details)


def _verdict_sender(question: Question, status: Status, headline: str) -> Callable[[Iterable[str]], None]:
    """Judge the stored answer, and return a function that sends the verdict with some details.

    A puzzle with one solution is not sound if it stores another answer, so it gets no tick then.
    """
    has_misfit = send_misfit(question)
    if has_misfit and status == "unique":
        return partial(question.say, "none", f"{headline}, but the stored answer does not fit")
    return partial(question.say, status, headline)


def _report_no_solution(question: Question, report: Report) -> None:
    def show_clues_meanwhile() -> None:
        question.show(bare_figure(report.puzzle))

    question.remark(*report.warnings, *report.notes)
    question.say("none", "No solution")
    checked = question.run(Check(), "Finding the clash", if_slow=show_clues_meanwhile)
    question.show(panels_of(checked).panels[0].figure or bare_figure(checked.puzzle))
    question.say("none", "No solution", verdicts.clash(checked, fault_line))


def options(question: Question) -> None:
    """Send the clues that fit a cell as they are found, and then their whole list, best first."""
    symmetry = question.open_work.symmetry
    check_symmetry(symmetry)
    puzzle = question.puzzle.without_answer()
    # A hole or a cell beyond the size is passed on, so that the task says why it takes no clue.
    keys = CellKeys(puzzle.board._replace(holes=frozenset()))
    page_cell = cell_of(question.read(requests.Options).cell)
    cell = keys.on_board(page_cell) or page_cell
    sent = 0

    def send_new_clues(outcome: Outcome[ClueOptions]) -> None:
        nonlocal sent
        new = [_fitting(entry) for entry in outcome.entries[sent:] if isinstance(entry, Option)]
        sent = len(outcome.entries)
        if new:
            twin = outcome.found.twin
            question.send(replies.MoreClues(new, keys.key(twin) if twin else None))

    def options_under(symmetry: str, on_news: Callable[[Outcome[ClueOptions]], None] | None = None) -> ClueOptions:
        # The rules may refuse a path until it has the clue that is sought here.
        job = Job(FindOptions(cell, symmetry), puzzle, is_draft=_starts_a_path(cell, puzzle))
        outcome = question.work.outcome(job, "Trying clues", on_news)
        if outcome.error:
            raise error_of(outcome)
        return outcome.result()

    found = options_under(symmetry, send_new_clues)
    choices = list(found.options)
    typed = puzzle.printed_clues.get(found.twin) if found.twin else None
    if typed:
        # The pairs that keep the twin's clue come first. That clue may be one that no pair has, such as one with a ?.
        keeping = [option._replace(twin_clue=typed) for option in options_under("none").options]
        choices = keeping + [option for option in choices if option.twin_clue != typed]
    clues = [_fitting(option) for option in choices]
    twin = keys.key(found.twin) if found.twin else None
    question.send(replies.FittingClues(clues, twin, cells=len(found.puzzle.cells)))


def _fitting(option: Option) -> replies.FittingClue:
    return replies.FittingClue(option.clue, option.status, option.forced, option.twin_clue)


def _starts_a_path(cell: Cell, puzzle: Puzzle) -> bool:
    for paths in puzzle.paths.values():
        for path in paths:
            if path and path[0] == cell:
                return True
    return False


@view()
def heat(question: Question) -> None:
    """Show for each cell the share of the solutions that shade it."""
    if not _has_a_solution(question):
        return
    result = question.run(Count(None, shares=True), "Counting")
    assert result.shaded_in
    panel = heat_panel(result, result.shaded_in)
    question.show(panel.figure or bare_figure(result.puzzle))
    say = _verdict_sender(question, result.status, "Heat map")
    say(panel.caption)


def _has_a_solution(question: Question) -> bool:
    """Refuse a puzzle that `check` refuses, and show the clash of one that has no solution."""
    report = question.run(Vet(key_lines=()), "Solving")
    if report.status == "none":
        _report_no_solution(question, report)
        return False
    question.remark(*report.warnings)
    return True


@view()
def solution(question: Question) -> None:
    """Show one solution. The solver lists them in the same order each time, so a number stands for a solution."""
    if not _has_a_solution(question):
        return
    wanted = max(question.read(requests.NthSolution).number, 1)
    wanted = min(wanted, _HIGHEST_SOLUTION_NUMBER)
    # One more solution shows whether the wanted one is the last.
    result = question.run(Solve(wanted + 1), "Listing")
    number = min(wanted, result.count)
    is_last = number == result.count
    # The result holds only the last two solutions that were found.
    shown = result.solutions[-1] if is_last else result.solutions[-2]
    question.show(Figure.of(shown))
    headline = f"Solution {readable(number)}"
    if result.complete:
        headline += f" of {readable(result.count)}"
    # The buttons for paging are right by the time that the verdict shows.
    question.send(replies.SolutionNumber(number, is_last=is_last))
    say = _verdict_sender(question, result.status, headline)
    say([])


def generate(question: Question) -> None:
    """Generate a puzzle like the open one, or finish the open one. In that case its answer is the shading to keep."""
    request = question.read(requests.Generate)
    start = question.puzzle
    to_invent_anew: tuple[str, ...] = ()
    if not request.finishes:
        start = _emptied(start.without_answer())
        if request.anew:
            to_invent_anew = question.survey.inventable
    start = _with_room_to_invent(start, to_invent_anew)

    job = next(generation_jobs(start, _wishes(question, request), None, DEFAULT_TIMEOUT))
    result = question.work.result(job, "Finishing" if request.finishes else "Generating")
    notes = [text_of(note) for note in result.notes]
    if not result.solutions:
        raise InputError(" ".join(notes) or sentences.verdict(result))
    if result.cut_short:
        notes.append(sentences.verdict(result))
    question.send(replies.Generated(page_data(result.puzzle), notes))


def _wishes(question: Question, request: requests.Generate) -> GeneratorOptions:
    design = None
    if request.design:
        design = question.rules.runnable(question.folder.path(request.design, ".lp"))
    return GeneratorOptions(
        symmetry=question.open_work.symmetry,
        difficulty=request.difficulty or None,
        max_clues=request.max_clues or None,
        question_marks=request.question_marks,
        finishes=request.finishes,
        design=design,
        minimal=request.minimal,
        break_in=request.break_in,
        uses=request.uses or {},
    )


def _emptied(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle without all that the generator places, and with only the author of its info."""
    kinds = {CLUE, GIVEN, *SIDES}
    for path in puzzle.rule_files:
        kinds.update(placeable.name for placeable in load_rule_file(path).header.placeables)
    emptied = puzzle.without(item for item in puzzle.items if item.kind in kinds)
    return replace(emptied, info={key: text for key, text in puzzle.info.items() if key == "author"})


def _with_room_to_invent(puzzle: Puzzle, unwanted: Container[str]) -> Puzzle:
    """Drop the unwanted layers and parameters, and all empty layers. The generator invents only what is missing."""
    layers = {name: layer for name, layer in puzzle.layers.items() if layer and name not in unwanted}
    params = {name: text for name, text in puzzle.params.items() if name not in unwanted}
    return replace(puzzle, layers=layers, params=params)
