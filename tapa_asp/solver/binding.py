"""clingo's C binding, for all that is done many times over: its wrappers take longer than the search."""

from typing import Any

from clingo import _internal

ffi: Any = _internal._ffi  # type: ignore[attr-defined]
lib: Any = _internal._lib  # type: ignore[attr-defined]


def checked(succeeded: bool) -> bool:
    if not succeeded:
        _internal._handle_error(False)
    return True
