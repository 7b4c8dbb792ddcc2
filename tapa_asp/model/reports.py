"""The results of the setter's tools. They are slow to define, and a plain solve does without them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .board import Cell
from .items import Extra, Spot
from .marks import Mark, Part, Signature
from .results import Difficulty, Result
from .shapes import Illustration

StepKind = Literal["wrong mark", "one clue", "rule", "clue and rules", "few clues", "case split"]
NOT_IN_JSON = {"json": False}


@dataclass(frozen=True)
class Illustrated(Result):
    illustration: Illustration = field(default_factory=Illustration)


@dataclass(frozen=True)
class Survey(Result):
    """What a set of rules reads, and the marks that it can make."""

    layers: tuple[str, ...] = ()
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Of the layers and sides that declare them."""
    params: Mapping[str, str] = field(default_factory=dict)
    """Each with what it may be."""
    has_sides: bool = False
    shades_clues: bool = False
    joins_cells: bool = False
    inventable: tuple[str, ...] = ()
    may_be_empty: tuple[str, ...] = ()
    """Layers that a puzzle must have, though they need hold nothing."""
    marks: tuple[Mark, ...] = ()
    shaded_marks: tuple[Signature, ...] = ()
    """The kinds that stand only in shaded cells."""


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
    common_marks: tuple[Mark, ...] | None = None
    open_marks: tuple[Mark, ...] | None = None
    conflict_extras: tuple[Extra, ...] | None = None
    redundant_extras: tuple[Extra, ...] | None = None
    needless: tuple[str, ...] | None = None

    @property
    def spare_spots(self) -> list[Spot]:
        return [*(self.redundant or ()), *(self.redundant_extras or ())]

    @property
    def clashing_spots(self) -> list[Spot]:
        return [*(self.conflict or ()), *(self.conflict_extras or ())]

    @property
    def sound(self) -> bool:
        return self.status == "unique" and self.answer != "wrong"

    @property
    def has_failed(self) -> bool:
        return not self.sound


class Option(NamedTuple):
    """A clue that leaves a solution."""

    clue: str
    status: Literal["unique", "multiple"]
    forced: int
    """The cells that have one colour in all solutions."""
    twin_clue: str | None = None


@dataclass(frozen=True)
class ClueOptions(Result):
    """What `options` finds, best first. The fields of a Result are those of the puzzle as it stands."""

    cell: Cell | None = None
    twin: Cell | None = None
    options: tuple[Option, ...] = ()

    @property
    def has_failed(self) -> bool:
        return not self.options


class Step(NamedTuple):
    """One deduction of a hint."""

    kind: StepKind
    text: str
    shade: tuple[Cell, ...] = ()
    white: tuple[Cell, ...] = ()
    marks: tuple[Mark, ...] = ()
    ruled_out: tuple[Mark, ...] = ()
    clues: tuple[Cell, ...] = ()
    extras: tuple[Extra, ...] = ()
    rules: tuple[str, ...] = ()

    @property
    def parts(self) -> dict[Part, bool]:
        holding: tuple[Part, ...] = (*self.shade, *self.marks)
        return {part: part in holding for part in holding + self.white + self.ruled_out}


@dataclass(frozen=True)
class Hints(Result):
    """What `hint` finds."""

    steps: tuple[Step, ...] = ()
    difficulty: Difficulty | None = None
    stuck: bool = field(default=False, metadata=NOT_IN_JSON)
    """A mark is wrong, or cells are open and nothing more follows."""
    rating: float | None = None

    @property
    def has_failed(self) -> bool:
        return self.stuck or self.status == "none"
