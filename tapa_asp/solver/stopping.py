"""Stops all searches of this process. A worker does so from another thread, at a time limit or on Ctrl-C."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from clingo import Control

from ..model.errors import Stopped

_stop_requested = Event()
_searching: set[Control] = set()


def stop() -> None:
    """End every search, and let none start. Grounding cannot be stopped from inside the process."""
    _stop_requested.set()
    for control in list(_searching):
        control.interrupt()


def resume() -> None:
    """Let searches start again."""
    _stop_requested.clear()


def is_stopped() -> bool:
    return _stop_requested.is_set()


def raise_if_stopped() -> None:
    if _stop_requested.is_set():
        raise Stopped


@contextmanager
def stoppable(control: Control) -> Iterator[None]:
    """Let `stop` interrupt this control's search, and raise Stopped if it did."""
    _searching.add(control)
    try:
        raise_if_stopped()
        yield
    finally:
        _searching.discard(control)
    raise_if_stopped()
