"""Clues for a wall that was designed with only their places."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random

from ..model.board import Cell, Spot, ring_runs
from ..model.clues import Alphabet
from ..rules.program.selection import Purpose
from ..solver.engine import OverBudget
from ..solver.facts import Offers
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .clue_texts import text_of

_SPELLING = Purpose(tools=("spelling", "offers"), changes=("clue",), speed="none")
_BUDGET = 2000


def read_off(cells: Collection[Cell], runs: Collection[tuple[int, ...]], alphabet: Alphabet) -> dict[Spot, str]:
    """Classic clues, from the atoms of run/4 or in_run/3. One that the alphabet cannot spell is left out."""
    found: dict[Cell, dict[int, int]] = {cell: {} for cell in cells}
    for row, col, position, *length in runs:
        found[row, col][position] = length[0] if length else 0
    texts: dict[Spot, str] = {}
    for cell, ring in found.items():
        lengths = sorted(filter(None, ring.values())) or ring_runs([int(i in ring) for i in range(1, 9)])
        if max(lengths, default=0) <= 9 and alphabet.read(text := text_of(lengths)) == text:
            texts[cell] = text
    return texts


def fitted(
    blank: Problem, wall: Wall, offers: Offers, kept: Mapping[Spot, str], facts: str, random: Random
) -> dict[Spot, str] | None:
    """The kept clues, and as many of the offers as the rules accept. With the wall as facts, little is grounded."""
    problem = Problem(blank.puzzle.edited(kept))
    colours = (f"{'black' if cell in wall else 'known_white'}({cell[0]},{cell[1]})." for cell in problem.puzzle.cells)
    solver = problem.ground(_SPELLING, facts + "".join(colours), offers, [f"--seed={random.randrange(2**31)}"])
    oracle = Oracle(solver, problem.puzzle)
    with suppress(OverBudget):
        models = solver.models(1, oracle.assume({mark: mark in wall for mark in oracle.marks}), _BUDGET)
        for placed in [model.true_among(oracle.offered) for model in models]:
            return {**kept, **dict(placed)}
    return None
