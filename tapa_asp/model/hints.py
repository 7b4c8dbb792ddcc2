"""What `hint` finds: steps, and the cases by which a step argues. docs/commands.md describes their fields."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from .board import Cell
from .items import Extra
from .marks import Mark, Variable
from .results import Difficulty, Result

StepKind = Literal["wrong mark", "one clue", "rule", "clue and rules", "few clues", "case split"]
Reason = Literal["clue", "pool", "connection", "rule", "cases", "search"]
Technique = Literal[
    "only way",
    "overlap",
    "no fit",
    "pool",
    "way out",
    "cut off",
    "full",
    "needs all",
    "rule",
    "dead end",
    "corridor",
    "touching clues",
    "what if",
    "search",
]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """Gives values to some cells and marks."""

    shade: tuple[Cell, ...] = ()
    white: tuple[Cell, ...] = ()
    marks: tuple[Mark, ...] = ()
    ruled_out: tuple[Mark, ...] = ()

    @property
    def variables(self) -> dict[Variable, bool]:
        """The cells and marks, each with whether it is shaded or holds."""
        decided: dict[Variable, bool] = {}
        for variable in self.shade + self.marks:
            decided[variable] = True
        for variable in self.white + self.ruled_out:
            decided.setdefault(variable, False)
        return decided


@dataclass(frozen=True, kw_only=True)
class Step(Assignment):
    """One deduction of a hint. Its assignment is what it decides."""

    kind: StepKind
    text: str
    """For a step with cases, this sums them up. Each case and each of its steps has a text of its own."""
    clues: tuple[Cell, ...] = ()
    extras: tuple[Extra, ...] = ()
    rules: tuple[str, ...] = ()
    reason: Reason | None = None
    """A step that points out a wrong mark has no reason and no technique."""
    technique: Technique | None = None
    cells: tuple[Cell, ...] = ()
    """These are the cells to look at: the ring, the block, the row, or the group that is shut in."""
    cases: tuple["Case", ...] = ()
    effort: int | None = 0
    """This counts the simple steps in all the cases, nested ones too. It is None for a search."""
    contradiction: bool = False
    """This is true of the last step of a case, which decides nothing."""

    def added_to(self, hints: "Hints") -> "Hints":
        return replace(hints, steps=(*hints.steps, self))


@dataclass(frozen=True, kw_only=True)
class Case(Assignment):
    """One way to go against a step. Its assignment is what it supposes, and its last step is a contradiction."""

    text: str
    """This is the supposition in words, such as "Suppose that r5c3 is white." """
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Hints(Result):
    """What `hint` finds."""

    steps: tuple[Step, ...] = ()
    difficulty: Difficulty | None = None
    stuck: bool = False
    """Whether the answer so far has a mistake, or cells are open and nothing more follows."""
    rating: float | None = None

    @property
    def has_failed(self) -> bool:
        return self.stuck or self.status == "none"
