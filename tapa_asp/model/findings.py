"""What the workbench finds out about rule files. The JSON output has the same names."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeVar

from .messages import Message
from .puzzle import Puzzle
from .reports import Fault

Relation = Literal["same", "stricter", "looser", "different", "not same", "undecided"]
"""The last two are the verdicts of a comparison that left something out, with and without a difference."""
Ending = Literal["done", "timeout", "interrupted", "error"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """Every result of the workbench has these fields."""

    status: Ending = "interrupted"
    """The default is for a finding that its task is still working on."""
    complete: bool = False
    seconds: float = 0.0
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    error: str | None = None
    count: int = field(default=0, repr=False)
    """What the task had counted at its end. A profile counts the ground rules of the statements under way."""


SomeFinding = TypeVar("SomeFinding", bound=Finding)


def name_of(puzzle: Puzzle) -> str:
    """Return the name that a comparison gives to the rules of this puzzle."""
    return " + ".join(puzzle.variants) or "classic"


class Difference(NamedTuple):
    """One set of rules accepts the answer of this puzzle, and the other refuses it."""

    puzzle: Puzzle
    """The puzzle is under the rules that accept its answer."""
    text: str
    is_of_first: bool
    faults: tuple[Fault, ...]


@dataclass(frozen=True, kw_only=True)
class Comparison(Finding):
    """This says how two sets of rules differ, and how far that is proved."""

    first: str = ""
    second: str = ""
    relation: Relation | None = None
    """This says what the second is to the first. It is None if the run was cut short."""
    only_first: str | None = None
    only_second: str | None = None
    sizes: tuple[str, ...] = ()
    """These sizes are done."""
    clues: tuple[str, ...] = ()
    """These clues are covered, even if `left_out` names the others."""
    fixed: tuple[str, ...] = ()
    """The verdict holds only for the values that the user gave to these inputs."""
    left_out: tuple[str, ...] = ()
    """A further difference may lie in any of these."""
    differences: tuple[Difference, ...] = ()


class Cost(NamedTuple):
    """One statement takes this many ground rules and this long to ground."""

    file: str
    line: int
    rules: int
    seconds: float
    text: str
    finished: bool = True

    def added_to(self, profile: "Profile") -> "Profile":
        return replace(profile, costs=(*profile.costs, self))


@dataclass(frozen=True, kw_only=True)
class Profile(Finding):
    """This says what each statement of a program costs to ground."""

    costs: tuple[Cost, ...] = field(default=(), repr=False)
    """These are the finished statements, in the order of grounding."""
    under_way: tuple[Cost, ...] = field(default=(), repr=False)

    @property
    def statements(self) -> tuple[Cost, ...]:
        """Return any statements that never finished, and then the others with the largest first."""
        seconds_left = max(self.seconds - sum(cost.seconds for cost in self.costs), 0)
        unfinished = [cost._replace(rules=self.count, seconds=round(seconds_left, 6)) for cost in self.under_way]
        finished = sorted(self.costs, key=lambda cost: (-cost.rules, cost.file, cost.line))
        return (*unfinished, *finished)


class Spare(NamedTuple):
    """Every example still passes without this rule."""

    file: str
    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Coverage(Finding):
    """This says which rules of a file its examples do not need."""

    tried: int = 0
    uncovered: tuple[Spare, ...] = ()
