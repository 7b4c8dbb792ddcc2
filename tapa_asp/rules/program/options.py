"""The three things that decide which files a program has, beside the active variants."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ...model.marks import Signature
from ...model.puzzle import Puzzle
from ..files.rule_file import RuleFile
from .copies import Copy
from .variant import Variant

# asp/speed/large-grids.lp pays above so many cells, if the clues and their rings cover this share of them.
_LARGE_AREA = 50 * 50
_COVERED_SHARE = 0.7


class ConstraintMode(Enum):
    """What becomes of the rules that forbid something."""

    ENFORCED = auto()
    SWITCHABLE = auto()
    """Each holds only while a question switches it on."""
    SWITCHABLE_WITH_CELLS = auto()
    """Each is switchable, and also says at which cells it is broken."""
    DROPPED = auto()
    """The program keeps only the rules that the solution and the predicates in `reads` rest on."""
    ONLY_OF_THE_LAYOUT = auto()
    """The program keeps only the rules that rest on no shading and no clue, to invent regions or paths."""
    NOT_OF_CLUE_TEXTS = auto()
    """A variant's rules that only serve to judge what a clue says are left out, to draw a wall before its clues."""

    @property
    def are_switchable(self) -> bool:
        return self in (ConstraintMode.SWITCHABLE, ConstraintMode.SWITCHABLE_WITH_CELLS)


class SpeedRules(Enum):
    """Which files of asp/speed/ a program takes, of those that the rules allow."""

    ALL = auto()
    ADDED = auto()
    """None of them replaces a variant's own rules, since a person will look for those."""
    CITABLE = auto()
    """Only a variant's own speed rules that rest on no clue are taken, so that a hint can name all that they need."""
    NONE = auto()


class ProgramOptions(NamedTuple):
    """What a caller needs of a program. The default is a program that solves the puzzle."""

    tools: tuple[str, ...] = ()
    """These files of asp/tools/ are added."""
    changes: tuple[str, ...] = ()
    """The tools take these over from the base rules, as a variant does with off(Name)."""
    reads: tuple[Signature, ...] = ()
    """Python will look at these predicates, so the program must define them."""
    constraints: ConstraintMode = ConstraintMode.ENFORCED
    speed: SpeedRules = SpeedRules.ALL
    shown: Signature | None = None
    """A model shows this predicate in place of the solution."""
    assumed: tuple[Signature, ...] = ()
    """Every question fixes these choices, so they cannot make a solution come twice."""
    unused: tuple[Signature, ...] = ()
    """These predicates of the shipped files need not be grounded."""
    conditions: tuple[str, ...] = ()
    """Python will ask whether these rule bodies hold. Their predicates must be among `reads`."""
    finds_faults: bool = False
    """The program has the rules that report a misuse of a hook or of the library."""


class PuzzleTraits(NamedTuple):
    """All that the choice of files needs to know of a puzzle. Puzzles with equal traits share a program."""

    has_givens: bool = False
    has_holes: bool = False
    has_number: bool = False
    """Some clue has an item from 1 to 8."""
    is_large_and_covered: bool = False

    @classmethod
    def of(cls, puzzle: Puzzle) -> PuzzleTraits:
        alphabet = puzzle.conventions.alphabet
        items = (item for text in set(puzzle.clues.values()) for item in alphabet.items(text))
        area = puzzle.rows * puzzle.cols
        return cls(
            has_givens=bool(puzzle.givens or puzzle.given_marks),
            has_holes=bool(puzzle.board.holes),
            has_number=any(item in range(1, 9) for item in items),
            is_large_and_covered=area > _LARGE_AREA and len(puzzle.board.grown(puzzle.clues)) > _COVERED_SHARE * area,
        )


class Optimisations(NamedTuple):
    """What the shortcuts let a program use. The default is nothing, as under --plain."""

    fast_forms: Mapping[str, str] = {}
    """These map the name of a general file to that of the faster file that takes its place."""
    speed_files: tuple[RuleFile, ...] = ()
    may_skip_projection: bool = False
    copies: Mapping[Variant, Copy] = {}
    """Each of these variants holds all rules of a built-in one, and so may take its speed files."""
