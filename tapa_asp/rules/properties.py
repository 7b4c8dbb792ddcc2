"""The properties of a rule set that shortcuts rest on. Each is read off the active rule files."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto

from .optimising import Optimiser, changes_to
from .program.dependencies import Predicate
from .program.program import Program
from .program.rule_set import RuleSet
from .program.variant import Variant
from .vocabulary import (
    ABOUT_A_CLUE,
    CLUE_TEXT,
    EXTEND,
    HOLE,
    LAYER,
    MEANING,
    OFF,
    ONE_GRID,
    OUTSIDE,
    PARAM_ITEM,
    PATH,
    STATIC,
    TOKEN_PART,
)

_OF_THE_PUZZLE = {*STATIC, LAYER, OUTSIDE, HOLE, PARAM_ITEM, PATH, TOKEN_PART, ("clue_text", 3)}
_MEANING_HOOKS = {name for name, _ in MEANING}


class Property(Enum):
    """Something that holds of classic Tapa, and that a rule file may take away."""

    UNEDITED = auto()
    """The files in asp/ have the rules for which the shortcuts were proved."""
    NO_FREE_HELPERS = auto()
    """A solution has just one model, since the shading and the marks decide every other atom."""
    OPEN_CLUES = auto()
    """The clues may be left open while grounding, and the solutions stay the same."""
    MONOTONE = auto()
    """A clue only forbids, so to erase one keeps every solution."""
    DERIVABLE_CLUES = auto()
    """The text of a true clue can be read off a solution."""
    LOCAL_CLUES = auto()
    """A clue is one fixed condition on the eight cells round it, wherever it stands and whatever else does."""
    ONLY_CLUES_IN_CELLS = auto()
    """There are no outside clues, and no entries of a layer that count as clues."""
    EDGE_IS_LIKE_WHITE = auto()
    """No rule can tell the edge of the grid from white cells."""


class Properties:
    """Finds out which properties a rule set has. In doubt, it lacks one."""

    def __init__(self, rules: RuleSet, optimiser: Optimiser, solving_program: Callable[[], Program]) -> None:
        self._rules = rules
        self._optimiser = optimiser
        self._solving_program = solving_program
        self._reasons: dict[Property, str | None] = {}

    def reason_against(self, wanted: Property) -> str | None:
        """Return why the rules lack a property, or None if they have it."""
        if wanted not in self._reasons:
            find_reasons = {
                Property.UNEDITED: self._edits,
                Property.NO_FREE_HELPERS: self._free_helpers,
                Property.OPEN_CLUES: self._against_open_clues,
                Property.MONOTONE: self._against_monotone,
                Property.DERIVABLE_CLUES: self._against_derivable_clues,
                Property.LOCAL_CLUES: self._against_local_clues,
                Property.ONLY_CLUES_IN_CELLS: self._clues_beside_cells,
                Property.EDGE_IS_LIKE_WHITE: self._views_of_the_edge,
            }[wanted]
            self._reasons[wanted] = next(find_reasons(), None)
        return self._reasons[wanted]

    def _edits(self) -> Iterator[str]:
        for name in self._optimiser.edited_files:
            yield f"{name}.lp is edited"

    def _free_helpers(self) -> Iterator[str]:
        if not self._solving_program().has_one_model_per_solution:
            yield "a helper is free to choose"

    def _against_open_clues(self) -> Iterator[str]:
        # An #external exists if its condition might hold and no rule might derive it. So it matters what is known.
        known = STATIC if self._rules.placeables else {*STATIC, LAYER}
        if self._rules.below_externals & (self._rules.words_used - known):
            yield "an #external rests on the shading or the clues"

    def _against_monotone(self) -> Iterator[str]:
        variants = self._rules.variants
        yield from self._readers({*ABOUT_A_CLUE, *MEANING, OUTSIDE}, "the clues", variants)
        yield from changes_to(("clues", "means"), variants)
        yield from self._files_with_own_items()

    def _against_derivable_clues(self) -> Iterator[str]:
        # A file that gives the true items of a clue has said how to read them off.
        others = [variant for variant in self._rules.variants if "true_item" not in variant.changes]
        for variant in others:
            if variant.has_own_spelling:
                yield f"{variant.name} has its own spelling"
        yield from self._readers(CLUE_TEXT | MEANING, "what clues say", others)
        yield from changes_to(("clues", "means"), others)
        if self._rules.shares_clues:
            yield "a clue holds in several grids"

    def _against_local_clues(self) -> Iterator[str]:
        variants = self._rules.variants
        yield from self._readers(ABOUT_A_CLUE, "the clues", variants)
        # This fast form is the one that knows only the usual ring.
        if reason := self._optimiser.reason_against_form("clues/square", "clues/general"):
            yield reason
        yield from changes_to(("counted", "clues", ONE_GRID), variants)
        for variant in variants:
            if any(file.header.form for file in variant.files):
                yield f"{variant.name} has its own spelling"
        # Clue cells are white always or never, and not under some condition.
        if not any(variant.always_replaces("white_clues") for variant in variants):
            yield from changes_to(("white_clues",), variants)
        if not self._has_fixed_meanings():
            yield "what a clue means rests on a choice or on the puzzle"

    def _has_fixed_meanings(self) -> bool:
        if self._rules.words_used.isdisjoint(MEANING) and self._rules.changes.isdisjoint(_MEANING_HOOKS):
            return True
        dependencies = self._solving_program().dependencies
        below = dependencies.below([("allows", 9)])
        return below.isdisjoint(_OF_THE_PUZZLE) and dependencies.are_fixed(below)

    def _clues_beside_cells(self) -> Iterator[str]:
        yield from self._readers({OUTSIDE}, "outside clues", self._rules.variants)
        yield from self._files_with_own_items()

    def _views_of_the_edge(self) -> Iterator[str]:
        """Only a file that does nothing but say what the items of a clue mean is sure not to see the edge."""
        for variant in self._rules.variants:
            other_words = self._rules.words_used_by(variant) - {*MEANING, OFF, EXTEND}
            if other_words or variant.answers or variant.changes - _MEANING_HOOKS:
                yield f"{variant.name} may tell the edge of the grid from white cells"

    def _readers(self, words: Collection[Predicate], what: str, variants: Sequence[Variant]) -> Iterator[str]:
        for variant in variants:
            if not self._rules.words_used_by(variant).isdisjoint(words):
                yield f"{variant.name} reads {what}"

    def _files_with_own_items(self) -> Iterator[str]:
        for file in self._rules.files:
            if file.header.placeables:
                yield f"{file.name} has items of its own"
