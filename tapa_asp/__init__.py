"""Solve, check, explain and generate Tapa puzzles. docs/api.md describes these names; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import (
        batches,
        book,
        check,
        compare,
        convert,
        count,
        coverage,
        draw,
        empty,
        finish,
        generate,
        hint,
        load,
        load_all,
        options,
        parse,
        profile,
        sample,
        solutions,
        solve,
    )
    from .model.errors import InputError, OutOfTime, TapaError
    from .model.findings import Comparison, Coverage, Profile
    from .model.items import Extra
    from .model.puzzle import Puzzle, Solution
    from .model.reports import ClueOptions, Fault, Hints, Option, Report, Step, Suggestion
    from .model.results import Result

__version__ = "1.3.0"
__all__ = [
    "ClueOptions",
    "Comparison",
    "Coverage",
    "Extra",
    "Fault",
    "Hints",
    "InputError",
    "Option",
    "OutOfTime",
    "Profile",
    "Puzzle",
    "Report",
    "Result",
    "Solution",
    "Step",
    "Suggestion",
    "TapaError",
    "batches",
    "book",
    "check",
    "compare",
    "convert",
    "count",
    "coverage",
    "draw",
    "empty",
    "finish",
    "generate",
    "hint",
    "load",
    "load_all",
    "options",
    "parse",
    "profile",
    "sample",
    "solutions",
    "solve",
]


def __getattr__(name: str) -> object:
    """Import on first use, so that the command line loads only what its command needs."""
    for module in ("api", "model.errors", "model.results", "model.reports", "model.items") if name in __all__ else ():
        if hasattr(found := import_module(f"{__name__}.{module}"), name):
            return getattr(found, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
