"""Erases from a unique design the items that it can do without."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from ...model.items import Item
from ...model.marks import Variable, cells_of
from ...rules.properties import Property
from ...solver.clues.adding import ground_for_solutions, is_large
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses, queries_for
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from .. import windows
from ..erasing import Budgets, Eraser, Groups, items_of
from .draft import Design, Draft

# Where spare clues are allowed, one stays if doing without it takes the solver more conflicts than this.
ERASING_BUDGET = 20
_BUDGETS = (300, 1200, 5000, 20_000, 80_000, 320_000, None)
# After how many of those budgets each of the first orders of erasing is given up.
_ROUNDS_PER_ORDER = 3, 3, 4, 4
# Each offer slows every question, so without stencils the items that wait for their turn stay facts.
_BATCH = 36
# Up to so many clues, the better of two orders of erasing is taken.
_FEW_CLUES = 80
# How much sooner a clue on the edge is erased, and how much later one with 0 to 8 shaded cells round it.
# These were tuned until generated classics had the figures of published ones.
_EDGE_FIRST = 0.15
_RING_LATER = {1: -0.1, 2: -0.1, 4: 0.1, 5: 0.25, 6: 0.3}
_FIRST_SHARE, _MOST_OPEN, _BUDGET = 0.45, 0.1, 2000


def thinned(design: Design, draft: Draft, random: Random) -> Design:
    if not draft.wishes.wants_no_spare_clue:
        return _thinned(design, draft, random, (ERASING_BUDGET,))
    # Some orders of erasing lead to a puzzle that is very hard to prove. With stencils, another order costs little.
    for rounds in (
        _ROUNDS_PER_ORDER if can_add_as_clauses(draft.problem, design.items) and not is_large(draft.puzzle) else ()
    ):
        with suppress(OverBudget):
            return _thinned(design, draft, random, _BUDGETS[:rounds])
    return _thinned(design, draft, random, _BUDGETS)


def _thinned(design: Design, draft: Draft, random: Random, budgets: Budgets) -> Design:
    """Batch by batch, each group goes if no rival turns up.

    On a large grid a batch is a tile, and rivals are sought in a window round it. Where that erased too much, the clues
    are put back and tried again in a wider window.
    """
    problem, wall, groups = draft.problem.adding(design.items), design.wall, draft.erasable_groups(design)
    in_windows, is_wished = windows.has_windows(problem) and not draft.wishes.design, draft.judge(wall, design.items)
    is_cheap = problem.may_assume(Property.MONOTONE) and len(groups) <= _FEW_CLUES and not draft.wishes.difficulty
    orders = [sorted(groups, key=lambda x: _turn(x[0], wall, draft, random)) for _ in range(1 + is_cheap)]
    size = len(groups) if is_cheap or can_add_as_clauses(problem, design.items) else _BATCH
    erased = _erased_at_once(problem, wall, orders[0]) if in_windows else set()
    # Where clues say little, rivals reach further.
    margins = dict.fromkeys(orders[0], in_windows * (windows.MARGIN if erased else 2 * windows.MARGIN))
    restored, insists = groups, draft.wishes.wants_no_spare_clue
    while restored:
        for margin, batch in _batches(problem, {x: m for x, m in margins.items() if x[0] not in erased}, size):
            items, rest = items_of(batch), problem.without(erased)
            # A restored clue may rule out the rival that another was kept for.
            back = {item.cell for item in items_of(restored) - erased}
            if not back.isdisjoint(draft.board.grown((item.cell for item in items), margin + 1)):
                eraser = windows.eraser_near(rest, wall, items, margin) if margin else Eraser(rest, items)
                eraser.may_go = partial(_leaves, is_wished, design.items - erased)
                turns = ([group for group in order if group[0] in items] for order in orders)
                erased |= max((eraser.erase(order, wall, budgets, insists) for order in turns), key=len)
        parts = _some_open_parts(problem.without(erased), wall) if in_windows else set()
        restored = _beside(problem, parts, [group for group in groups if group[0] in erased]) if parts else ()
        margins |= {group: 2 * margins[group] for group in restored}
        erased -= items_of(restored)
    return Design(wall, design.items - erased)


def without_spare_clues(design: Design, draft: Draft, budget: int | None) -> Design:
    """For where erasing does more than loosen: a clue may become spare later, or leave one other solution."""
    queries, is_wished = queries_for(draft.problem, sorted(design.items)), draft.judge(*design)
    waiting, needed = deque(sorted(design.items)), list[Item]()
    while waiting:
        rest = design.items - {item := waiting.popleft()}
        walls = queries.close_to(design.wall, rest).solutions(2, budget) if is_wished(rest) else []
        if len(walls) == 1:
            is_wished = is_wished if walls[0] == design.wall else draft.judge(walls[0], rest)
            design, waiting, needed = Design(walls[0], rest), waiting + deque(needed), []
        else:
            needed.append(item)
    return design


def _leaves(is_wished: Callable[[Collection[Item]], bool], items: frozenset[Item], gone: Collection[Item]) -> bool:
    return is_wished(items.difference(gone))


def _turn(item: Item, wall: AnswerSet, draft: Draft, random: Random) -> float:
    """A 0 gives too much away, so those go first. Other items than clues go last: they are the variant's point."""
    if item.is_extra:
        return 1 + random.random()
    near = draft.board.around(item.cell)
    on_edge, shaded = not all(map(draft.board.has, near)), sum(cell in wall for cell in near if cell != item.cell)
    return random.random() - (item.value == "0") - _EDGE_FIRST * on_edge + _RING_LATER.get(shaded, 0)


