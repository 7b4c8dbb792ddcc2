"""The result that every command has, and the settings that say what a command is to look for."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple, NotRequired, TypedDict, TypeVar, get_args

from .board import Cell
from .marks import Signature
from .messages import Message
from .notebook import Pictured
from .puzzle import Puzzle, Solution
from .shapes import Drawing

Status = Literal["unique", "multiple", "none", "solved", "timeout", "interrupted", "error"]
Method = Literal["sweep", "search"]
Difficulty = Literal["easy", "medium", "hard", "extreme"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
SYMMETRIES = ("none", "rotate", "mirror")


class GeneratorOptions(NamedTuple):
    """What a setter asks of the puzzle that `generate` makes."""

    symmetry: str = "none"
    difficulty: Difficulty | None = None
    max_clues: int | None = None
    question_marks: bool = False
    finishes: bool = False
    """Whether the clues and givens that the puzzle already has must stay."""
    design: str | None = None
    """The path of a rule file that the generator must obey, though it is no rule of the puzzle."""
    fewest_clues: bool = False
    minimal: bool = False
    """Whether no clue may be spare, however hard that makes the puzzle."""
    break_in: Cell | None = None
    """The cell of the only clue that decides something by itself on the empty grid."""
    uses: Mapping[str, int] = {}
    """For a technique or a rule, the fewest steps of the path that must use it."""


class Scope(NamedTuple):
    """Says which solutions a question is about. Each field narrows the solutions that the fields before it leave."""

    where: tuple[str, ...] = ()
    """The rule bodies that must hold in a solution."""
    most: Signature | None = None
    """If this is set, only the solutions with the most atoms of this predicate count."""
    fewest: Signature | None = None
    """If this is set, only the solutions with the fewest atoms of this predicate count."""
    up_to_symmetry: bool = False
    """Whether solutions that differ only by a rotation or a reflection count as one."""

    @property
    def ranked_by(self) -> Signature | None:
        """The predicate whose number of atoms is to be greatest or least, if there is one."""
        return self.most or self.fewest

    @property
    def rests_on_all(self) -> bool:
        """Whether a solution must be compared with the others to tell if it is in the scope."""
        return bool(self.ranked_by or self.up_to_symmetry)


class Statistics(TypedDict):
    """The size of the ground program, the effort of the search, and the time of each stage, as JSON has them."""

    atoms: int
    rules: int
    choices: int
    conflicts: int
    rules_seconds: float
    translate_seconds: float
    ground_seconds: float
    solve_seconds: float
    shortcuts: dict[str, str]
    """Each shortcut has "on", or "off" and the reason."""
    method: NotRequired[Method]
    states: NotRequired[int]
    """The sweep held at most so many states at once."""
    no_sweep: NotRequired[str]
    """This says why there was no sweep."""


@dataclass(frozen=True)
class Result(Pictured):
    """What a command found out about one puzzle. The JSON output has the same names, and docs/api.md explains them."""

    puzzle: Puzzle = field(repr=False)
    status: Status = "interrupted"
    """The default is for a result that its task is still working on."""
    _: KW_ONLY
    count: int = 0
    complete: bool = False
    """Whether `count` is the number of all solutions, and not just of those found so far."""
    solutions: tuple[Solution, ...] = ()
    seconds: float = 0.0
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    error: str | None = None
    stats: Statistics | None = field(default=None, repr=False)
    drawings: tuple[Drawing, ...] = field(default=(), repr=False)
    method: Method | None = None
    shaded_in: tuple[tuple[int, ...], ...] | None = field(default=None, repr=False)
    """For each cell, by rows, the number of solutions in which it is shaded."""
    seed: int | None = None
    """The seed of the sample, if the solutions are one."""
    scope: Scope = field(default=Scope(), repr=False)
    optimum: int | None = None
    """The greatest or least number of atoms, if the scope asks for one."""
    symmetries: int | None = None
    by: Mapping[int, int] | None = None
    """For each number of atoms of the predicate `counted_by`, the number of solutions that have so many."""
    counted_by: Signature | None = field(default=None, repr=False)
    proved: bool | None = None
    """Whether no puzzle has fewer clues, if that was asked."""
    unmet: tuple[str, ...] | None = None
    """The options that a generated puzzle fails. It can fail some only if the work was cut short."""

    @property
    def cut_short(self) -> bool:
        """Whether the time limit or the user ended the work before it was done."""
        return self.status in ("timeout", "interrupted")

    @property
    def has_failed(self) -> bool:
        """Whether the command is to end with the exit code for a failure."""
        return self.status == "none"

    @property
    def has_wrong_answer(self) -> bool:
        """Whether the answer that came with the puzzle was checked, and is wrong."""
        return False


SomeResult = TypeVar("SomeResult", bound=Result)
