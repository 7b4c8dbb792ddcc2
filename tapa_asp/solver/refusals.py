"""The error for an atom of bad_input/2."""

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.items import SIDES
from ..model.puzzle import Puzzle
from ..model.words import printable
from .engine import Term


def refusal(puzzle: Puzzle, where: Term, reason: Term) -> InputError:
    """`where` is a cell, a key, or a key with a cell, a line or the number of a path."""
    origin = puzzle.origin
    match where:
        case (int(row), int(col)):
            lead, place = f"in {cell_name((row, col))}", origin.place_in("", cell_name((row, col)))
        case (str(name), int(row), int(col)):
            cell = cell_name((row, col))
            lead, place = f"in {cell} of '{name.replace('_', '-')}:'", origin.place_in(name, cell)
        case (str(name), int(number)):
            cells = dict(enumerate(puzzle.paths.get(name, ()), 1)).get(number)
            lead = f"in the {name} from {cell_name(cells[0])}" if cells else f"at {name} {number}"
            place = origin.place(name) if name in SIDES else origin.place_in(name, str(number))
        case _:
            lead, place = "", origin.place(str(where))
    return InputError(printable(f"{lead}, " * bool(lead) + str(reason)), place)
