"""What a task reports. Whatever it has reported stands, even if the task is cut short."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from .board import Cell, Extra
from .errors import TapaError
from .puzzle import Puzzle
from .results import Difficulty, Drawing, Fault, Step, Suggestion


class Found(TypedDict, total=False):
    """Fields of the result. A later value replaces an earlier one."""

    puzzle: Puzzle
    count: int
    complete: bool
    seconds: float
    stats: Mapping[str, float]
    common: tuple[str, ...]
    common_marks: tuple[str, ...]
    open_marks: tuple[str, ...]
    suggestion: Suggestion | None
    conflict: tuple[Cell, ...]
    conflict_extras: tuple[Extra, ...]
    conflict_rules: tuple[Fault, ...]
    redundant: tuple[Cell, ...]
    redundant_extras: tuple[Extra, ...]
    answer: Literal["right", "wrong"]
    faults: tuple[Fault, ...] | None
    key: str | None
    difficulty: Difficulty | None
    stuck: bool


class Warned(NamedTuple):
    text: str


class Noted(NamedTuple):
    text: str


class Failed(NamedTuple):
    error: TapaError


class CutShort(NamedTuple):
    status: Literal["timeout", "interrupted"]


Event = str | Found | Warned | Noted | Step | Drawing | Failed | CutShort
"""A string is a solution, as `Solution.line`. Millions may come, so it has no class of its own."""


class _Progress:
    """What a worker can tell of its task while clingo has the floor."""

    count = 0
    is_grounding = False


progress = _Progress()
