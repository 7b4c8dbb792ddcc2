"""The task behind `tapa options`, which finds the clues that fit a cell, or a cell and its symmetric twin."""

from collections.abc import Iterator, Sequence
from itertools import chain, product

from ..model.board import Cell, cell_name
from ..model.errors import InputError
from ..model.events import Added, Found, TaskEvent
from ..model.items import Item, clue
from ..model.puzzle import Puzzle
from ..model.reports import ClueOptions, Option
from ..solver.clues.queries import queries_for
from ..solver.problem import Problem
from ..solver.solving import first_look
from .clue_texts import are_read_off, clue_texts
from .true_clues import TrueClues

# On an open grid, the lemmas of so many options slow the next one down by a quarter.
_OPTIONS_BEFORE_FORGETTING = 10


def options(problem: Problem, cell: Cell, symmetry: str = "none") -> Iterator[TaskEvent[ClueOptions]]:
    """Report each clue that leaves a solution in this cell. Under a symmetry, report each such pair of clues."""
    puzzle = problem.puzzle
    texts = clue_texts(problem)
    cell = _clue_cell(puzzle, cell)
    twin = _twin_of(puzzle, cell, symmetry)
    yield Found(ClueOptions(puzzle, cell=cell, twin=twin))
    yield from first_look(problem)

    cells = [cell, twin] if twin else [cell]
    candidates_by_cell = _candidates(problem, cells, texts)
    queries = queries_for(problem, list(chain.from_iterable(candidates_by_cell)), seeks_common=True)
    open_options = 0
    for clues in product(*candidates_by_cell):
        query = queries.placing(clues)
        solutions = query.solutions(2)
        if not solutions:
            continue
        problem.adding(clues).refuse_faults()
        text = clues[0].value
        twin_text = clues[1].value if twin else None
        if len(solutions) == 1:
            yield Added(Option(text, "unique", len(puzzle.cells), twin_text))
        else:
            forced_cells = query.solver.common(query.assumptions).keys() & puzzle.cells
            yield Added(Option(text, "multiple", len(forced_cells), twin_text))
            open_options += 1
            if open_options % _OPTIONS_BEFORE_FORGETTING == 0:
                query.solver.forget_lemmas()


def _clue_cell(puzzle: Puzzle, cell: Cell) -> Cell:
    """Return the cell that holds the clue for this one. If all grids have the same clues, it is in the first grid."""
    if cell not in puzzle.cells:
        where = "a hole" if cell in puzzle.board.holes else f"outside the {puzzle.rows}x{puzzle.cols} grid"
        raise InputError(f"{cell_name(cell)} is {where}. Expected a cell.")
    if puzzle.conventions.shares_clues:
        return puzzle.board.copies(cell)[0]
    return cell


def _twin_of(puzzle: Puzzle, cell: Cell, symmetry: str) -> Cell | None:
    """Return the cell that the symmetry pairs with this one, or None if that is the cell itself."""
    twin = puzzle.board.twins(symmetry).get(cell, cell)
    if twin not in puzzle.cells:
        raise InputError(f"{cell_name(cell)} has no twin under this symmetry, since that place is no cell.")
    return None if twin == cell else twin


def _candidates(problem: Problem, cells: list[Cell], texts: Sequence[str]) -> list[list[Item]]:
    """Return the clues to try in each cell. These have the given texts, unless clues are read off the solutions."""
    true_clues = TrueClues(problem, cells) if are_read_off(problem) else None
    candidates_by_cell = []
    for cell in cells:
        texts_of_cell = texts if true_clues is None else sorted(set(true_clues.texts(cell, cells)))
        candidates_by_cell.append([clue(cell, text) for text in texts_of_cell])
    return candidates_by_cell
