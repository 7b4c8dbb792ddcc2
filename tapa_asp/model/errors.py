"""The exceptions of this package."""

from __future__ import annotations

from .messages import Message, Place, Remedy


class TapaError(Exception):
    """The base of every error that this package raises."""

    @property
    def message(self) -> Message:
        """The error as a `Message`, which keeps its place and its remedy apart from its reason."""
        return Message(str(self))


class InputError(TapaError):
    """A puzzle, a rule file or an option is bad. The error says where and why."""

    def __init__(
        self,
        reason: str,
        place: Place | None = None,
        source_line: str | None = None,
        remedy: tuple[Remedy, str] | None = None,
        cause: Message | None = None,
    ) -> None:
        # With all arguments in `args`, the error can be pickled on its way from a worker process.
        super().__init__(reason, place, source_line, remedy, cause)
        self.reason = reason
        self.place = place
        self.source_line = source_line
        self._remedy = remedy
        self._cause = cause

    @property
    def message(self) -> Message:
        return Message(self.reason, self.place, self.source_line, self._remedy, self._cause)

    def at(self, place: Place) -> InputError:
        """Return the error with this place, unless it has one already."""
        if self.place:
            return self
        return InputError(self.reason, place, self.source_line, self._remedy, self._cause)

    def __str__(self) -> str:
        return str(self.message)


class InternalError(TapaError):
    """This package has a fault. The text has the traceback, even from a worker process."""

    @classmethod
    def from_exception(cls, error: BaseException) -> InternalError:
        from traceback import format_exception

        traceback = "".join(format_exception(error)).rstrip()
        return cls(f"internal error, please report it:\n{traceback}")


class OutOfTime(TapaError):
    """The time limit ended a search, and its result has no status in which to say so."""


class Stopped(Exception):
    """A task was told to stop."""
