"""Turns a sound puzzle into the data from which the scripts play it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from msgspec import structs

from ...booklet.entries import Run
from ...booklet.keys import with_key_arrows
from ...model.answer_keys import KeyLine
from ...model.hints import Hints, Step
from ...model.marks import Mark, cells_and_marks, mark_phrase, variable_name
from ...model.puzzle import Puzzle, Solution
from ...model.reports import Survey
from ...present.figure import Figure
from ...present.pictures import board_svg
from ...present.sketch import Sketch
from ...running.illustrations import may_be_illustrated
from ...running.job import Job
from ...running.rule_file_tasks import Illustrate, SurveyMarks, SurveyRules
from ..cell_keys import CellKeys
from ..describing import describe_rules
from ..explanations import explanation_of
from ..geometry import geometry_of
from ..json_values import to_text
from ..picturing import drawn_on
from ..possible_marks import marks_by_cell, missing_marks_verdict
from ..puzzle_data import PuzzleData, page_data
from .data import Aid, Playable
from .looks import looks_of
from .results import result_of


def hash_of(*lines: str) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()


def playable(solution: Solution, key_lines: Sequence[KeyLine], hints: Hints | None, run: Run) -> Playable:
    """Return the puzzle of a solution, as yet with no title and no lessons. Without hints, it gets no aid at all."""
    puzzle = solution.puzzle
    keys = CellKeys(puzzle.board)
    rules = Survey(puzzle)
    if puzzle.rule_files:
        rules = result_of(Job(SurveyRules(puzzle.rule_files), puzzle), run)
    marks = Survey(puzzle)
    if puzzle.conventions.answers:
        marks = result_of(Job(SurveyMarks(), puzzle), run)

    blank = _illustrated(Figure(puzzle), key_lines, run)
    data = _items_of(puzzle)
    # A puzzle keeps its id, and so its progress, under a new title.
    id = hash_of(to_text(structs.replace(page_data(puzzle), info={})))
    return Playable(
        id=id,
        copy=1,
        title="",
        byline="",
        lessons=[],
        puzzle=data,
        about=describe_rules(puzzle, rules, "none", own_files=[]),
        board=geometry_of(puzzle.board._replace(holes=frozenset())),
        picture=_svg_of(blank),
        drawn=drawn_on(blank, keys),
        looks=looks_of(blank, marks, run),
        marks=marks_by_cell(marks),
        given=keys.shading(puzzle.givens, puzzle.given_marks),
        seal=_seal(solution, salt=id),
        aid=_aid(solution, key_lines, hints, marks.marks, run) if hints else None,
    )


def _illustrated(figure: Figure, key_lines: Sequence[KeyLine], run: Run) -> Figure:
    if may_be_illustrated(figure.puzzle):
        figure = figure.illustrated(
            lambda puzzle, known, is_whole: result_of(Job(Illustrate(known, is_whole), puzzle), run).illustration
        )
    return with_key_arrows(figure, key_lines)


def _svg_of(figure: Figure) -> str:
    """Return a picture without its caption, which the scripts show as text."""
    illustration = figure.illustration._replace(caption="", caption_beside_pieces="")
    return board_svg(Sketch(figure._replace(illustration=illustration)))


def picture_of(figure: Figure, key_lines: Sequence[KeyLine], run: Run) -> str:
    """Return a figure as SVG, with what its rule files draw and with the arrows of its answer key."""
    return board_svg(Sketch(_illustrated(figure, key_lines, run)))


def _items_of(puzzle: Puzzle) -> PuzzleData:
    """Return only what the pens read, which is the clues and givens. Any other line might be a setter's note."""
    data = page_data(puzzle)
    later_grids = {name: layer for name, layer in data.layers.items() if name in puzzle.conventions.grid_layers}
    return structs.replace(data, layers=later_grids, variants=[], params={}, info={})


def _seal(solution: Solution, salt: str) -> str:
    """Return the hash of the shaded cells and the marks, as static/logic/sealing.js makes it."""
    keys = CellKeys(solution.puzzle.board)
    names = [*map(keys.key, solution.shaded), *map(keys.mark_on_page, solution.marks)]
    # JavaScript sorts texts by their UTF-16.
    return hash_of(salt, *sorted(names, key=lambda name: name.encode("utf-16-be")))


def _aid(
    solution: Solution, key_lines: Sequence[KeyLine], hints: Hints, possible_marks: Sequence[Mark], run: Run
) -> Aid:
    keys = CellKeys(solution.puzzle.board)
    marks = dict.fromkeys(possible_marks, False) | dict.fromkeys(solution.marks, True)
    steps = [*hints.steps, *_unexplained_steps(solution, hints.steps)]
    return Aid(
        solution=keys.shading(solution.shading, marks),
        picture=_svg_of(_illustrated(Figure.of(solution), key_lines, run)),
        steps=[explanation_of(step, keys) for step in steps],
        missing_marks=missing_marks_verdict(solution.puzzle),
    )


def _unexplained_steps(solution: Solution, steps: Sequence[Step]) -> Iterator[Step]:
    """Yield a bare step for each part of the solution that no hint names, so that the hints always reach the finish."""
    puzzle = solution.puzzle
    named = {variable for step in steps for variable in step.variables}
    cells, marks = cells_and_marks(solution.variables - named - set(puzzle.given_variables))
    bare = Step(kind="rule", text="")
    for mark in marks:
        phrase = mark_phrase(mark, puzzle.conventions.mark_words) or f"{variable_name(mark)} is drawn"
        yield replace(bare, marks=(mark,), text=f"In the solution, {phrase}.")
    for cell in cells:
        yield replace(bare, shade=(cell,), text=f"In the solution, {variable_name(cell)} is shaded.")