def _batches(problem: Problem, margins: Mapping[tuple[Item, ...], int], size: int) -> list[tuple[int, Groups]]:
    """Each with the margin of its window, or 0 for the whole grid.

    Clues that were put back share a window, since their rival may cut the wall in one place and join it in another.
    """
    usual = min(margins.values(), default=0)
    tile_of = {cell: n for n, tile in enumerate(windows.tiles(problem.puzzle, windows.TILE_SIDE)) for cell in tile}
    found = defaultdict[tuple[int, int], list[tuple[Item, ...]]](list)
    for number, (group, margin) in enumerate(margins.items()):
        tile = tile_of[group[0].cell] if margin and margin == usual else 0
        found[margin, tile if margin else -(number // size)].append(group)
    return [(margin, batch) for (margin, _), batch in sorted(found.items(), reverse=True)]


def _erased_at_once(problem: Problem, wall: AnswerSet, order: Groups) -> set[Item]:
    """Of all the clues that fit a wall, few in the first share are needed, unless clues say little."""
    early = order[: int(len(order) * _FIRST_SHARE)]
    solver = IncrementalSolver(ground_for_solutions(problem.without(items_of(early))), problem.puzzle)
    with suppress(OverBudget):
        if (parts := solver.open_variables(wall, _MOST_OPEN * len(solver.variables), budget=_BUDGET)) is not None:
            return items_of(early) - items_of(_beside(problem, parts, early))
    return set()


def _beside(problem: Problem, parts: Collection[Variable], groups: Groups) -> Sequence[tuple[Item, ...]]:
    """No other clue can rule out a rival that differs only in these parts."""
    near = clause_table(problem).within_reach(cells_of(parts))
    return [group for group in groups if any(item.cell in near for item in group)]


def _some_open_parts(problem: Problem, wall: AnswerSet) -> set[Variable]:
    """Empty only if the wall is the only solution. With few clues, it can take very long to find them all."""
    solver, found = IncrementalSolver(ground_for_solutions(problem), problem.puzzle), set[Variable]()
    while True:
        pinned = solver.assume({part: part in wall for part in solver.variables if part in found})
        if not (rivals := set(solver.solutions(2, pinned)) - {wall}):
            return found
        found.update(*(rival ^ wall for rival in rivals))
