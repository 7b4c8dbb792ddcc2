"""Collect the warnings and notes that reading one link gives."""

from collections.abc import Iterable

from ....model.board import Cell, cell_names
from ....model.messages import Message, Place, Remedy
from ....model.phrases import listed

ANY_VARIANT = "NAME"
"""A remedy shows this where we cannot guess the variant."""

_MOST_CELLS_NAMED = 6


class Remarks:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.warnings: list[Message] = []
        self.notes: list[Message] = []

    def warn(self, reason: str, variant: str = "") -> None:
        """Add a warning, which tells the user to name the variant if one is given."""
        remedy = (Remedy.NAME_VARIANT, variant) if variant else None
        self.warnings.append(Message(reason, self.place, remedy=remedy))

    def note(self, reason: str) -> None:
        self.notes.append(Message(reason))


def some_cells(cells: Iterable[Cell]) -> str:
    """Name the first few cells, and say how many more there are."""
    return listed(cell_names(cells), _MOST_CELLS_NAMED)


def header_keys(names: Iterable[str]) -> str:
    """Name layers or parameters as a .TAPA file spells them."""
    return listed(f"'{name.replace('_', '-')}:'" for name in names)
