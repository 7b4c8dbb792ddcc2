"""Closes in on the fewest clues: the generator from above, and a census from below."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ...model.events import progress
from ...model.phrases import plural
from .attempts import Attempts
from .census import Census
from .draft import Design, Draft
from .polishing import with_question_marks

# Turns are counted and not timed, so that a seed repeats. The census also looks a little beyond what it is proving.
_QUESTIONS_IN_A_TURN = (4000, 2000, 500)
# Once the census has done what it can without a proof, the generator gets so many tries.
_LAST_TRIES = 3


class EverFewer:
    def __init__(self, attempts: Attempts, first: Design, most: int | None, random: Random) -> None:
        self._attempts, self._first, self._draft, self._random = attempts, first, attempts.draft, random
        self._kept = len(self._draft.theme)
        self._most = None if most is None else most - self._kept
        self._best: int | None = None
        self._is_complete = False
        self.lowest = 0
        """The census has ruled out all numbers of new items below this."""

    @property
    def _to_beat(self) -> int:
        return self._best if self._best is not None else (self._most or 0) + 1

    @property
    def is_proved(self) -> bool:
        """There is just one way to place no clue, unless a layout is invented."""
        return self.lowest >= self._to_beat and (self._is_complete or self._to_beat <= (not self._attempts.invents))

    @property
    def finding(self) -> str:
        fewest = plural(self._kept + self.lowest, "clue")
        if self._is_complete or self.is_proved:
            return f"proved: no such puzzle has fewer than {fewest}."
        which = " and this layout" * self._attempts.invents
        return (
            f"with the clues that the generator writes{which}, no puzzle has fewer than {fewest}. Others are not tried."
        )

    def designs(self) -> Iterator[tuple[Design, Draft]]:
        """Each has fewer clues than the one before."""
        if self._most is None or len(self._first.items) <= self._most:
            yield self._taken(self._first, self._draft)
        census, tries = Census(self._draft, self._random), _LAST_TRIES
        self._is_complete = census.is_complete and not self._attempts.invents
        sizes: dict[int, Iterator[Design | None]] = {}
        while self.lowest < self._to_beat or not (self.is_proved or (tries := tries - 1) < 0):
            progress.stage = f"between {self._kept + self.lowest} and {plural(self._kept + self._to_beat, 'clue')}"
            started_at = self.lowest
            for size, questions in enumerate(_QUESTIONS_IN_A_TURN, self.lowest):
                if size < self._to_beat and self.lowest == started_at:
                    turn = list(_until_one(islice(sizes.setdefault(size, census.of_size(size)), questions)))
                    if turn and (design := turn[-1]):
                        marked = self._draft.wishes.question_marks
                        yield self._taken(
                            with_question_marks(design, self._draft, self._random) if marked else design, self._draft
                        )
                    elif len(turn) < questions and size == self.lowest:
                        self.lowest += 1
            # Just above the census, the generator would hardly be quicker.
            is_far = self._to_beat > self.lowest + len(_QUESTIONS_IN_A_TURN) or self.lowest >= self._to_beat
            if self.lowest == started_at and is_far and not self.is_proved:
                attempts = self._attempts.with_most(self._kept + self._to_beat - 1)
                if design := next(attempts.designs(), None):
                    yield self._taken(design, attempts.draft)
        progress.stage = ""

    def _taken(self, design: Design, draft: Draft) -> tuple[Design, Draft]:
        self._best = len(design.items)
        self.lowest = min(self.lowest, self._best)
        return design, draft


def _until_one(designs: Iterator[Design | None]) -> Iterator[Design | None]:
    for design in designs:
        yield design
        if design:
            return
