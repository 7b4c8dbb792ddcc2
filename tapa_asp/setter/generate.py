"""New puzzles, as a task: design a wall, make it the only solution, erase clues, and solve it afresh."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import chain
from random import Random

from ..model.board import Cell, Extra
from ..model.errors import InternalError
from ..model.events import Event, Found, Noted
from ..model.puzzle import Puzzle, Solution
from ..model.results import Wishes
from ..model.words import listed, plural
from ..reading.read_back import read_back
from ..rules.files.vocabulary import ABOUT_A_CLUE
from ..solver.problem import Problem
from ..solver.questions import Oracle
from ..solver.stamping import has_only_stencils
from .brief import Brief
from .climbing import Climber
from .designing import Design, Designer, texts_matter
from .mending import mended
from .needless import needless_variants
from .obstacles import clash, obstacle
from .patchwork import Patchwork, suits
from .thinning import thinned, tuned, with_question_marks, without_spare_clues
from .windows import is_large

_QUICK_FAILURES, _ROUGH_FAILURES, _ALIKE = 2, 8, 2
# Puzzles are made until one lacks nothing, or until they add up to so many cells. A rule may never be needed.
_CELLS_TRIED, _MOST_TRIES, _COST_OF_A_FAILURE = 1500, 60, 5


def generate(problem: Problem, wishes: Wishes, seed: str) -> Iterator[Event]:
    brief = Brief(problem, wishes)
    if brief.ignored:
        yield Found(puzzle=brief.draft)
        givens = len(problem.puzzle.givens)
        counts = ((len(brief.ignored) - givens, "clue"), (givens, "given"))
        yield Noted(
            f"--like ignores its {listed(plural(*pair) for pair in counts if pair[0])}. --from would keep them."
        )
    hopeless = brief.contradiction() or (brief.problem.rules.erasing_only_loosens and clash(brief))
    workshop = _Workshop(brief, Random(seed))
    if design := None if hopeless else workshop.best():
        yield from _handed_out(_finished(design, brief), design)
        yield from (Noted(f"no puzzle was found that {lack}, so this one does not.") for lack in workshop.lacks(design))
    else:
        lead = "the draft cannot be finished" if wishes.finishes else "no such puzzle exists"
        yield Noted(f"{lead}: {hopeless or obstacle(brief, workshop.has_walls, workshop.stays_open)}.")
    yield Found(complete=True)


class _Workshop:
    def __init__(self, brief: Brief, random: Random) -> None:
        self._brief, self._wishes, self._random = brief, brief.wishes, random
        self.has_walls = False
        self.stays_open: list[Cell] = []

    def best(self) -> Design | None:
        best, patience = None, min(2 + _CELLS_TRIED // len(self._brief.draft.cells), _MOST_TRIES)
        for design in self._attempts():
            if design and not (lacks := len(self.lacks(design))):
                return design
            if design and (not best or lacks < best[0]):
                best = lacks, design
            if best and (patience := patience - (1 if design else _COST_OF_A_FAILURE)) <= 0:
                break
        return best and best[1]

    def lacks(self, design: Design) -> list[str]:
        needless = needless_variants(self._brief.written(design.clues), design.wall)
        is_too_plain = self._wishes.question_marks and not any("?" in text for text in design.clues.values())
        return [*(f"needs the variant {name}" for name in needless), *["has a new ? clue"] * is_too_plain]

    def _attempts(self) -> Iterator[Design | None]:
        brief = self._brief
        if self._wishes.finishes and (design := _as_it_stands(brief)):
            self.has_walls = True
            if polished := self._polished(design, design):
                yield polished
                return
        first, is_hard = None, is_large(brief.draft) or brief.problem.rules.uses_clues_indirectly
        if suits(brief) and (is_hard or (first := Designer(brief, self._random, False)).is_overwhelmed()):
            yield from self._patchworks(first)
            first = None
        # Where texts matter, designs are tried the quick way first, which can miss some.
        quick = brief.places is None
        for with_texts in [False] * quick + [True] * (not quick or texts_matter(brief.problem)):
            while (yield from self._attempts_of(first or Designer(brief, self._random, with_texts))):
                first = None
            first = None

    def _patchworks(self, designer: Designer | None) -> Iterator[Design | None]:
        patchwork, failures, rough = Patchwork(self._brief, self._random), 0, None
        # Much depends on the rough design, so another is a better bet than the whole grid.
        while failures < (_ROUGH_FAILURES if rough else _QUICK_FAILURES):
            rough = designer.rough() if designer else None
            full = patchwork.design(rough)
            failures, self.has_walls = (0, True) if full else (failures + 1, self.has_walls)
            yield full and self._polished(thinned(full, self._brief, self._random), full)

    def _attempts_of(self, designer: Designer) -> Generator[Design | None, None, bool]:
        """Returns whether to go on with a new designer, since the walls of one are somewhat alike."""
        climber, failures, made = Climber(designer, self._brief, self._random), 0, 0
        for fresh in chain(filter(None, [designer.as_drawn()]), iter(designer.fresh, None)):
            self.has_walls = True
            full = climber.in_its_places(fresh) if self._brief.places is not None else self._mended(fresh, designer)
            for design in self._ever_sparser(full, climber):
                made += design is not None
                yield design
            failures += not (full or designer.is_thorough)
            if made >= _ALIKE or failures == _QUICK_FAILURES:
                return made >= _ALIKE
        return False

    def _mended(self, design: Design, designer: Designer) -> Design | None:
        if isinstance(found := mended(design, designer, self._brief, self._random), Design):
            return found
        self.stays_open = min(self.stays_open or found, found, key=len)
        return None

    def _ever_sparser(self, full: Design | None, climber: Climber) -> Iterator[Design | None]:
        """A puzzle with fewer clues leans more on its rules."""
        while full:
            design = thinned(full, self._brief, self._random)
            if not self._brief.excess(design.clues):
                yield self._polished(design, full)
                # Unless the rules count clues, thinning has done what can be done, and a fresh wall is quicker.
                if self._wishes.difficulty or not self._brief.problem.rules.shared & ABOUT_A_CLUE:
                    return
            full = climber.with_fewer_clues(design)
        yield None

    def _polished(self, design: Design, full: Design) -> Design | None:
        brief, wishes = self._brief, self._wishes
        if wishes.question_marks:
            design = with_question_marks(design, brief, self._random)
        rules = brief.problem.rules
        is_thin = rules.erasing_only_loosens or has_only_stencils(brief.problem)
        if wishes.wants_no_spare_clue and not (wishes.finishes or is_thin):
            design = without_spare_clues(design, brief, self._random)
        found = tuned(design, full, brief, wishes.difficulty) if wishes.difficulty else design
        return None if not found or brief.excess(found.clues) else found


def _as_it_stands(brief: Brief) -> Design | None:
    clues = brief.draft.clues
    if (brief.places is not None and brief.room) or any(brief.twins.get(cell, cell) not in clues for cell in clues):
        return None
    walls = Oracle(brief.problem.ground(), brief.draft).walls(2)
    agrees = len(walls) == 1 and all((part in walls[0]) == holds for part, holds in brief.marks.items())
    return Design(walls[0], {}) if agrees else None


def _finished(design: Design, brief: Brief) -> Puzzle:
    """With its grade, and without the sides and layers that were left with nothing."""
    puzzle, difficulty = brief.written(design.clues), brief.wishes.difficulty
    empty = brief.problem.rules.placeables.keys() - {spot.name for spot in puzzle.printed if isinstance(spot, Extra)}
    return replace(
        puzzle,
        params={key: value for key, value in puzzle.params.items() if key not in empty},
        layers={name: layer for name, layer in puzzle.layers.items() if name not in empty},
        info={**puzzle.info, **({"difficulty": difficulty} if difficulty else {})},
    )


def _handed_out(puzzle: Puzzle, design: Design) -> Iterator[Event]:
    """Whatever went before, a puzzle leaves only if its own text has this one solution."""
    problem = Problem(read_back(puzzle))
    if Oracle(problem.ground(), problem.puzzle).walls(2) != [design.wall]:
        raise InternalError("internal error, please report it: a generated puzzle is not unique, so it is held back.")
    yield Found(puzzle=puzzle)
    yield Solution.from_parts(puzzle, design.wall).line
