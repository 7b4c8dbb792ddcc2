"""The marks that an answer may hold, as the scripts offer them."""

from ..model.marks import Mark, mark_phrase, variable_name
from ..model.phrases import listed
from ..model.puzzle import Puzzle
from ..model.reports import Survey
from .cell_keys import CellKeys
from .replies import PossibleMark


def marks_by_cell(survey: Survey) -> dict[str, list[PossibleMark]]:
    """Return the marks that are not given, by the key of their cell. Those of no cell have the empty key."""
    board = survey.puzzle.board
    keys = CellKeys(board)
    by_cell: dict[str, list[PossibleMark]] = {}
    given = survey.puzzle.given_marks
    for mark in survey.marks:
        if mark in given:
            continue
        cell = mark.cells[0]
        key = keys.key(cell) if board.has(cell) else ""
        by_cell.setdefault(key, []).append(_possible_mark(mark, survey, keys))
    return by_cell


def missing_marks_verdict(puzzle: Puzzle) -> str:
    """Return the verdict on a right wall that lacks marks, which are called as the rule files call them."""
    kinds = []
    for name, _ in puzzle.conventions.answers:
        ending = "es" if name.endswith(("s", "x", "ch", "sh")) else "s"
        kinds.append(name.replace("_", " ") + ending)
    return f"The wall is right; the {listed(kinds)} are missing"


def _possible_mark(mark: Mark, survey: Survey, keys: CellKeys) -> PossibleMark:
    puzzle = survey.puzzle
    name, _ = mark.signature
    is_link = len(mark.cells) == 2
    if is_link:
        label = variable_name(mark)
        short = ""
    elif puzzle.board.has(mark.cells[0]):
        label = f"{name} {mark.values}".strip()
        short = mark.values or name
    else:
        label = variable_name(mark)
        short = name
    return PossibleMark(
        mark=keys.mark_on_page(mark),
        label=mark_phrase(mark, puzzle.conventions.mark_words) or label,
        short=short,
        is_link=is_link,
        shades=mark.signature in survey.shaded_marks,
    )
