"""What the workbench finds out about rule files. Tasks fill these fields by name, and JSON has the same names."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .messages import Message
from .puzzle import Puzzle
from .reports import NOT_IN_JSON, Fault

Relation = Literal["same", "stricter", "looser", "different"]
Ending = Literal["done", "timeout", "interrupted", "error"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    status: Ending
    complete: bool = False
    seconds: float = 0.0
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    error: str | None = None


class Difference(NamedTuple):
    """A puzzle with an answer that one set of rules accepts and the other refuses."""

    puzzle: Puzzle
    """Under the rules that accept it."""
    text: str
    is_of_first: bool
    faults: tuple[Fault, ...]


@dataclass(frozen=True, kw_only=True)
class Comparison(Finding):
    first: str = ""
    second: str = ""
    relation: Relation | None = None
    """What the second is to the first. None until that is proved."""
    only_first: str | None = None
    only_second: str | None = None
    sizes: tuple[str, ...] = ()
    """Those that are settled."""
    clues: tuple[str, ...] = ()
    differences: tuple[Difference, ...] = field(default=(), metadata=NOT_IN_JSON)


class Cost(NamedTuple):
    file: str
    line: int
    rules: int
    seconds: float
    text: str
    finished: bool = True


@dataclass(frozen=True, kw_only=True)
class Profile(Finding):
    costs: tuple[Cost, ...] = field(default=(), repr=False, metadata=NOT_IN_JSON)
    """In the order of grounding."""
    under_way: tuple[Cost, ...] = field(default=(), repr=False, metadata=NOT_IN_JSON)
    count: int = field(default=0, repr=False, metadata=NOT_IN_JSON)
    """The ground rules so far of those under way."""

    @property
    def statements(self) -> tuple[Cost, ...]:
        """Any that never finished, and then the largest first."""
        seconds = max(self.seconds - sum(cost.seconds for cost in self.costs), 0)
        unfinished = (cost._replace(rules=self.count, seconds=round(seconds, 6)) for cost in self.under_way)
        return (*unfinished, *sorted(self.costs, key=lambda cost: (-cost.rules, cost.file, cost.line)))


class Spare(NamedTuple):
    """A rule that no example misses."""

    file: str
    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Coverage(Finding):
    tried: int = 0
    uncovered: tuple[Spare, ...] = ()
