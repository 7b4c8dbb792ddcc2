"""Writes a witness down as a puzzle, and checks that text under the rules of both sides with no shortcut."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.errors import InputError, InternalError
from ..model.events import Found
from ..model.findings import Difference, name_of
from ..model.items import Item
from ..model.marks import LINK, Mark, link
from ..model.puzzle import Puzzle, Solution, without_empty
from ..model.reports import Fault, Report
from ..reading import formats
from ..reading.rule_resolution import Additions
from ..reading.sources import read_puzzles, the_one
from ..setter.check.answers import check_answer
from ..solver.problem import Problem
from .open_puzzle import UNSET, Hole, Setting
from .readers import Reader
from .witnesses import Witness


def confirmed(witness: Witness, one: Reader, other: Reader, *, with_marks: bool, is_of_first: bool) -> Difference:
    """Return the difference that a witness shows, whose answer `one` accepts and `other` refuses."""
    puzzle = _puzzle_of(witness, one.puzzle)
    puzzle = without_empty(puzzle, {*one.rules.placeables, *other.rules.placeables})
    answer = [variable for variable in witness.answer if with_marks or not isinstance(variable, Mark)]
    puzzle = puzzle.with_answer(Solution.from_variables(puzzle, answer))
    _refuse_reversed_links(puzzle)
    if with_marks and puzzle.conventions.answers and not puzzle.answer_marks:
        puzzle = _without_any_mark(puzzle, [one, other])
    text = formats.write(replace(puzzle, variants=()), "tapa").text
    faults = _faults(text, other.puzzle.rule_files)
    if not faults or _faults(text, one.puzzle.rule_files):
        raise InternalError(f"internal error, please report it: this difference fails a second check.\n{text}")
    return Difference(puzzle, text, is_of_first, faults)


def _puzzle_of(witness: Witness, board: Puzzle) -> Puzzle:
    items = [choice for choice in witness.choices if isinstance(choice, Item)]
    holes = {choice.cell for choice in witness.choices if isinstance(choice, Hole)}
    settings = sorted(choice for choice in witness.choices if isinstance(choice, Setting))
    params = {setting.name: setting.text for setting in settings if setting.text != UNSET}
    defaults = {name: value for name, value in board.conventions.defaults.items() if name not in params}
    puzzle = replace(
        board,
        holes=board.holes | holes,
        params={**board.params, **params},
        info={},
        conventions=board.conventions._replace(defaults=defaults),
    )
    return puzzle.adding(items)


def _refuse_reversed_links(puzzle: Puzzle) -> None:
    """A file can hold a link only with its earlier cell first."""
    for mark in sorted(puzzle.answer_marks):
        if mark.signature == LINK and len(mark.cells) == 2 and mark != link(*mark.cells):
            reason = f"{name_of(puzzle)} has the mark {mark}, with the later cell first. Expected {link(*mark.cells)}."
            raise InputError(reason)


def _without_any_mark(puzzle: Puzzle, readers: Sequence[Reader]) -> Puzzle:
    """Rule out each mark by name, since only the shading is checked of an answer that mentions none."""
    marks: set[Mark] = set()
    text = formats.write(replace(puzzle, variants=()), "tapa").text
    for reader in readers:
        try:
            marks.update(_problem(text, reader.puzzle.rule_files).solver().marks)
        except InputError:
            continue
    return replace(puzzle, answer_marks=dict.fromkeys(sorted(marks), False))


def _problem(text: str, rule_files: Sequence[str]) -> Problem:
    puzzle = the_one(read_puzzles(text, "", Additions(rules=rule_files)), "", None)
    return Problem(puzzle, plain=True)


def _faults(text: str, rule_files: Sequence[str]) -> tuple[Fault, ...]:
    """Return why these rules refuse the puzzle or its answer, or nothing if they accept both."""
    try:
        problem = _problem(text, rule_files)
    except InputError as error:
        return (Fault("bad input", error.reason),)
    report = Report(problem.puzzle)
    for event in check_answer(problem, report):
        if isinstance(event, Found):
            report = event.result
    if report.answer == "right":
        return ()
    return report.faults or (Fault("answer", "The rules refuse it."),)
