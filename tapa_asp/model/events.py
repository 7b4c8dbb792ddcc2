"""What a task reports. Whatever it has reported stands, even if the task is cut short."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from .board import Cell, Extra
from .errors import TapaError
from .puzzle import Puzzle
from .results import Difficulty, Drawing, Fault, Method, Option, Step, Suggestion
from .shapes import Illustration


class Found(TypedDict, total=False):
    """Fields of the result. A value replaces an earlier one. Until a count is given, it is that of the solutions."""

    puzzle: Puzzle
    count: int
    complete: bool
    seconds: float
    stats: Mapping[str, float | str]
    method: Method
    shaded_in: tuple[tuple[int, ...], ...]
    seed: int
    common: tuple[str, ...]
    common_marks: tuple[str, ...]
    open_marks: tuple[str, ...]
    suggestion: Suggestion | None
    conflict: tuple[Cell, ...]
    conflict_extras: tuple[Extra, ...]
    conflict_rules: tuple[Fault, ...]
    redundant: tuple[Cell, ...]
    redundant_extras: tuple[Extra, ...]
    needless: tuple[str, ...]
    cell: Cell
    twin: Cell | None
    answer: Literal["right", "wrong"]
    faults: tuple[Fault, ...] | None
    key: str | None
    difficulty: Difficulty | None
    rating: float | None
    stuck: bool
    illustration: Illustration


class Warned(NamedTuple):
    text: str


class Noted(NamedTuple):
    text: str


GROUNDING = "grounding"


class Busy(NamedTuple):
    """What a long task is doing."""

    stage: str


class Failed(NamedTuple):
    error: TapaError


class CutShort(NamedTuple):
    status: Literal["timeout", "interrupted"]


Event = str | Found | Warned | Noted | Step | Option | Drawing | Busy | Failed | CutShort
"""A string is a solution, as `Solution.line`. Millions may come, so it has no class of its own."""


class _Progress:
    """What a task and its worker tell each other while the task has the floor."""

    memory_limit = 2 * 2**30
    count = 0
    stage = ""
    is_grounding = False


progress = _Progress()
