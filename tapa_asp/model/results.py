"""What every command finds. Tasks fill these fields by name, and JSON has the same names."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from .marks import Signature
from .messages import Message
from .notebook import Pictured
from .puzzle import Puzzle, Solution
from .shapes import Drawing

Status = Literal["unique", "multiple", "none", "solved", "timeout", "interrupted", "error"]
Method = Literal["sweep", "search"]
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
SYMMETRIES = ("none", "rotate", "mirror")


class Wishes(NamedTuple):
    """What a new puzzle is to be like."""

    symmetry: str = "none"
    difficulty: Difficulty | None = None
    max_clues: int | None = None
    question_marks: bool = False
    finishes: bool = False
    """Whether the clues and givens that are there stay."""
    design: str | None = None
    """A rule file that binds the generator and not the solver."""
    fewest_clues: bool = False

    @property
    def wants_no_spare_clue(self) -> bool:
        return self.symmetry == "none" and not self.difficulty


class Scope(NamedTuple):
    """Which solutions a question is about. Each field narrows what those before it leave."""

    where: tuple[str, ...] = ()
    """Rule bodies that must hold."""
    most: Signature | None = None
    fewest: Signature | None = None
    up_to_symmetry: bool = False

    @property
    def ranked_by(self) -> Signature | None:
        return self.most or self.fewest

    @property
    def rests_on_all(self) -> bool:
        """Whether it takes all solutions to tell if one belongs."""
        return bool(self.ranked_by or self.up_to_symmetry)


@dataclass(frozen=True)
class Result(Pictured):
    puzzle: Puzzle = field(repr=False)
    status: Status
    _: KW_ONLY
    count: int = 0
    complete: bool = False
    solutions: tuple[Solution, ...] = ()
    seconds: float = 0.0
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    error: str | None = None
    stats: Mapping[str, Any] | None = field(default=None, repr=False)
    drawings: tuple[Drawing, ...] = field(default=(), repr=False)
    method: Method | None = None
    shaded_in: tuple[tuple[int, ...], ...] | None = field(default=None, repr=False)
    seed: int | None = None
    """Set if the solutions are a sample."""
    scope: Scope = field(default=Scope(), repr=False)
    optimum: int | None = None
    symmetries: int | None = None
    by: Mapping[int, int] | None = None
    counted_by: Signature | None = field(default=None, repr=False)
    proved: bool | None = None
    """Whether no puzzle has fewer clues, if that was asked."""

    @property
    def cut_short(self) -> bool:
        return self.status in ("timeout", "interrupted")

    @property
    def has_failed(self) -> bool:
        """Whether its command is to say so by its exit code."""
        return self.status == "none"
