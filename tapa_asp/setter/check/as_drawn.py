"""Refuses a puzzle whose picture hides something that the rules read.

A person solves from the picture alone. So a puzzle is sound only if it is sound as it is drawn.
"""

from dataclasses import replace

from ...model.errors import InputError
from ...model.tilings import SQUARES
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ...solver.regions import REGIONS, refuse_split_regions, regions_drawn_as_borders


def refuse_misleading_picture(problem: Problem) -> None:
    """Refuse a puzzle that would be drawn as another one."""
    refuse_split_regions(problem)
    tiling = problem.puzzle.tiling
    if tiling != SQUARES.name and "adjacent" not in problem.rules.changes:
        reason = f"the board is drawn as {tiling}, but the rules still have the neighbours of squares."
        advice = "Define adjacent, ring and block for it, or add a variant that does."
        raise InputError(f"{reason} {advice}", problem.puzzle.origin.place())


def refuse_telling_region_names(problem: Problem, solution: AnswerSet) -> None:
    """Refuse a puzzle whose only solution changes when its regions are renamed, since borders show no names."""
    # Only the user's own variants are in doubt.
    own_variants = [variant for variant in problem.rules.variants if not variant.main.shipped]
    # A file that draws may well show the names itself.
    if not own_variants or any("drawing" in variant.changes for variant in own_variants):
        return
    regions = regions_drawn_as_borders(problem)
    if not regions:
        return
    renamed = {}
    for number, cells in enumerate(regions.values()):
        for cell in cells:
            renamed[cell] = f"region{number}"
    puzzle = problem.puzzle
    as_drawn = problem.with_puzzle(replace(puzzle, layers={**puzzle.layers, REGIONS: renamed}))
    if as_drawn.solver().solutions(2) != [solution]:
        reason = "the solution rests on the names of the regions, but a picture shows only their borders."
        advice = "Draw the names with draw_note, or put them in a layer of their own."
        raise InputError(f"{reason} {advice}", puzzle.origin.place(REGIONS))
