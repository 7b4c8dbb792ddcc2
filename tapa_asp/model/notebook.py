"""Lets values show as pictures in a notebook, without their knowing how pictures are made."""

from collections.abc import Callable
from typing import Any, ClassVar


class Pictured:
    svg_of: ClassVar[Callable[[Any], str] | None] = None
    """The API sets this."""

    def _repr_svg_(self) -> str | None:
        return Pictured.svg_of and Pictured.svg_of(self)
