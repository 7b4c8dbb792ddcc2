"""Closes in on the fewest clues: the generator from above, and an exhaustive search from below."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ...model.events import progress
from ...model.phrases import plural
from .attempts import Attempts
from .draft import Design, Draft
from .exhaustive import ExhaustiveSearch
from .judging import Candidate
from .question_marks import with_question_marks

# In one turn, the exhaustive search asks so many queries about the lowest open number of clues, and about the next two.
_QUERIES_IN_A_TURN = (4000, 2000, 500)
# Once the exhaustive search has done what it can without a proof, the generator gets so many more tries.
_LAST_TRIES = 3


class EverFewer:
    """All numbers here count only the new items."""

    def __init__(self, draft: Draft, first: Candidate, invents: bool, random: Random) -> None:
        """The `first` puzzle was made with no limit on its clues. If the generator `invents`, it has the layout."""
        self._draft = draft
        self._first = first
        self._invents = invents
        self._random = random
        self._own_count = len(first.draft.own_spots)
        most = draft.options.max_clues
        self._to_beat = len(first.design.items) + 1
        if most is not None:
            self._to_beat = min(self._to_beat, most - self._own_count + 1)
        self._tries_every_item = False
        self._searches: dict[int, Iterator[Design | None]] = {}
        self.lowest = 0
        """The exhaustive search has ruled out all numbers below this."""

    @property
    def is_proved(self) -> bool:
        if self.lowest < self._to_beat:
            return False
        # There is just one way to place no clue, unless a layout is invented.
        return self._tries_every_item or self._to_beat <= (0 if self._invents else 1)

    @property
    def finding(self) -> str:
        fewest = plural(self._own_count + self.lowest, "clue")
        if self._tries_every_item or self.is_proved:
            return f"proved: no such puzzle has fewer than {fewest}."
        tried = "the clues that the generator writes"
        if self._invents:
            tried += " and this layout"
        return f"with {tried}, no puzzle has fewer than {fewest}. Others are not tried."

    def candidates(self) -> Iterator[Candidate]:
        """Yield puzzles, each with fewer clues than the one before."""
        if len(self._first.design.items) < self._to_beat:
            yield self._taken(self._first)
        exhaustive = ExhaustiveSearch(self._first.draft, self._random)
        self._tries_every_item = exhaustive.is_complete and not self._invents
        last_tries = _LAST_TRIES
        while not self.is_proved:
            if self.lowest >= self._to_beat:
                if not last_tries:
                    break
                last_tries -= 1
            highest = plural(self._own_count + self._to_beat, "clue")
            progress.stage = f"between {self._own_count + self.lowest} and {highest}"
            lowest_before = self.lowest
            yield from self._turn_from_below(exhaustive)
            # Just above the exhaustive search, the generator would hardly be quicker.
            is_near = 0 < self._to_beat - self.lowest <= len(_QUERIES_IN_A_TURN)
            if self.lowest == lowest_before and not is_near and not self.is_proved:
                draft = self._draft.with_most(self._own_count + self._to_beat - 1)
                if candidate := Attempts(draft, self._random).one_attempt():
                    yield self._taken(candidate)
        progress.stage = ""

    def _turn_from_below(self, exhaustive: ExhaustiveSearch) -> Iterator[Candidate]:
        draft = self._first.draft
        lowest = self.lowest
        for count, most_queries in enumerate(_QUERIES_IN_A_TURN, lowest):
            if count >= self._to_beat:
                return
            search = self._searches.setdefault(count, exhaustive.with_so_many(count))
            queries = 0
            for design in islice(search, most_queries):
                queries += 1
                if design:
                    if draft.options.question_marks:
                        design = with_question_marks(design, draft, self._random)
                    yield self._taken(self._first._replace(design=design))
                    return
            if queries < most_queries and count == lowest:
                self.lowest += 1
                return

    def _taken(self, candidate: Candidate) -> Candidate:
        self._to_beat = len(candidate.design.items)
        self.lowest = min(self.lowest, self._to_beat)
        return candidate
