"""Lets puzzles, solutions and results show as pictures in a notebook."""

from typing import Any


class Pictured:
    """A value that `tapa_asp.draw` can draw."""

    def _repr_svg_(self: Any) -> str:
        """Return the picture. Jupyter looks for a method of this name."""
        # A notebook is a user of the API, so this one import runs against the order of the layers.
        from ..api.output import draw

        return draw(self).decode()
