"""Writes a puzzle in another format, with what its rule files draw if the format can show that."""

from collections.abc import Callable, Mapping

from ..model.errors import InputError
from ..model.marks import Variable
from ..model.messages import Message
from ..model.puzzle import Puzzle
from ..model.shapes import Illustration
from ..reading import formats
from ..reading.formats.interface import Written
from .illustrations import may_be_illustrated


def exported(
    puzzle: Puzzle, target: str, illustrate: Callable[[Puzzle, Mapping[Variable, bool], bool], Illustration]
) -> Written:
    """Return the puzzle in the format `target`. The function `illustrate` is called only if shapes are needed."""
    needs_shapes = target == formats.DRAWING_WRITER and puzzle.rule_files and may_be_illustrated(puzzle)
    if not needs_shapes:
        return formats.write(puzzle, target)
    is_whole_solution = False
    try:
        illustration = illustrate(puzzle.without_answer(), dict(puzzle.givens.items()), is_whole_solution)
    except InputError as error:
        # An unfinished puzzle is still worth a link.
        written = formats.write(puzzle, target)
        warning = Message(f"what the rule files draw is left out: {error.reason}", error.place)
        return written._replace(warnings=[*written.warnings, warning])
    return formats.write(puzzle, target, illustration)
