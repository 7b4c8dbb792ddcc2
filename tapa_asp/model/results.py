"""What the commands find. Tasks fill these fields by name, and JSON has the same names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from .board import Cell
from .items import Extra, Spot
from .marks import Mark, Part, Signature
from .messages import Message
from .notebook import Pictured
from .puzzle import Puzzle, Solution
from .shapes import Illustration

Status = Literal["unique", "multiple", "none", "solved", "timeout", "interrupted", "error"]
Method = Literal["sweep", "search"]
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
StepKind = Literal["wrong mark", "one clue", "rule", "clue and rules", "few clues", "case split"]
SYMMETRIES = ("none", "rotate", "mirror")
NOT_IN_JSON = {"json": False}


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


class Drawing(NamedTuple):
    """The atoms of one predicate in one solution, for `--show`."""

    name: str
    solution_number: int
    atoms: list[tuple[Any, ...]]


@dataclass(frozen=True)
class Result(Pictured):
    puzzle: Puzzle = field(repr=False)
    status: Status
    count: int = 0
    complete: bool = False
    solutions: tuple[Solution, ...] = ()
    seconds: float = 0.0
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    error: str | None = None
    stats: Mapping[str, Any] | None = field(default=None, repr=False)
    drawings: tuple[Drawing, ...] = field(default=(), repr=False)
    method: Method | None = field(default=None, kw_only=True)
    shaded_in: tuple[tuple[int, ...], ...] | None = field(default=None, repr=False, kw_only=True)
    seed: int | None = field(default=None, kw_only=True)
    """Set if the solutions are a sample."""
    scope: Scope = field(default=Scope(), repr=False, kw_only=True)
    optimum: int | None = field(default=None, kw_only=True)
    symmetries: int | None = field(default=None, kw_only=True)
    by: Mapping[int, int] | None = field(default=None, kw_only=True)
    counted_by: Signature | None = field(default=None, repr=False, kw_only=True)
    proved: bool | None = field(default=None, kw_only=True)
    """Whether no puzzle has fewer clues, if that was asked."""

    @property
    def cut_short(self) -> bool:
        return self.status in ("timeout", "interrupted")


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


class _StepFields(NamedTuple):
    kind: StepKind
    shade: tuple[Cell, ...]
    white: tuple[Cell, ...]
    clues: tuple[Cell, ...]
    rules: tuple[str, ...]
    text: str


class Step(_StepFields):
    """Programs may unpack a step into six values, so what only some variants have stands beside the tuple."""

    marks: tuple[Mark, ...] = ()
    ruled_out: tuple[Mark, ...] = ()
    extras: tuple[Extra, ...] = ()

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
