"""Chooses among the many clues of a design, as a setter would.

1. It erases the clues that the solver can do without.
2. It follows the path of `hint`, and puts clues back where a step is too hard.
3. While an option is unmet, it trades some clues for others.
4. It erases each clue that is needed neither for a single solution nor for the path, within a limit of work.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from random import Random

from ...model.items import Item
from ...solver.clues.adding import is_large
from ..erasing import Budgets, items_of
from . import tuning
from .break_in import wrong_openings
from .clue_network import ClueNetwork
from .draft import Design, Draft, ItemTest
from .easing import Easer
from .judging import Candidate, blemishes, hardest_to_follow, judged, wants_reasoning
from .paths import Path, Paths
from .pruning import Pruner
from .question_marks import with_a_number_back, with_question_marks
from .search import Turn, improvements
from .thinning import Thinner


class Setter:
    """Works on one `full` design, which has one solution."""

    def __init__(self, draft: Draft, full: Design, random: Random) -> None:
        self._draft = draft
        self._options = draft.options
        self._full = full
        self._spent_before = draft.networks.meter.spent
        self._random = random
        hardest = hardest_to_follow(draft.options)
        self._paths = Paths(draft, hardest) if hardest else None
        self._may_put_back = wants_reasoning(draft.options) and not draft.options.minimal
        self._minimal: set[Design] = set()
        """These designs are known to have no group that the solver can do without."""
        self._hard_to_thin: set[Design] = set()
        self._put_back: frozenset[Item] = frozenset()

    def thinned(self, design: Design, last: Collection[Item] = ()) -> Design:
        """Return a design with the wall of the full one, without what the solver can easily do without."""
        thin = Thinner(self._draft, design, self._is_allowed, self._budgets, self._random).thinned(last)
        if thin.is_minimal:
            self._minimal.add(thin.design)
        if thin.has_doubts:
            self._hard_to_thin.add(thin.design)
        return thin.design

    def candidates(self, thin: Design) -> Iterator[Candidate]:
        """Yield ever better puzzles, starting from a thinned design. The last is finished, if it meets all options."""
        yield judged(self._draft, thin, None, thin in self._minimal)
        start = self._candidate(self._polished(thin))
        for best in improvements(start, self._trading_clues, self._patience, self._random):
            yield best
        if best.misses:
            return
        design = self._pruned(best.design)
        found = blemishes(self._draft, design, self._path(design))
        yield self._candidate(design)._replace(blemishes=found, is_finished=True)

    @property
    def _budgets(self) -> Budgets:
        if self._options.minimal or self._options.fewest_clues:
            return tuning.UNTIL_PROVED
        if self._options.difficulty in ("easy", "medium"):
            return (tuning.GLANCE,)
        return (tuning.QUICK, tuning.BRIEF) if self._may_put_back else (tuning.BRIEF, tuning.USUAL)

    @property
    def _patience(self) -> int:
        if self._options.break_in and not self._has_break_in:
            return 0
        has_choice = bool(self._draft.erasable_groups(self._full))
        return tuning.STEERING_PATIENCE if has_choice else 0

    # Judging.

    def _path(self, design: Design) -> Path | None:
        return self._paths.of(design) if self._paths else None

    def _stuck_path(self, design: Design) -> Path | None:
        """Return the path if it has a step that is too hard, and if clues may be put back for that."""
        path = self._path(design) if self._may_put_back else None
        return path if path and path.stuck_at else None

    def _candidate(self, design: Design) -> Candidate:
        return judged(self._draft, design, self._path(design), design in self._minimal)

    @cached_property
    def _clues(self) -> ClueNetwork:
        return ClueNetwork(self._draft, self._full)

    @cached_property
    def _has_break_in(self) -> bool:
        return bool(self._options.break_in) and not wrong_openings(self._draft, self._clues, self._full.items)

    @cached_property
    def _obeys_the_design(self) -> ItemTest:
        return self._draft.design_test(self._full.wall, self._full.items)

    def _is_allowed(self, items: Collection[Item]) -> bool:
        """Tell whether the options allow just these items of the full design."""
        if self._has_break_in and wrong_openings(self._draft, self._clues, frozenset(items)):
            return False
        return self._obeys_the_design(items)

    # From a thinned design to a puzzle.

    def _polished(self, thin: Design) -> Design:
        """Return the design with its question marks, and with the clues that its path needs."""
        if not self._may_put_back:
            return self._bare(thin)
        exact = self._eased(thin)
        if not self._options.question_marks or self._stuck_path(exact):
            return exact
        vague = with_question_marks(exact, self._draft, self._random)
        while (path := self._stuck_path(vague)) and path.stuck_at:
            vague = with_a_number_back(vague, exact, self._draft, path.stuck_at)
            # Under some rules a ? forbids what its number allows, so the rest may lean on it.
            if self._draft.queries.placing(vague.items).solutions(2) != [vague.wall]:
                return exact
        return vague if self._draft.design_test(vague.wall, vague.items)(vague.items) else exact

    def _bare(self, design: Design) -> Design:
        """Return the design with its question marks, and without all that the solver can do without."""
        if self._options.question_marks:
            design = with_question_marks(design, self._draft, self._random)
        if design in self._minimal or not self._draft.erasable_groups(design):
            self._minimal.add(design)
            return design
        pruner = Pruner(self._draft, design, self._budgets[-1])
        pruner.prune(self._keeps_the_break_in)
        if not pruner.has_doubts:
            self._minimal.add(pruner.design)
        return pruner.design

    def _keeps_the_break_in(self, design: Design) -> bool:
        return not self._has_break_in or "break_in" not in judged(self._draft, design, None).misses

    def _eased(self, thin: Design) -> Design:
        """Put clues back until the path has no step that is too hard, or until there is no room for more."""
        assert self._paths
        if thin == self._full:
            return thin
        hardest = self._paths.hardest
        stuck = None
        if hardest == "hard" and thin not in self._hard_to_thin and not is_large(self._draft.puzzle):
            # What was easy for the solver can mostly be reasoned through as it is.
            stuck = self._paths.glance_at(thin)
            if not stuck.stuck_at:
                return thin
        design = self._easer.eased(thin, hardest, stuck)
        while not self._draft.excess(design.items) and design != self._full and (stuck := self._stuck_path(design)):
            design = self._easer.eased(design, hardest, stuck)
        self._put_back |= design.items - thin.items
        return thin if self._draft.excess(design.items) or not self._is_allowed(design.items) else design

    @cached_property
    def _easer(self) -> Easer:
        return Easer(self._draft, self._full, self._clues, self._is_allowed)

    def _trading_clues(self, candidate: Candidate, _: Turn) -> Candidate | None:
        """This move puts a few erased clues back, and erases others in their place."""
        spots = candidate.design.by_spot
        kept = {item for item in self._full.items if item.spot in spots}
        erased = self._draft.groups(self._full.items - kept)
        count = self._random.randint(1, max(int(tuning.MOST_TRADED * len(erased)), 1))
        back = items_of(self._random.sample(erased, min(count, len(erased))))
        richer = self._full.with_items(kept | back)
        is_unique = self._draft.queries.placing(richer.items).solutions(2) == [richer.wall]
        if not is_unique or not self._is_allowed(richer.items):
            richer = self._full
        return self._candidate(self._polished(self.thinned(richer, back)))

    def _pruned(self, design: Design) -> Design:
        """Return the design without the clues that its path can do without, as far as the work for it reaches."""
        if design in self._minimal or self._options.difficulty or not self._may_put_back:
            return design
        if self._stuck_path(design):
            # It is extreme anyway.
            return self._bare(design)
        is_small = len(self._draft.puzzle.cells) <= tuning.SMALL
        most_work = self._spent_before + (tuning.WORK_IF_SMALL if is_small else tuning.WORK_IF_LARGER)
        meter = self._draft.networks.meter
        if meter.spent > most_work:
            return design
        pruner = Pruner(self._draft, design, tuning.LONG)
        with meter.stopping_at(most_work):
            pruner.prune(self._is_still_good, proves_unique=True, last=self._put_back)
        return pruner.design

    def _is_still_good(self, design: Design) -> bool:
        return self._keeps_the_break_in(design) and not self._stuck_path(design) and not self._candidate(design).misses
