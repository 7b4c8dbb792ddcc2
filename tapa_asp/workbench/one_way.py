"""Asks, for one board, whether the other set of rules accepts all that one accepts, and says what it left out.

Some inputs have too many values to try. A proof still covers such an input if it does without every rule that rests
on it. So that is tried first, and for the texts of clues too, since it makes the ground program far smaller.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..model.items import Item
from ..model.marks import Signature
from ..rules.shortcuts import shortcuts_for
from ..solver.ground.program import Literal
from .candidates import Candidates
from .copying import any_of
from .equal_helpers import equal_helpers
from .inclusion import Inclusion
from .inputs import CLUE_TEXTS, HOLES, Input
from .open_puzzle import Choice, Hole, OpenProblem, Setting
from .readers import Reader
from .sharing import Sharing, find_sharing
from .sides import Side
from .witnesses import Witness, find_answer, shrink

# So many texts of clues are grounded nearly as fast as the likely ones alone.
_FEW_TEXTS = 200
_RUN: Signature = ("run", 4)


class OneWayResult(NamedTuple):
    """This is what one way of a comparison comes to on one board."""

    witness: Witness | None = None
    left_out: frozenset[Input] = frozenset()
    """If there is no witness, one may still exist for a value of these inputs that was not tried."""
    clue_texts: frozenset[str] = frozenset()


class _SideKey(NamedTuple):
    reader: Reader
    items: tuple[Item, ...]
    settings: tuple[Setting, ...]
    has_holes: bool
    pins_runs: bool


class Board:
    """This keeps the groundings on one board, since both ways of a comparison mostly need the same."""

    def __init__(self, *, is_fixed: bool, with_marks: bool) -> None:
        self.is_fixed = is_fixed
        self.with_marks = with_marks
        self._sides: dict[_SideKey, Side] = {}

    def side(
        self,
        reader: Reader,
        items: Iterable[Item],
        settings: Iterable[Setting],
        *,
        has_holes: bool,
        pins_runs: bool = False,
    ) -> Side:
        key = _SideKey(reader, tuple(items), tuple(settings), has_holes, pins_runs)
        if key not in self._sides:
            assert reader.problem
            problem = reader.problem.choosing(reader.read_settings(key.settings), holes=has_holes)
            read_items = {item: reader.read_item(item) or item for item in key.items}
            if pins_runs:
                # The fast forms meet a clue without measuring its runs.
                plain = problem.with_shortcuts(shortcuts_for(problem.puzzle.rule_files, plain=True))
                self._sides[key] = Side(plain, read_items, pinned=[_RUN])
            else:
                self._sides[key] = Side(problem, read_items)
        return self._sides[key]

    def only_accepted_by(self, one: Reader, other: Reader) -> OneWayResult:
        """Look for an answer that `one` accepts and `other` refuses."""
        if one.problem is None:
            return OneWayResult()
        return _OneWay(self, one, other, one.problem).result()


class _OneWay:
    """This is the search for an answer that `one` accepts and `other` refuses."""

    def __init__(self, board: Board, one: Reader, other: Reader, problem: OpenProblem) -> None:
        self._board = board
        self._one = one
        self._other = other
        self._candidates = Candidates(one, other, problem, is_board_fixed=board.is_fixed)
        self._texts = set(self._candidates.usual_texts)
        self._left_out = self._candidates.read_differently()
        self._equal_helpers: set[Signature] = set()
        self._common_settings = list(other.read_settings(self._candidates.settings))

    def result(self) -> OneWayResult:
        if self._candidates.is_empty:
            return OneWayResult(left_out=frozenset(self._candidates.sampled_parameters))
        witness = self._witness()
        return OneWayResult(witness, frozenset(self._left_out), frozenset(self._texts))

    def _witness(self) -> Witness | None:
        rules_may_differ = self._has_common_puzzle() and not self._holds_for_any_clues()
        if not (rules_may_differ or self._may_refuse_input()):
            return None
        # A difference is found far sooner among the likely clues, if there are many others.
        texts = self._candidates.all_texts
        if len(texts) > _FEW_TEXTS:
            likely = self._candidates.likely_texts
            witness = self._smallest_witness(*self._sides(likely)) if rules_may_differ else None
            witness = witness or self._refused_as_input(likely)
            if witness:
                self._texts |= likely
                return witness
        self._texts |= texts
        witness = self._refused_by_a_rule(texts) if rules_may_differ else None
        return witness or self._refused_as_input(texts)

    def _has_common_puzzle(self) -> bool:
        """Tell whether `other` reads the board, and some candidate value of each parameter."""
        readable = {setting.name for setting in self._common_settings}
        return self._other.problem is not None and all(x.name in readable for x in self._candidates.settings)

    def _may_refuse_input(self) -> bool:
        """Tell whether there may be a candidate that only `one` can read."""
        if self._other.problem is None or self._one.alphabet != self._other.alphabet:
            return True
        return self._any_unreadable(self._candidates.extras)

    def _holds_for_any_clues(self) -> bool:
        """Try a proof that does not rest on what the clues say, for which one candidate in each cell is enough."""
        if self._one.alphabet != self._other.alphabet:
            return False
        one, other = self._sides(self._candidates.usual_texts[:1])
        uncovered = self._uncovered(one, other) | {CLUE_TEXTS}
        self._equal_helpers = equal_helpers(one, other, uncovered)
        sharing = find_sharing(one, other, self._equal_helpers)
        needed = self._needed(one, other, sharing)
        if CLUE_TEXTS in needed:
            return self._holds_with_the_same_runs()
        if not self._holds_without(uncovered - needed, one, other, sharing):
            return False
        self._left_out |= uncovered & needed
        return True

    def _holds_with_the_same_runs(self) -> bool:
        """Try to prove that `other` accepts each answer with the same runs round each clue, whatever that says.

        That is enough if the sides only measure the runs in different ways, and match them with the clue alike.
        """
        one, other = self._sides(self._candidates.usual_texts[:1], pins_runs=True)
        # Runs that rest on themselves could be taken to be alike only because they are taken to be.
        if _rests_on_itself(_RUN, one) or _rests_on_itself(_RUN, other):
            return False
        sharing = find_sharing(one, other, [_RUN])
        needed = self._needed(one, other, sharing) | one.input_use.under([_RUN]) | other.input_use.under([_RUN])
        ignored = self._uncovered(one, other) | {CLUE_TEXTS}
        if not needed.isdisjoint(ignored):
            return False
        return Inclusion(one, other, sharing, with_marks=self._board.with_marks, ignored=ignored).witness() is None

    def _refused_by_a_rule(self, texts: Iterable[str]) -> Witness | None:
        """Look among the puzzles with these clues that both sides can read."""
        one, other = self._sides(texts)
        sharing = find_sharing(one, other, self._equal_helpers)
        uncovered = self._uncovered(one, other)
        ignored = uncovered - self._needed(one, other, sharing)
        if ignored and self._holds_without(ignored, one, other, sharing):
            self._left_out |= uncovered - ignored
            return None
        self._left_out |= uncovered
        return self._smallest_witness(one, other)

    def _smallest_witness(self, one: Side, other: Side) -> Witness | None:
        sharing = find_sharing(one, other, self._equal_helpers)
        if sharing.other.is_whole:
            return None
        return Inclusion(one, other, sharing, with_marks=self._board.with_marks).smallest_witness()

    def _refused_as_input(self, texts: Iterable[str]) -> Witness | None:
        """Look for an answer to a puzzle with these clues that only `one` can read."""
        candidates = self._candidates
        items = _without_respellings([*candidates.extras, *candidates.clues(texts)], [self._one])
        if self._other.problem and not self._any_unreadable(items):
            return None
        side = self._board.side(self._one, items, candidates.settings, has_holes=candidates.has_holes)
        demands = [side.in_force(side.rules_without(()))]
        if self._other.problem:
            unreadable = [literal for choice, literal in side.choices.items() if not self._is_readable(choice)]
            demands.append(any_of(side.solver.grounding, unreadable))

        def search(assumptions: Sequence[Literal], budget: int | None) -> Witness | None:
            return find_answer(side, [*demands, *assumptions], budget)

        witness = search([], None)
        if witness is None:
            self._left_out |= self._uncovered(side)
            return None
        return shrink(witness, side, search)

    def _any_unreadable(self, items: Iterable[Item]) -> bool:
        """Tell whether `other` refuses one of these items, or a hole or a setting that is a candidate."""
        if self._candidates.has_holes and not self._other.takes_holes:
            return True
        choices: list[Choice] = [*self._candidates.settings, *items]
        return not all(map(self._is_readable, choices))

    def _is_readable(self, choice: Choice) -> bool:
        if isinstance(choice, Hole):
            return self._other.takes_holes
        if isinstance(choice, Setting):
            return choice in self._common_settings
        return self._other.read_item(choice) is not None

    def _sides(self, texts: Iterable[str], *, pins_runs: bool = False) -> tuple[Side, Side]:
        """Return both sides with these clues as candidates, and with all else that both can read."""
        candidates = self._candidates
        readable = filter(self._is_readable, [*candidates.extras, *candidates.clues(texts)])
        items = _without_respellings(readable, [self._one, self._other])
        has_holes = candidates.has_holes and self._other.takes_holes
        one = self._board.side(self._one, items, self._common_settings, has_holes=has_holes, pins_runs=pins_runs)
        other = self._board.side(self._other, items, self._common_settings, has_holes=has_holes, pins_runs=pins_runs)
        return one, other

    def _uncovered(self, *sides: Side) -> set[Input]:
        """Return the inputs that a rule of these sides rests on, and of which some values are no candidates."""
        read = {HOLES}
        for side in sides:
            read = read.union(*side.input_use.by_rule.values())
        return {found for found in read if not self._candidates.is_covered(found)}

    def _needed(self, one: Side, other: Side, sharing: Sharing) -> set[Input]:
        """Return the inputs that no proof can do without: those under the rules and marks that are not shared."""
        needed: set[Input] = set()
        for number, inputs in other.input_use.by_rule.items():
            if number not in sharing.other.rules:
                needed |= inputs
        if self._board.with_marks:
            for side, shared in ((one, sharing.one), (other, sharing.other)):
                marks = side.program.solution.difference(shared.predicates)
                if marks:
                    needed |= side.input_use.under(marks)
        return needed

    def _holds_without(self, ignored: Collection[Input], one: Side, other: Side, sharing: Sharing) -> bool:
        """Tell whether `other` accepts all that `one` does, even without the rules that rest on these inputs."""
        if sharing.other.is_whole:
            return True
        return Inclusion(one, other, sharing, with_marks=self._board.with_marks, ignored=ignored).witness() is None


def _rests_on_itself(predicate: Signature, side: Side) -> bool:
    dependencies = (source.statement.dependency for source in side.program.translations)
    read = [node for dependency in dependencies if predicate in dependency.heads for node in dependency.reads]
    return predicate in side.program.dependencies.below(read)


def _without_respellings(items: Iterable[Item], readers: Sequence[Reader]) -> list[Item]:
    """Keep only the first of the items that one of these sides takes for the same."""
    seen: set[tuple[Reader, Item | None]] = set()
    kept = []
    for item in items:
        readings = [(reader, reader.read_item(item)) for reader in readers]
        if seen.isdisjoint(readings):
            seen.update(readings)
            kept.append(item)
    return kept
