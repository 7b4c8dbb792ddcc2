"""Makes one puzzle after another, until one meets all options and has no blemish, or until patience runs out."""

from collections.abc import Iterator
from random import Random

from ...rules.vocabulary import ABOUT_A_CLUE
from ..needless import needless_variants
from . import tuning
from .draft import Design, Draft
from .judging import Candidate, early_blemishes, judged
from .setting import Setter
from .supply import Supplied, Supply


class Attempts:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft = draft
        self._random = random
        self.supply = Supply(draft, random)
        self.best: Candidate | None = None
        """This is the best finished puzzle that meets all options."""

    def nearest_misses(self) -> Iterator[Candidate]:
        """Yield each puzzle that is better than all before it, finished or not. At the end, `best` is the result."""
        nearest = None
        tries = 0
        for supplied in self.supply.designs():
            latest = None
            for latest in self._candidates(supplied):
                if nearest is None or latest.rank < nearest.rank:
                    nearest = latest
                    yield nearest
            is_finished = latest is not None and latest.is_finished
            if latest and is_finished and (self.best is None or latest.rank < self.best.rank):
                self.best = latest
            if self.best:
                was_passed_over = supplied is not None and latest is None
                is_cheap = (is_finished or was_passed_over) and self._draft.places is None
                tries += 1 if is_cheap else tuning.COST_OF_A_FAILURE
                if self._is_good_enough(self.best, tries):
                    return

    def one_attempt(self) -> Candidate | None:
        """Return the finished puzzle of the first design, if it gives one."""
        candidates = self._candidates(next(self.supply.designs(), None))
        return next((candidate for candidate in candidates if candidate.is_finished), None)

    def _is_good_enough(self, best: Candidate, tries: int) -> bool:
        # A draft that has one solution as it stands gains no clue for its looks.
        is_as_it_stood = self._draft.options.finishes and not best.design.items and best.grade != "extreme"
        if not best.blemishes or is_as_it_stood or self._draft.options.fewest_clues:
            return True
        worth = best.weight * (2 + tuning.CELLS_TRIED / len(self._draft.puzzle.cells))
        return tries >= min(worth, tuning.MOST_TRIES)

    def _may_be_better(self, draft: Draft, thin: Design) -> bool:
        """To follow a path is slow, so it is not done for a design whose other blemishes already weigh too much."""
        if self.best is None or draft.options.question_marks:
            return True
        return sum(blemish.weight for blemish in early_blemishes(draft, thin)) < self.best.weight

    def _candidates(self, supplied: Supplied | None) -> Iterator[Candidate]:
        """Yield the puzzles that come of one design. While it has too many clues, one is dropped and the rest shift."""
        if supplied is None:
            return
        draft, full, mender = supplied
        setter = Setter(draft, full, self._random)
        thin = setter.thinned(full)
        while draft.excess(thin.items) or _has_idle_rules(draft, thin):
            yield judged(draft, thin, None)
            fewer = mender.with_fewer_clues(thin) if mender else None
            if fewer is None:
                break
            setter = Setter(draft, fewer, self._random)
            thin = setter.thinned(fewer)
        if not draft.excess(thin.items) and self._may_be_better(draft, thin):
            yield from setter.candidates(thin)


def _has_idle_rules(draft: Draft, thin: Design) -> bool:
    """Where the rules ask which cells have clues, few can simply be erased. So many may stay that a variant is idle."""
    if draft.problem.rules.words_used.isdisjoint(ABOUT_A_CLUE):
        return False
    return bool(needless_variants(draft.problem.adding(thin.items), thin.wall))
