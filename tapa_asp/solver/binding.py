"""clingo's C binding, for all that is done many times over: its wrappers take longer than the search."""

from typing import Any

from clingo import Control, _internal

ffi: Any = _internal._ffi  # type: ignore[attr-defined]
lib: Any = _internal._lib  # type: ignore[attr-defined]


def checked(succeeded: bool, control: Control | None = None) -> bool:
    """Raise the error of a call that failed. With a `control`, that may be what one of its callbacks raised."""
    if not succeeded:
        _internal._handle_error(False, control._error if control else None)
    return True
