"""Errors for people: each says where and why."""

from __future__ import annotations

from .messages import Message, Place, Remedy


class TapaError(Exception):
    """The base of every error that this package raises."""

    @property
    def message(self) -> Message:
        return Message(str(self))


class InputError(TapaError):
    """A bad puzzle, rule file or option."""

    def __init__(
        self,
        reason: str,
        place: Place | None = None,
        source_line: str | None = None,
        remedy: tuple[Remedy, str] | None = None,
        cause: Message | None = None,
    ) -> None:
        super().__init__(reason, place, source_line, remedy, cause)
        self.reason, self.place, self.source_line = reason, place, source_line

    @property
    def message(self) -> Message:
        return Message(*self.args)

    def at(self, place: Place) -> InputError:
        """Unless it has a place already."""
        return self if self.place else InputError(self.reason, place, *self.args[2:])

    def __str__(self) -> str:
        return str(self.message)


class InternalError(TapaError):
    """A fault of this package. Its text has the traceback, even from a worker process."""

    @classmethod
    def from_exception(cls, error: BaseException) -> InternalError:
        from traceback import format_exception

        return cls(f"internal error, please report it:\n{''.join(format_exception(error)).rstrip()}")


class OutOfTime(TapaError):
    """The time limit ended a search whose result has no room to say so."""


class Stopped(Exception):
    """A task was told to stop."""
