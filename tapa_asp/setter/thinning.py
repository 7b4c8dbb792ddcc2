"""Takes from a unique design what it can do without: whole clues, and numbers that a ? can stand for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from random import Random

from ..model.board import Extra, Spot, around, distance
from ..model.clues import Alphabet
from ..model.marks import cells_of
from ..model.results import DIFFICULTIES, Difficulty
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle
from ..solver.stamping import has_only_stencils
from .brief import Brief
from .designing import Design
from .erasing import Eraser, Groups
from .hint import path
from .local_erasing import erased_by_windows, has_windows
from .rating import grade
from .trials import Trials

# Where spare clues are allowed, one stays if doing without it takes the solver more conflicts than this.
_ERASING_BUDGET = 20
_BATCH = 36
# Up to so many clues, the better of two orders of erasing is taken.
_FEW_CLUES = 80
# How much sooner a clue on the edge is erased, and how much later one with 0 to 8 shaded cells round it.
# These were tuned until generated classics had the figures of published ones.
_EDGE_FIRST = 0.15
_RING_LATER = (0, -0.1, -0.1, 0, 0.1, 0.25, 0.3, 0, 0)


def _keeping(design: Design, kept: Collection[Spot]) -> Design:
    return design._replace(clues={spot: text for spot, text in design.clues.items() if spot in kept})


def thinned(design: Design, brief: Brief, random: Random) -> Design:
    if not (groups := brief.erasable_groups(design.clues)):
        return design
    problem = Problem(brief.written(design.clues))
    budget = None if brief.wishes.wants_no_spare_clue else _ERASING_BUDGET
    is_cheap = brief.problem.rules.erasing_only_loosens and len(groups) <= _FEW_CLUES and not brief.wishes.difficulty

    def order() -> Groups:
        return sorted(groups, key=lambda group: _turn(group[0], design, brief, random))

    if has_windows(problem):
        return _keeping(design, design.clues.keys() - erased_by_windows(problem, design.wall, order(), budget))
    if not is_cheap and not has_only_stencils(problem):
        return _thinned_in_batches(design, order(), brief, budget)
    eraser = Eraser(problem, design.clues)
    return _keeping(design, min((eraser.sifted(order(), design.wall, budget) for _ in range(1 + is_cheap)), key=len))


def _thinned_in_batches(design: Design, order: Groups, brief: Brief, budget: int | None) -> Design:
    """Each clue on offer slows every question, so those that wait for their turn stay facts."""
    for start in range(0, len(order), _BATCH):
        batch = order[start : start + _BATCH]
        erasable = {spot: design.clues[spot] for group in batch for spot in group if spot in design.clues}
        kept = Eraser(Problem(brief.written(design.clues)), erasable).sifted(batch, design.wall, budget)
        design = _keeping(design, design.clues.keys() - (erasable.keys() - kept))
    return design


def _turn(spot: Spot, design: Design, brief: Brief, random: Random) -> float:
    """A 0 gives too much away, so those go first. Marks and outside clues go last: they are the variant's point."""
    if isinstance(spot, Extra):
        return 1 + random.random()
    ring = [cell in design.wall for cell in around(spot) if cell != spot and brief.draft.board.has(cell)]
    return random.random() - (design.clues[spot] == "0") - _EDGE_FIRST * (len(ring) < 8) + _RING_LATER[sum(ring)]


def without_spare_clues(design: Design, brief: Brief, random: Random) -> Design:
    """For rules that read clues. There a clue may become spare later, or its erasure may leave one other solution."""
    while spare := Eraser(Problem(brief.written(design.clues)), design.clues).spare_clues(design.wall, most=1):
        clues = _keeping(design, design.clues.keys() - spare).clues
        (wall,) = Oracle(Problem(brief.written(clues)).ground(), brief.draft).walls(1)
        design = thinned(Design(wall, clues), brief, random)
    return design


def with_question_marks(design: Design, brief: Brief, random: Random) -> Design:
    alphabet, clues = brief.draft.conventions.alphabet, dict(design.clues)
    offers = {s: [*([] if isinstance(s, Extra) else _vaguer(text, alphabet)), text] for s, text in clues.items()}
    trials = Trials(brief.problem, offers)
    for spot in random.sample(sorted(clues), len(clues)):
        for text in offers[spot][:-1]:
            oracle, placed = trials.placing({**clues, spot: text})
            with suppress(OverBudget):
                if oracle.walls(2, placed, 10 * _ERASING_BUDGET) == [design.wall]:
                    clues[spot] = text
                    break
    return design._replace(clues=clues)


def _vaguer(text: str, alphabet: Alphabet) -> list[str]:
    """The clue with some of its items as ?, the vaguest first."""

    def spellings() -> Iterator[str]:
        for known in range(len(text)):
            yield from ("".join(items).ljust(len(text), "?") for items in combinations(text, known))

    found = map(alphabet.read, ["?"] if alphabet.signs else spellings())
    return [vaguer for vaguer in dict.fromkeys(found) if vaguer and vaguer != text]


def tuned(design: Design, full: Design, brief: Brief, difficulty: Difficulty) -> Design | None:
    """Put clues back beside the steps that are too hard. A puzzle that is too easy is given up."""
    level = DIFFICULTIES.index
    while (oracle := Oracle((problem := Problem(brief.written(design.clues))).ground(), brief.draft)).walls(2) == [
        design.wall
    ]:
        steps = []
        for step in path(problem, oracle.spelt_out(design.wall), explains=False):
            steps.append(step)
            if level(grade([step])) > level(difficulty):
                break
        else:
            return design if grade(steps) == difficulty else None
        if not (erased := sorted(spot for spot, text in full.clues.items() if design.clues.get(spot) != text)):
            break
        stuck_at = min(cells_of([*step.shade, *step.white, *step.marks, *step.ruled_out]))
        back = _keeping(full, brief.with_twin(min(erased, key=partial(distance, stuck_at))))
        design = design._replace(clues=design.clues | back.clues)
    return None
