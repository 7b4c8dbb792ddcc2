"""clingo's C binding, for the loops that run once for each atom, model or query.

There clingo's Python wrappers take longer than the search. The binding is private, which ties us to one minor version.
"""

from typing import Any

from clingo import Control, _internal

ffi: Any = _internal._ffi  # type: ignore[attr-defined]
lib: Any = _internal._lib  # type: ignore[attr-defined]


def require(succeeded: bool, control: Control | None = None) -> None:
    """Raise clingo's error unless a call succeeded. With a `control`, that may be what one of its callbacks raised."""
    if not succeeded:
        _internal._handle_error(False, control._error if control else None)
