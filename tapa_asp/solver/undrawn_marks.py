"""Shows the marks that no rule file draws, so that a printed solution is never short of its answer."""

from collections.abc import Iterable

from ..model.marks import Mark, mark_phrase, variable_name
from ..model.puzzle import Puzzle
from ..model.shapes import Illustration, Shape


def with_plain_marks(illustration: Illustration, marks: Iterable[Mark], puzzle: Puzzle) -> Illustration:
    """Add a link as a line, and another mark as a text in its cell. One that finds no free cell goes in the caption."""
    shapes = list(illustration.shapes)
    written = {shape.points[0] for shape in shapes if shape.kind in ("text", "clue", "circle")}
    free_cells = set(puzzle.cells) - puzzle.printed_clues.keys() - written
    phrases = []
    for mark in sorted(marks):
        cell = mark.cells[0]
        if len(mark.cells) == 2 and all(map(puzzle.board.has, mark.cells)):
            shapes.append(Shape("line", mark.cells))
        elif len(mark.cells) == 1 and cell in free_cells:
            free_cells.remove(cell)
            shapes.append(Shape("text", (cell,), mark.values or mark.signature[0]))
            if mark.values:
                # Without a disc, a digit would pass for a clue.
                shapes.append(Shape("circle", (cell,), "white"))
        elif mark not in puzzle.given_marks:
            # The caption has the given ones already.
            phrases.append(mark_phrase(mark, puzzle.conventions.mark_words) or variable_name(mark))
    return illustration._replace(
        shapes=sorted(shapes),
        caption=", ".join(filter(None, [illustration.caption, *phrases])),
        caption_beside_pieces=", ".join(filter(None, [illustration.caption_beside_pieces, *phrases])),
    )
