"""The results of the setter's tools.

They are apart from results.py because dataclasses are slow to define, and `tapa solve` needs none of these.
"""

from bisect import insort
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .board import Cell
from .items import Extra, Spot
from .marks import Mark, Signature
from .results import Result
from .shapes import Illustration


@dataclass(frozen=True)
class Illustrated(Result):
    """What the rule files draw for a puzzle."""

    illustration: Illustration = field(default_factory=Illustration)


@dataclass(frozen=True)
class IllustratedEach(Result):
    """What the rule files draw under each of several answers."""

    illustrations: Sequence[Illustration] = ()


@dataclass(frozen=True)
class Survey(Result):
    """What a set of rules reads, and the marks that it can make."""

    layers: tuple[str, ...] = ()
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The values that a setter may place, for each layer and side that declares them."""
    params: tuple[str, ...] = ()
    has_sides: bool = False
    """Whether the rules read outside clues."""
    shades_clues: bool = False
    joins_cells: bool = False
    inventable: tuple[str, ...] = ()
    may_be_empty: tuple[str, ...] = ()
    """The layers that a puzzle must have, though they need hold nothing."""
    marks: tuple[Mark, ...] = ()
    shaded_marks: tuple[Signature, ...] = ()
    """The kinds of mark that stand only in shaded cells."""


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
    """Whether the puzzle has only one solution with this clue."""


@dataclass(frozen=True)
class Report(Result):
    """What `check` finds. A field that does not apply is None. The fields have the names that the JSON has."""

    common: tuple[str, ...] | None = None
    """This has a row of text for each row: # or . where all solutions agree, and ? elsewhere."""
    suggestion: Suggestion | None = None
    conflict: tuple[Cell, ...] | None = None
    """With no solution, the clues and givens in these cells clash."""
    conflict_rules: tuple[Fault, ...] | None = None
    """These rules take part in the clash."""
    redundant: tuple[Cell, ...] | None = None
    """With one solution, any one of the clues in these cells is spare."""
    answer: Literal["right", "wrong"] | None = None
    """This says whether the puzzle's stored answer obeys the rules."""
    faults: tuple[Fault, ...] | None = None
    """A wrong answer breaks these rules."""
    key: str | None = None
    """This is the answer key of the rows and columns that were asked for."""
    common_marks: tuple[Mark, ...] | None = None
    """All solutions have these marks."""
    open_marks: tuple[Mark, ...] | None = None
    """Some solutions have these marks, and others do not."""
    conflict_extras: tuple[Extra, ...] | None = None
    """These outside clues and entries of layers take part in the clash."""
    redundant_extras: tuple[Extra, ...] | None = None
    """These outside clues and entries of layers are spare."""
    needless: tuple[str, ...] | None = None
    """Without any one of these variants, the puzzle has the same single solution."""
    key_lines: tuple[str, ...] | None = None
    """The key has one part for each of these lines, such as r2 and c5."""
    key_rule: str | None = None
    """This says in words what the key reads, if a rule file has it read something else than the shaded runs."""

    @property
    def spare_spots(self) -> list[Spot]:
        """The spots of the items that the puzzle can do without."""
        return _spots(self.redundant, self.redundant_extras)

    @property
    def clashing_spots(self) -> list[Spot]:
        """The spots of the items that together leave no solution."""
        return _spots(self.conflict, self.conflict_extras)

    @property
    def sound(self) -> bool:
        """Whether the puzzle has just one solution, and comes with no wrong answer."""
        return self.status == "unique" and not self.has_wrong_answer

    @property
    def has_wrong_answer(self) -> bool:
        return self.answer == "wrong"

    @property
    def has_failed(self) -> bool:
        return not self.sound


def _spots(cells: tuple[Cell, ...] | None, extras: tuple[Extra, ...] | None) -> list[Spot]:
    spots: list[Spot] = []
    spots += cells or ()
    spots += extras or ()
    return spots


class Option(NamedTuple):
    """A clue that could stand in a cell and leave at least one solution."""

    clue: str
    status: Literal["unique", "multiple"]
    forced: int
    """The number of cells that have one colour in all solutions."""
    twin_clue: str | None = None
    """The clue that goes with it in the symmetric cell, if a symmetry was asked for."""

    def added_to(self, found: "ClueOptions") -> "ClueOptions":
        """Put this option in its place. Those that leave one solution come first, and then those that force most."""
        options = list(found.options)
        insort(options, self, key=lambda option: (option.status != "unique", -option.forced))
        return replace(found, options=tuple(options))


@dataclass(frozen=True)
class ClueOptions(Result):
    """What `options` finds, best first. The fields of a Result are those of the puzzle as it stands."""

    cell: Cell | None = None
    twin: Cell | None = None
    options: tuple[Option, ...] = ()

    @property
    def has_failed(self) -> bool:
        return not self.options
