"""What the commands find."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .board import Cell
from .puzzle import Puzzle, Solution

Status = Literal["unique", "multiple", "none", "solved", "timeout", "interrupted", "error"]
Difficulty = Literal["easy", "medium", "hard"]
StepKind = Literal["wrong mark", "one clue", "rule", "clue and rules", "few clues", "case split"]


class Drawing(NamedTuple):
    """The atoms of one predicate in one solution, for `--show`."""

    name: str
    solution_number: int
    atoms: list[tuple[Any, ...]]


@dataclass(frozen=True)
class Result:
    puzzle: Puzzle = field(repr=False)
    status: Status
    count: int = 0
    complete: bool = False
    solutions: tuple[Solution, ...] = ()
    seconds: float = 0.0
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    error: str | None = None
    stats: Mapping[str, float] | None = field(default=None, repr=False)
    drawings: tuple[Drawing, ...] = field(default=(), repr=False)

    @property
    def cut_short(self) -> bool:
        return self.status in ("timeout", "interrupted")

    def _repr_svg_(self) -> str:
        from ..present.pictures import notebook_svg

        return notebook_svg(self)


class Fault(NamedTuple):
    """A rule that an answer breaks, or that takes part in a clash."""

    rule: str
    description: str
    cells: tuple[Cell, ...] = ()
    detail: str = ""


class Suggestion(NamedTuple):
    """A clue to add to a puzzle with several solutions."""

    cell: Cell
    clue: str
    settles: bool


@dataclass(frozen=True)
class Report(Result):
    """What `check` finds. A field that does not apply is None."""

    common: tuple[str, ...] | None = None
    suggestion: Suggestion | None = None
    conflict: tuple[Cell, ...] | None = None
    conflict_rules: tuple[Fault, ...] | None = None
    redundant: tuple[Cell, ...] | None = None
    answer: Literal["right", "wrong"] | None = None
    faults: tuple[Fault, ...] | None = None
    key: str | None = None

    @property
    def sound(self) -> bool:
        return self.status == "unique" and self.answer != "wrong"


class Step(NamedTuple):
    kind: StepKind
    shade: tuple[Cell, ...]
    white: tuple[Cell, ...]
    clues: tuple[Cell, ...]
    rules: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Hints(Result):
    """What `hint` finds."""

    steps: tuple[Step, ...] = ()
    difficulty: Difficulty | None = None
    stuck: bool = False
    """A mark is wrong, or cells are open and nothing more follows."""
